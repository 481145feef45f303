import GalleyLayout

/// One change to what a view draws.
struct Restyle: Hashable {
  /// What changed, without the values: `title colour`.
  var topic: String
  /// `title colour #000000 → #333333`.
  var phrase: String
  /// The attribute that changed, if one did.
  var attribute: String?

  var isOfText: Bool { ["text", "font", "color", "underline", "strikethrough"].contains(attribute) }
  /// Whether it changes a text, a colour or a picture, which no value of the layout does.
  var isOfStyle: Bool { isOfText || ["fill", "stroke", "file", "digest", "name"].contains(attribute) }
  /// Whether a change of the room for a text explains it.
  fileprivate var followsFromSize: Bool { attribute == "lines" || attribute == "truncated" }
}

extension ViewChange {
  /// Changes to what the view draws. Moves of its parts count only when nothing else explains them.
  func restyles(_ precision: Precision) -> [Restyle] {
    guard let before = old.view.drawing, let after = new.view.drawing else { return [] }
    let (oldParts, newParts) = (old.view.parts, new.view.parts)
    guard before != after || oldParts != newParts else { return [] }
    let alignment = Alignment(old: oldParts.map(\.identity), new: newParts.map(\.identity)) { a, b in
      guard oldParts[a].kind == newParts[b].kind else { return .distinct }
      return oldParts[a].name == newParts[b].name ? .likely : .possible
    }
    let pairs = alignment.pairs.map { (old: oldParts[$0.old], new: newParts[$0.new]) }
    let edited = pairs.flatMap { PropertyChange.between($0.old.attributes, $0.new.attributes).map($0.new.restyle) }
    let removed: [Restyle] = alignment.removed.flatMap { oldParts[$0].restyles(isAdded: false) }
    let added: [Restyle] = alignment.added.flatMap { newParts[$0].restyles(isAdded: true) }
    let restyles = removed + added + edited.filter { !$0.followsFromSize }
    guard restyles.isEmpty, !isResized else { return restyles.uniqued() }
    if let first = (edited + pairs.compactMap { $0.new.restyle(movingFrom: $0.old, precision) }).first {
      return [first]
    }
    return before == after ? [] : [Restyle(topic: "the drawing", phrase: "the drawing changed")]
  }
}

extension PartDescription {
  /// What it is, whatever its style.
  fileprivate var identity: [String?] { [kind.rawValue, name, attributes["text"] ?? attributes["name"]] }

  private var noun: String { name.isEmpty ? kind.rawValue : name.lowercased() }

  fileprivate func restyle(_ change: PropertyChange) -> Restyle {
    let words = [
      "color": "colour", "fill": "fill colour", "radius": "corner radius", "file": "picture",
      "art": "generated picture",
    ]
    let unset = [
      "opacity": "1", "radius": "0", "lines": "1", "truncated": "no", "underline": "no", "strikethrough": "no",
    ][change.name]
    let word = words[change.name] ?? change.name
    let topic = word.hasSuffix(noun) || word.hasPrefix(noun) ? word : "\(noun) \(word)"
    let told = PropertyChange(name: topic, old: change.old ?? unset, new: change.new ?? unset)
    return Restyle(topic: topic, phrase: told.phrase, attribute: change.name)
  }

  /// For a part that only one side has. A group is there only for its attributes, so they are what changed.
  fileprivate func restyles(isAdded: Bool) -> [Restyle] {
    if kind == .group {
      return PropertyChange.between(isAdded ? [] : attributes, isAdded ? attributes : []).map(restyle)
    }
    let detail =
      attributes["text"].map { Wording.quote($0) } ?? attributes["file"] ?? attributes["name"] ?? attributes["fill"]
    return [Restyle(topic: noun, phrase: noun + (detail.map { " " + $0 } ?? "") + (isAdded ? " added" : " removed"))]
  }

  fileprivate func restyle(movingFrom old: PartDescription, _ precision: Precision) -> Restyle? {
    let tolerance = kind == .text ? precision.textTolerance : 0
    func differs(_ length: KeyPath<Rect, Double>) -> Bool {
      abs(frame[keyPath: length] - old.frame[keyPath: length]) > tolerance
    }
    if differs(\.width) || differs(\.height) {
      return Restyle(
        topic: noun, phrase: "\(noun) resized \(old.frame.size.spelling) → \(frame.size.spelling)")
    }
    guard differs(\.x) || differs(\.y) else { return nil }
    let delta = precision.delta(from: old.frame.origin, to: frame.origin)
    return Restyle(
      topic: noun, phrase: "\(noun) moved \(delta == .zero ? "by less than a pixel" : Wording.movement(delta))")
  }
}
