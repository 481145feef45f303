import GalleyLayout

extension ScreenDescription {
  /// How this screen differs from `old`, causes first, each with its consequences. Empty when it does not.
  ///
  /// With `librariesDiffer`, the box of a text may be out by less than half a device pixel, since another version of
  /// the text libraries measured it.
  package func findings(since old: ScreenDescription, librariesDiffer: Bool = false) -> [Finding] {
    guard self != old else { return [] }
    let precision = Precision(scale: scale, textTolerance: librariesDiffer ? 0.49 / scale : 0)
    var comparison = ScreenComparison(old: old, new: self, precision: precision)
    return comparison.explain().map(\.finding)
  }
}

/// Finds the causes on the whole screen, and puts each move of a section down to what lies above it.
private struct ScreenComparison {
  private let old, new: ScreenDescription
  private let precision: Precision
  private let values: [PropertyChange]
  private let sections: Alignment

  /// The causes that belong to no section.
  private var screenCauses: [Cause] = []
  private var sectionCauses: [Cause] = []
  /// What no section's own causes explain.
  private var unexplained: [Cause] = []
  /// Whether a cause on the screen can have changed anything.
  private let isSweeping: Bool

  init(old: ScreenDescription, new: ScreenDescription, precision: Precision) {
    (self.old, self.new, self.precision) = (old, new, precision)
    values = PropertyChange.between(old.values, new.values)
    sections = Self.align(old.sections, new.sections)
    let fonts = FontComparison(old: old, new: new).phrase
    isSweeping = fonts != nil || old.scale != new.scale || values.contains { ScreenValue.sweeping.contains($0.name) }
    if let fonts { screenCauses.append(Cause(change: fonts)) }
  }

  mutating func explain() -> [Cause] {
    compareLayers()
    compareSections()
    compareBoundaryViews()
    addScreenValues()
    let moved = precision.delta(from: old.origin, to: new.origin)
    if moved != .zero { unexplained.append(Cause(consequences: Consequences(carried: [("the content", moved)]))) }
    if let index = screenCauses.firstIndex(where: \.canMoveViews) {
      for orphan in unexplained { screenCauses[index].consequences.add(orphan.consequences) }
      unexplained = []
    }
    let causes = screenCauses + sectionCauses + unexplained
    return causes.isEmpty ? lastResort : causes
  }

  // MARK: The screen

  private mutating func addScreenValues() {
    var phrases = values.map(\.phrase)
    if !values.contains(where: { $0.name == ScreenValue.device }) {
      if old.size != new.size { phrases.append("screen size \(Wording.size(old.size)) → \(Wording.size(new.size))") }
    }
    if old.scale != new.scale { phrases.append("screen scale \(old.scale.text()) → \(new.scale.text())") }
    let isCertain = values.contains(where: \.isInBoth) || phrases.count > values.count
    let isFollowed = !unexplained.isEmpty || old.origin != new.origin || old.drawing != new.drawing
    guard !phrases.isEmpty, isCertain || isFollowed else { return }
    let onlyPaints = !isSweeping && values.allSatisfy { $0.name == ScreenValue.background } && phrases.count == 1
    let cause = Cause(change: phrases.joined(separator: ", "), canMoveViews: !onlyPaints)
    // Values come after different fonts, and before the bars.
    screenCauses.insert(cause, at: screenCauses.prefix { $0.change?.hasPrefix(FontComparison.lead) == true }.count)
  }

  private mutating func compareLayers() {
    // Bars change with the scroll position, and take their colour from the background.
    let folds = isSweeping || values.contains { $0.name == ScreenValue.scroll || $0.name == ScreenValue.background }
    var layers = SectionComparison(
      old: ViewMatching.Side(old.layers, corner: .zero, on: old),
      new: ViewMatching.Side(new.layers, corner: .zero, on: new),
      precision: precision, foldsDrawing: folds)
    if isSweeping { return note(layers.consequences, about: nil) }
    let rest = layers.settle()
    screenCauses += layers.causes
    if !folds { note(rest, about: nil) }
  }

  private mutating func compareBoundaryViews() {
    var views = SectionComparison(
      old: ViewMatching.Side(old.views, corner: old.origin, on: old),
      new: ViewMatching.Side(new.views, corner: new.origin, on: new), precision: precision, foldsDrawing: isSweeping)
    let rest = views.settle()
    screenCauses += views.causes.map { $0.about("layout") }
    // The layout's footer follows the last section.
    if rest.resized.isEmpty, let index = sectionCauses.lastIndex(where: \.canMoveViews) {
      sectionCauses[index].consequences.add(rest)
    } else if !rest.resized.isEmpty, values.isEmpty, !isSweeping {
      screenCauses.append(Cause(subject: "layout", consequences: rest))
    } else {
      note(rest, about: "layout")
    }
  }

  /// For a scene that changed in a way that nothing above accounts for.
  private var lastResort: [Cause] {
    if old.contentSize != new.contentSize {
      return [Cause(change: "content size \(Wording.size(old.contentSize)) → \(Wording.size(new.contentSize))")]
    }
    guard old.drawing != new.drawing else { return [] }
    return [Cause(change: "the same views are drawn in another order, with another clip, or less than a pixel apart")]
  }

  // MARK: Sections

  private mutating func compareSections() {
    let pairs = sections.pairs
    let shifts = pairs.map {
      precision.delta(from: old.sections[$0.old].frame.origin, to: new.sections[$0.new].frame.origin)
    }
    var membership = membershipCauses()
    var strays = Consequences()

    // Each step between the shifts of two neighbours is the doing of the upper one, or of a section between them.
    for next in 0...pairs.count {
      var comparison = next > 0 ? compare(pairs[next - 1]) : nil
      let step =
        next < pairs.count ? precision.delta(from: next > 0 ? shifts[next - 1] : .zero, to: shifts[next]) : .zero
      if step != .zero {
        let carried = carrying(pairs[next...], by: step)
        let between = membership.firstIndex { $0.next == next || $0.next == nil }
        if isSweeping {
          strays.add(moving(pairs[next], by: shifts[next]))
        } else if let between {
          if membership[between].next != nil { membership[between].cause.consequences.add(carried) }
        } else if next > 0, old.sections[pairs[next - 1].old].frame.size != new.sections[pairs[next - 1].new].frame.size
        {
          comparison?.consequences.add(carried)
        } else {
          strays.add(moving(pairs[next], by: shifts[next]))
        }
      } else if next < pairs.count, shifts[next] != .zero, strays.moved.last?.delta == shifts[next] {
        strays.add(moving(pairs[next], by: shifts[next]))
      }
      if var comparison {
        let index = pairs[next - 1].new
        let rest = comparison.settle()
        sectionCauses += comparison.causes.map { $0.about(new.sectionName(index), at: index) }
        note(rest, about: new.sectionName(index), at: index)
      }
      sectionCauses += membership.filter { ($0.next ?? 0) == next }.map(\.cause)
    }
    note(strays, about: nil)
  }

  private func compare(_ pair: Alignment.Pair) -> SectionComparison {
    let (before, after) = (old.sections[pair.old], new.sections[pair.new])
    let id =
      before.id == after.id ? [] : [PropertyChange(name: "id", old: before.id ?? "none", new: after.id ?? "none")]
    return SectionComparison(
      old: old.side(of: before), new: new.side(of: after),
      values: id + PropertyChange.between(before.values, after.values),
      precision: precision, foldsDrawing: isSweeping)
  }

  /// The sections that came, went or changed places, each with the place in `sections.pairs` of the one after it.
  private func membershipCauses() -> [(cause: Cause, next: Int?)] {
    func size(_ section: SectionDescription, on screen: ScreenDescription) -> String {
      Wording.count(screen.side(of: section).count(of: .cell), "cell")
    }
    var causes: [(cause: Cause, next: Int?)] = []
    for index in sections.added {
      let section = new.sections[index]
      let cause = Cause(
        change: "section added, with \(size(section, on: new))", outlines: Outlines(after: new.outline(of: section)))
      causes.append((cause.about(new.sectionName(index), at: index), sections.pairs.count { $0.new < index }))
    }
    for index in sections.removed {
      let section = old.sections[index]
      let cause = Cause(
        change: "section removed, with \(size(section, on: old))", outlines: Outlines(before: old.outline(of: section)))
      causes.append((cause.about(old.sectionName(index)), sections.pairs.count { $0.old < index }))
    }
    for pair in sections.reordered {
      let outlines = Outlines(
        before: old.outline(of: old.sections[pair.old]), after: new.outline(of: new.sections[pair.new]))
      let cause = Cause(change: "order changed: section \(pair.old) is now section \(pair.new)", outlines: outlines)
      causes.append((cause.about(new.sectionName(pair.new), at: pair.new), nil))
    }
    return causes
  }

  private func carrying(_ followers: ArraySlice<Alignment.Pair>, by step: Point) -> Consequences {
    let place = step.y != 0 ? "below" : "after it"
    let phrase = followers.count == 1 ? "the section \(place)" : "the \(followers.count) sections \(place)"
    var outlines = Outlines()
    for pair in followers.prefix(Self.mostOutlinedSections) { outlines += self.outlines(of: pair) }
    return Consequences(carried: [(phrase, step)], outlines: outlines)
  }

  private func moving(_ pair: Alignment.Pair, by shift: Point) -> Consequences {
    guard shift != .zero else { return Consequences() }
    let mention = Mention(family: .layer("section"), label: new.sectionName(pair.new))
    return Consequences(moved: [(mention, shift)], outlines: outlines(of: pair))
  }

  private func outlines(of pair: Alignment.Pair) -> Outlines {
    Outlines(before: old.outline(of: old.sections[pair.old]), after: new.outline(of: new.sections[pair.new]))
  }

  private mutating func note(_ consequences: Consequences, about subject: String?, at section: Int? = nil) {
    if !consequences.isEmpty {
      unexplained.append(Cause(subject: subject, consequences: consequences, section: section))
    }
  }

  /// More sections than a screen shows below any one.
  private static let mostOutlinedSections = 50

  /// A section's identity is its id, else its layout and content, else its place.
  private static func align(_ old: [SectionDescription], _ new: [SectionDescription]) -> Alignment {
    func content(_ section: SectionDescription) -> [Property] {
      section.views.flatMap { [Property($0.family.noun, $0.id ?? "")] + $0.content }
    }
    func identity(_ section: SectionDescription) -> [Property] {
      section.id.map { [Property("id", $0)] } ?? section.values + content(section)
    }
    return Alignment(old: old.map(identity), new: new.map(identity)) { a, b in
      let (sameLayout, sameContent) = (old[a].values == new[b].values, content(old[a]) == content(new[b]))
      if old[a].id != nil, new[b].id != nil { return sameLayout && sameContent ? .likely : .distinct }
      return sameLayout || sameContent ? .likely : .possible
    }
  }
}

extension Cause {
  fileprivate func about(_ subject: String, at section: Int? = nil) -> Cause {
    var copy = self
    (copy.subject, copy.section) = (subject, section)
    return copy
  }
}

extension ScreenDescription {
  fileprivate func sectionName(_ index: Int) -> String { sections[index].id ?? "section \(index)" }

  fileprivate func side(of section: SectionDescription) -> ViewMatching.Side {
    let corner = Point(x: origin.x + section.frame.x, y: origin.y + section.frame.y)
    return ViewMatching.Side(section.views, unlisted: section.unlisted, corner: corner, on: self)
  }

  fileprivate func outline(of section: SectionDescription) -> [Rect] {
    visiblePart(of: section.frame.offsetBy(dx: origin.x, dy: origin.y)).map { [$0] } ?? []
  }
}
