import GalleyLayout
import GalleyScene
import GalleyScreen

extension Rect {
  /// The rectangle, longer by `distance` at both ends of an axis.
  func extended(_ axis: Axis, by distance: Double) -> Rect {
    axis == .horizontal ? insetBy(dx: -distance, dy: 0) : insetBy(dx: 0, dy: -distance)
  }

  func contains(_ point: Point) -> Bool { x <= point.x && point.x <= maxX && y <= point.y && point.y <= maxY }

  /// How far the rectangle reaches beyond `bounds`, at the edge where it reaches furthest.
  func overhang(_ bounds: Rect) -> Double {
    max(bounds.x - x, bounds.y - y, maxX - bounds.maxX, maxY - bounds.maxY)
  }
}

extension ClosedRange<Double> {
  var length: Double { upperBound - lowerBound }
}

extension SolvedScreen {
  /// The axis along which carousels scroll.
  var carouselAxis: Axis { solution.scrollDirection.other }

  /// The sections that scroll across the screen and have somewhere to go.
  var carousels: [(section: Int, carousel: Carousel)] {
    solution.sections.enumerated().compactMap { index, section in
      section.carousel.flatMap { $0.scrollRange.length > 0.5 ? (index, $0) : nil }
    }
  }

  /// How far the screen scrolls to bring a section to its start, or as near as it goes.
  func offset(ofSection section: Int) throws -> Double {
    var request = ScrollRequest()
    request.screen = ScrollRequest.Entry(.section(section))
    return try solution.offsets(for: request).screen
  }

  /// Where the content's top left corner lies on the screen, found from an element that shows at `offsets`.
  func contentOrigin(at offsets: ScrollOffsets) -> Point {
    let area = viewport.frame.extended(solution.scrollDirection, by: viewport.frame[solution.scrollDirection].length)
    let unpinned = solution.elements(at: offsets, in: area).filter { !$0.isPinned }
    return (unpinned.first { carousel(moving: $0) == nil } ?? unpinned.first)?.displacement ?? .zero
  }

  /// The carousel that an element scrolls with. Cells and their badges do; headers and backgrounds stay.
  func carousel(moving element: Element) -> Int? {
    guard element.id.category == .cell || element.host != nil, let section = element.id.section else { return nil }
    return solution.sections[section].carousel == nil ? nil : section
  }

  /// The elements of a section that show across the screen's width, wherever the screen's own edge cuts the section.
  func elements(ofCarousel section: Int, at offsets: ScrollOffsets, margin: Double = 0) -> [Element] {
    let axis = solution.scrollDirection
    let area = viewport.frame.extended(
      axis, by: max(0, solution.sections[section].frame[axis].length - unobscuredFrame[axis].length))
    return solution.elements(at: offsets, in: area.extended(carouselAxis, by: margin)).filter {
      carousel(moving: $0) == section
    }
  }

  /// What a person calls an element: `widgets, cell 3`.
  func name(of id: ElementID) -> String {
    let view = id.kind.map { id.item == 0 ? $0 : "\($0) \(id.item)" } ?? "cell \(id.item)"
    return id.section.map { "\(sectionName($0)), \(view)" } ?? view
  }
}

extension Element {
  /// How far scrolling and pinning have taken the element from its frame in the content.
  var displacement: Point { Point(x: placedFrame.x - frame.x, y: placedFrame.y - frame.y) }
}
