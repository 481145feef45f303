import GalleyLayout

/// Compares two screens section by section, and puts each move of a section down to what lies before it.
struct SectionsComparison {
  /// In the order of the sections.
  var causes: [Cause] = []
  /// What happened in or to a section without a cause there.
  private(set) var unexplained: [Cause] = []

  private let old, new: ScreenDescription
  private let precision: Precision
  private let alignment: Alignment
  /// One for each of the alignment's pairs.
  private var comparisons: [SectionComparison] = []
  /// The sections that came, went or changed places, each with the place among the pairs of the one after it.
  private var membership: [(cause: Cause, next: Int)] = []

  /// `isSweeping` says that a cause on the screen can have restyled anything, and `isMovedByScreen` moved anything.
  init(old: ScreenDescription, new: ScreenDescription, precision: Precision, isSweeping: Bool, isMovedByScreen: Bool) {
    (self.old, self.new, self.precision) = (old, new, precision)
    alignment = Self.align(old.sections, new.sections)
    comparisons = alignment.pairs.map { compare($0, isSweeping: isSweeping) }
    findMembership()
    let strays = attributeShifts(isMovedByScreen: isMovedByScreen)

    for (place, pair) in alignment.pairs.enumerated() {
      let (own, rest) = comparisons[place].settled()
      let name = new.sectionName(pair.new)
      causes += membership.filter { $0.next == place }.map(\.cause) + own.map { $0.about(name, at: pair.new) }
      // A section that moved by part of a pixel has its views rounded anew.
      if shift(of: pair) == .zero || !rest.isWithinAPixel(precision) {
        unexplained.append(Cause(subject: name, consequences: rest, section: pair.new))
      }
    }
    causes += membership.filter { $0.next == alignment.pairs.count }.map(\.cause)
    unexplained.append(Cause(consequences: strays))
  }

  private func compare(_ pair: Alignment.Pair, isSweeping: Bool) -> SectionComparison {
    let (before, after) = (old.sections[pair.old], new.sections[pair.new])
    var values = PropertyChange.between(before.values, after.values)
    if before.id != after.id {
      values.insert(PropertyChange(key: .setting(.id), old: before.id ?? "none", new: after.id ?? "none"), at: 0)
    }
    let isRedesigned =
      isSweeping || values.contains(.cellDesign, .layout)
    let isRenamed = old.sectionName(pair.old) != new.sectionName(pair.new)
    return SectionComparison(
      old: old.side(ofSection: pair.old, nowAt: pair.new), new: new.side(ofSection: pair.new, nowAt: pair.new),
      values: values, precision: precision,
      drawing: isRedesigned ? .follows : isRenamed ? .artFollows : .counts)
  }

  private mutating func findMembership() {
    func cells(_ index: Int, on screen: ScreenDescription) -> String {
      screen.side(ofSection: index, nowAt: nil).count(of: .cell).counting("cell")
    }
    let pairs = alignment.pairs
    for index in alignment.removed {
      let cause = Cause(
        change: "section removed, with \(cells(index, on: old))",
        outlines: Outlines(before: [old.place(ofSection: index)]))
      membership.append((cause.about(old.sectionName(index)), pairs.count { $0.old < index }))
    }
    for index in alignment.added {
      let cause = Cause(
        change: "section added, with \(cells(index, on: new))", outlines: Outlines(after: [new.place(ofSection: index)])
      )
      membership.append((cause.about(new.sectionName(index), at: index), pairs.count { $0.new < index }))
    }
    for pair in alignment.reordered {
      let cause = Cause(
        change: "order changed: section \(pair.old) is now section \(pair.new)", outlines: outlines(of: pair))
      membership.append((cause.about(new.sectionName(pair.new), at: pair.new), pairs.count { $0.new < pair.new }))
    }
  }

  /// Where a section has moved further than the one before it, that is the doing of a section that came or went
  /// between them, or of the one before. Returns the moves that are neither's.
  private mutating func attributeShifts(isMovedByScreen: Bool) -> Consequences {
    let pairs = alignment.pairs
    var strays = Consequences()
    // Sections that changed places have moved everything between them.
    guard alignment.reordered.isEmpty else { return strays }
    var explained = Point.zero
    for (place, pair) in pairs.enumerated() {
      let step = precision.delta(from: explained, to: shift(of: pair))
      let hasOwnCause = place > 0 && comparisons[place - 1].causes.contains(where: \.canMoveViews)
      guard step != .zero, hasOwnCause || explained == .zero || !precision.isWithinAPixel(step) else { continue }
      if let between = membership.lastIndex(where: { $0.next == place }) {
        membership[between].cause.consequences.add(carrying(pairs[place...], by: step))
      } else if place > 0, isResized(pairs[place - 1]), hasOwnCause || !isMovedByScreen {
        comparisons[place - 1].consequences.add(carrying(pairs[place...], by: step))
      } else {
        let mention = Mention(noun: "section", label: new.sectionName(pair.new))
        strays.add(Consequences(moved: [(mention, step)], outlines: outlines(of: pair)))
        continue
      }
      explained = shift(of: pair)
    }
    return strays
  }

  private func shift(of pair: Alignment.Pair) -> Point {
    precision.delta(from: old.sections[pair.old].frame.origin, to: new.sections[pair.new].frame.origin)
  }

  private func isResized(_ pair: Alignment.Pair) -> Bool {
    old.sections[pair.old].frame.size != new.sections[pair.new].frame.size
  }

  private func carrying(_ followers: ArraySlice<Alignment.Pair>, by step: Point) -> Consequences {
    let place = step.y != 0 ? "below" : "after it"
    let phrase = followers.count == 1 ? "the section \(place)" : "the \(followers.count) sections \(place)"
    return Consequences(carried: [(phrase, step)], outlines: Outlines(followers.map(outlines)))
  }

  private func outlines(of pair: Alignment.Pair) -> Outlines {
    Outlines(before: [old.place(ofSection: pair.old)], after: [new.place(ofSection: pair.new)])
  }

  /// A section's identity is its id, else its layout and content, else its place.
  private static func align(_ old: [SectionDescription], _ new: [SectionDescription]) -> Alignment {
    let (before, after) = (old.map(\.contents), new.map(\.contents))
    func identity(_ section: SectionDescription, _ contents: [Property<ItemKey>]) -> SectionIdentity {
      section.id.map(SectionIdentity.named) ?? .unnamed(section.values, contents)
    }
    return Alignment(old: zip(old, before).map(identity), new: zip(new, after).map(identity)) { a, b in
      let (isSameLayout, isSameContent) = (old[a].values == new[b].values, before[a] == after[b])
      if old[a].id != nil, new[b].id != nil { return isSameLayout && isSameContent ? .likely : .distinct }
      return isSameLayout || isSameContent ? .likely : .possible
    }
  }
}

private enum SectionIdentity: Hashable {
  case named(String)
  case unnamed([Property<ValueKey>], [Property<ItemKey>])
}

extension SectionDescription {
  /// Its items, and the texts of its headers.
  fileprivate var contents: [Property<ItemKey>] {
    views.flatMap { view -> [Property<ItemKey>] in
      guard view.family != .cell else { return [Property(.setting(.id), view.id ?? "")] + view.content }
      let texts = view.index == 0 ? view.parts.compactMap { $0.attributes[key: .text] } : []
      return texts.map { Property(.field(view.family.noun), $0) }
    }
  }
}

extension ScreenDescription {
  fileprivate func side(ofSection index: Int, nowAt newIndex: Int?) -> ViewMatching.Side {
    ViewMatching.Side(
      sections[index].views, unlisted: sections[index].unlisted, corner: corner(ofSection: index), section: newIndex)
  }

  func place(ofSection index: Int) -> ViewPlace {
    ViewPlace(frame: sections[index].frame.offsetBy(dx: origin.x, dy: origin.y))
  }
}
