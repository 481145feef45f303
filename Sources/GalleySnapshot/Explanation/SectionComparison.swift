import GalleyLayout

/// What changed within one section, or among a screen's layers: the causes found there, and what may follow from them.
struct SectionComparison {
  /// Most direct first: the layout's values, views that came and went, their content, their drawing.
  private(set) var causes: [Cause] = []
  /// What has not been put down to a cause yet.
  var consequences = Consequences()
  /// Changed values that only one side records, which are told only if something followed.
  private var possibleCause: String?

  private let matching: ViewMatching
  private let precision: Precision

  /// With `foldsDrawing`, a cause outside the section explains every change to how its views are drawn.
  init(
    old: ViewMatching.Side, new: ViewMatching.Side, values: [PropertyChange] = [], precision: Precision,
    foldsDrawing: Bool
  ) {
    (matching, self.precision) = (ViewMatching(old: old, new: new), precision)
    let phrase = values.map(\.phrase).joined(separator: ", ")
    if values.contains(where: \.isInBoth) {
      causes.append(Cause(change: phrase))
    } else if !values.isEmpty {
      possibleCause = phrase
    }
    for change in matching.kept { consequences.add(change.consequences(precision)) }
    findMembership()
    findEdits()
    findRestyles(folding: foldsDrawing, valuesChanged: !values.isEmpty)
    if consequences.moved.isEmpty, consequences.resized.isEmpty, !causes.contains(where: \.canMoveViews) {
      findUnlisted(old.unlisted, new.unlisted)
    }
  }

  /// Puts the consequences down to the first cause that can have them. Returns those that no cause here explains.
  mutating func settle() -> Consequences {
    if let possibleCause, !consequences.isEmpty || !causes.isEmpty {
      causes.insert(Cause(change: possibleCause), at: 0)
    }
    guard let index = causes.firstIndex(where: \.canMoveViews) else { return consequences }
    causes[index].consequences.add(consequences)
    return Consequences()
  }

  // MARK: Views that came and went

  private mutating func findMembership() {
    // Badges and backgrounds come and go with their cells.
    func isCause(_ placed: PlacedView) -> Bool {
      placed.view.family == .cell || !matching.changesCells || placed.isAlone
    }
    let (added, removed) = (matching.added.filter(isCause), matching.removed.filter(isCause))
    if !added.isEmpty {
      causes.append(Cause(change: "\(Self.names(added)) added", outlines: Outlines(after: added.compactMap(\.outline))))
    }
    if !removed.isEmpty {
      let outlines = Outlines(before: removed.compactMap(\.outline))
      causes.append(Cause(change: "\(Self.names(removed)) removed", outlines: outlines))
    }
    for (family, count) in matching.unlistedGrowth where family == .cell || !matching.changesCells {
      causes.append(Cause(change: "\(Wording.count(abs(count), family.noun)) \(count > 0 ? "added" : "removed")"))
    }
    let reordered = matching.reordered.filter { isCause($0.new) }
    if !reordered.isEmpty {
      let places = reordered.map { "\($0.old.mention.label) is now \($0.new.mention(quoting: nil).label)" }
      let outlines = reordered.map(\.outlines).reduce(Outlines(), +)
      causes.append(Cause(change: "order changed: \(Wording.list(places, limit: 2))", outlines: outlines))
    }
  }

  /// Names each view by both its id and its title, since there is nothing else to know it by.
  private static func names(_ views: [PlacedView]) -> String {
    let mentions = views.map { placed -> Mention in
      var mention = placed.mention
      if placed.view.id != nil, let title = placed.title { mention.label += " (\(Wording.quote(title)))" }
      return mention
    }
    return Wording.list(Mention.phrases(mentions, limit: 3))
  }

  // MARK: Content and drawing

  private mutating func findEdits() {
    var notes: [Note] = []
    for change in matching.kept where change.new.view.family == .cell || change.new.isAlone || !matching.changesCells {
      let edits = change.edits
      guard !edits.isEmpty else { continue }
      let (topic, phrase) = (Wording.list(edits.map(\.name)), edits.map(\.phrase).joined(separator: ", "))
      let resizes = edits.contains { ViewDescription.Setting.sizing.contains($0.name) }
      notes.append(Note(topic: topic, phrase: phrase, change: change, canMoveViews: resizes || change.isResized))
    }
    causes += Self.causes(from: notes) { $0.new.mention(quoting: $0.new.view.id) }
  }

  private mutating func findRestyles(folding: Bool, valuesChanged: Bool) {
    let editsCells =
      matching.changesCells || matching.kept.contains { $0.new.view.family == .cell && !$0.edits.isEmpty }
    let oldNeighbours = Set(matching.removed.map(\.view.index) + matching.reordered.map(\.old.view.index))
    let newNeighbours = Set(matching.added.map(\.view.index) + matching.reordered.map(\.new.view.index))
    var notes: [Note] = []
    for change in matching.kept where change.edits.isEmpty {
      var restyles = change.restyles(precision)
      guard !restyles.isEmpty else { continue }
      let (old, new) = (change.old.view, change.new.view)
      if editsCells {
        // Corners and separators follow a row's neighbours, art follows an item's place among its equals, and badges
        // and page dots follow the cells.
        let isNeighbour = (-1...1).contains {
          oldNeighbours.contains(old.index + $0) || newNeighbours.contains(new.index + $0)
        }
        let follows = new.family != .cell || (matching.changesCells && isNeighbour)
        restyles.removeAll { $0.attribute == "art" || (follows && $0.attribute != "font" && $0.attribute != "color") }
      }
      if folding || (valuesChanged && !restyles.contains(where: \.isOfStyle)) {
        if !restyles.isEmpty, !change.isResized { consequences.redrawn.append(change.new.mention) }
        if !restyles.isEmpty { consequences.outlines += change.outlines }
        continue
      }
      notes += restyles.map { Note(topic: $0.topic, phrase: $0.phrase, change: change, canMoveViews: change.isResized) }
    }
    causes += Self.causes(from: notes, naming: \.new.mention)
  }

  private mutating func findUnlisted(_ old: [UnlistedViews], _ new: [UnlistedViews]) {
    guard let first = zip(old, new).first(where: { $0 != $1 })?.1 else { return }
    let range = "\(first.family.noun)s \(first.indices.lowerBound) to \(first.indices.upperBound - 1)"
    causes.append(Cause(change: "a frame or an item changed among \(range), which are not listed one by one"))
  }

  /// One change to one view.
  private struct Note {
    var topic, phrase: String
    var change: ViewChange
    var canMoveViews: Bool
  }

  /// One cause for each distinct change, and one for a whole topic if it changed in many ways.
  private static func causes(from notes: [Note], naming mention: (ViewChange) -> Mention) -> [Cause] {
    func cause(_ notes: [Note], phrase: (_ views: String) -> String) -> Cause {
      var outlines = Outlines()
      for note in notes { outlines += note.change.outlines }
      let views = Wording.list(Mention.phrases(notes.map { mention($0.change) }.uniqued()))
      return Cause(change: phrase(views), outlines: outlines, canMoveViews: notes.contains(where: \.canMoveViews))
    }
    return notes.grouped(by: \.topic).flatMap { topic, members -> [Cause] in
      let distinct = members.grouped(by: \.phrase)
      guard distinct.count > 3 else { return distinct.map { phrase, same in cause(same) { "\(phrase) in \($0)" } } }
      return [cause(members) { "\(topic) changed in \($0) (\(members[0].phrase) in the first)" }]
    }
  }
}

extension ViewDescription.Setting {
  /// The settings that a layout reads.
  fileprivate static let sizing: Set<String> = [ratio, width, height, span, fittingSize]
}

extension Restyle {
  /// Whether it changes a font, a colour or a picture, which no value of the layout does.
  fileprivate var isOfStyle: Bool { ["font", "color", "fill", "stroke", "file", "text"].contains(attribute) }
}
