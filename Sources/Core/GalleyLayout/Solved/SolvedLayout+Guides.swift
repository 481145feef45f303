extension SolvedLayout {
  func guides(at offsets: ScrollOffsets, in area: Rect) -> [Guide] {
    let screen = projection(at: offsets)
    let spacing = abs(interSectionSpacing)
    var guides: [Guide] = []
    func keep(_ sketch: GuideSketch, through projection: Projection) {
      for var guide in sketch.guides {
        guide.rect = projection.screenRect(of: guide.rect)
        if guide.rect.intersects(area) { guides.append(guide) }
      }
    }
    for section in sections(in: area.insetBy(dx: -spacing, dy: -spacing), through: screen) {
      keep(frameGuides(of: section), through: screen)
      let row = screen.following(section, at: offsets)
      keep(cellGuides(of: section, in: row.contentRect(of: area)), through: row)
    }
    return guides
  }

  /// What stays put when a carousel scrolls.
  private func frameGuides(of section: PlacedSection) -> GuideSketch {
    let (axis, frame) = (scrollDirection, section.frame)
    var sketch = GuideSketch(section: section.index)
    sketch.outline(.section, frame)
    sketch.bands(
      .section, inside: section.inner, insets: section.track == nil ? section.insets : section.insets.only(axis))
    sketch.gap(.section, Span(start: section.start, length: section.padding), across: frame[axis.other], axis)
    if section.index + 1 < placed.count {
      let gap = Span(from: frame[axis].end, to: placed[section.index + 1].start)
      sketch.gap(.section, gap, across: frame[axis.other], axis)
    }
    return sketch
  }

  private func cellGuides(of section: PlacedSection, in area: Rect) -> GuideSketch {
    var sketch = GuideSketch(section: section.index)
    guard let cells = section.cells else { return sketch }
    if section.track != nil {
      // A carousel's side insets scroll with its row.
      let sides = section.insets.only(cells.axis)
      var row = Rect(origin: section.cellOrigin, size: cells.size)
      row = Rect(
        along: Span(
          from: row[cells.axis].start - sides.start(cells.axis), to: row[cells.axis].end + sides.end(cells.axis)),
        across: row[cells.axis.other], cells.axis)
      sketch.bands(.section, inside: row, insets: sides)
    }
    cells.sketch(from: section.cellOrigin, in: area[cells.axis], into: &sketch)
    return sketch
  }
}

extension PlacedSection {
  /// The section inside its boundary items.
  fileprivate var inner: Rect {
    Rect(along: Span(start: innerStart, length: boundary.inner), across: container[axis.other], axis)
  }
}
