import GalleyLayout

/// A view with what is needed to name and outline it.
struct PlacedView {
  var view: ViewDescription
  /// The part of it that is on the screen, if any.
  var outline: Rect?
  /// Whether it is the only view of its family in its section.
  var isAlone: Bool

  var mention: Mention { mention(quoting: view.id ?? title) }
  var title: String? { view.content["title" + ViewDescription.Setting.textSuffix] }

  func mention(quoting name: String?) -> Mention {
    guard view.family == .cell else {
      return Mention(
        noun: view.family.noun, label: isAlone ? "the \(view.family.noun)" : "\(view.family.noun) \(view.index)")
    }
    return Mention(noun: "cell", label: "cell \(view.index)" + (name.map { " " + Wording.quote($0) } ?? ""))
  }
}

/// How finely two descriptions are compared.
struct Precision {
  /// The device's pixels to a point.
  var scale: Double
  /// By how many points the box of a text may differ.
  var textTolerance: Double

  /// A difference of two rounded lengths, freed of their rounding where it is a whole number of pixels.
  func distance(_ raw: Double) -> Double {
    let snapped = raw.roundedToPixel(scale)
    return (abs(snapped - raw) < 0.021 ? snapped : raw).rounded(places: 2)
  }

  func isWithinAPixel(_ delta: Point) -> Bool { max(abs(delta.x), abs(delta.y)) < 1 / scale + 0.021 }

  func delta(from old: Point, to new: Point) -> Point { Point(x: distance(new.x - old.x), y: distance(new.y - old.y)) }
}

/// One view as it was and as it is.
struct ViewChange {
  var old, new: PlacedView

  var outlines: Outlines { Outlines(before: old.outline.map { [$0] } ?? [], after: new.outline.map { [$0] } ?? []) }
  var isResized: Bool { old.view.frame.size != new.view.frame.size }

  /// Changes to what its item holds.
  var edits: [PropertyChange] {
    let id = old.view.id == new.view.id ? [] : [PropertyChange(name: "id", old: old.view.id, new: new.view.id)]
    return id + PropertyChange.between(old.view.content, new.view.content)
  }

  /// How it moved within its section, changed size, or was transformed.
  func consequences(_ precision: Precision) -> Consequences {
    var result = Consequences()
    let delta = precision.delta(from: old.view.placedCorner, to: new.view.placedCorner)
    if isResized {
      result.resized = [(new.mention, old.view.frame.size, new.view.frame.size)]
    } else if delta != .zero {
      result.moved = [(new.mention, delta)]
    }
    result.effects = effects.map { (new.mention, $0) }
    if !result.isEmpty { result.outlines = outlines }
    return result
  }

  private var effects: [PropertyChange] {
    let (a, b) = (old.view, new.view)
    var changes: [PropertyChange] = []
    func note(_ name: String, _ old: String, _ new: String) {
      if old != new { changes.append(PropertyChange(name: name, old: old, new: new)) }
    }
    if let before = a.transform.uniformScale, let after = b.transform.uniformScale {
      note("scale", before.text(places: 4), after.text(places: 4))
    } else {
      note("transform", a.transform.phrase, b.transform.phrase)
    }
    note("opacity", a.alpha.text(places: 4), b.alpha.text(places: 4))
    note("z index", String(a.zIndex), String(b.zIndex))
    return changes
  }

  /// Changes to what it draws. Moves of its parts count only when nothing else explains them.
  func restyles(_ precision: Precision) -> [Restyle] {
    guard let before = old.view.drawing, let after = new.view.drawing else { return [] }
    let (oldParts, newParts) = (old.view.parts, new.view.parts)
    guard before != after || oldParts != newParts else { return [] }
    let alignment = Alignment(old: oldParts.map(\.signature), new: newParts.map(\.signature)) { a, b in
      guard oldParts[a].kind == newParts[b].kind else { return .distinct }
      return oldParts[a].name == newParts[b].name ? .likely : .possible
    }
    let pairs = alignment.pairs.map { (old: oldParts[$0.old], new: newParts[$0.new]) }
    let edited = pairs.flatMap { PropertyChange.between($0.old.attributes, $0.new.attributes).map($0.new.restyle) }
    let restyles: [Restyle] =
      alignment.removed.map { oldParts[$0].restyle(verb: "removed") }
      + alignment.added.map { newParts[$0].restyle(verb: "added") } + edited.filter { !$0.followsFromSize }
    guard restyles.isEmpty, !isResized else { return restyles.uniqued() }
    let moves = pairs.compactMap { $0.new.restyle(movingFrom: $0.old, precision) }
    if !edited.isEmpty || !moves.isEmpty { return [(edited + moves)[0]] }
    return before == after ? [] : [Restyle(topic: "the drawing", phrase: "the drawing changed")]
  }
}

/// One change to what a view draws.
struct Restyle: Hashable {
  /// What changed, without the values: `title colour`.
  var topic: String
  /// `title colour #000000 → #333333`.
  var phrase: String
  /// The attribute that changed, if one did.
  var attribute: String?

  /// Whether a change of the room for a text explains it.
  var followsFromSize: Bool { attribute == "lines" || attribute == "truncated" }
}

extension ViewDescription {
  fileprivate var placedCorner: Point { Point(x: frame.x + shift.x, y: frame.y + shift.y) }
}

extension Transform {
  fileprivate var phrase: String {
    guard b == 0, c == 0, a == d else {
      return "[" + [a, b, c, d, tx, ty].map { $0.text(places: 4) }.joined(separator: " ") + "]"
    }
    let offset = Point(x: tx, y: ty)
    return "scale \(a.text(places: 4))" + (offset == .zero ? "" : " \(Wording.movement(offset))")
  }
}

extension PartDescription {
  fileprivate var signature: [Property] { [Property(kind.rawValue, "")] + attributes }

  /// The layer's name, unless that is only its text again.
  private var noun: String { name.isEmpty || name == attributes["text"] ? kind.rawValue : name.lowercased() }

  fileprivate func restyle(_ change: PropertyChange) -> Restyle {
    let words = [
      "color": "colour", "fill": "fill colour", "radius": "corner radius", "file": "picture",
      "art": "generated picture",
    ]
    var named = change
    let word = words[change.name] ?? change.name
    named.name = word.hasSuffix(noun) || word.hasPrefix(noun) ? word : "\(noun) \(word)"
    return Restyle(topic: named.name, phrase: named.phrase, attribute: change.name)
  }

  fileprivate func restyle(verb: String) -> Restyle {
    let detail =
      attributes["text"].map { " " + Wording.quote($0) } ?? (attributes["file"] ?? attributes["fill"]).map { " " + $0 }
    return Restyle(topic: noun, phrase: "\(noun)\(detail ?? "") \(verb)")
  }

  fileprivate func restyle(movingFrom old: PartDescription, _ precision: Precision) -> Restyle? {
    let tolerance = kind == .text ? precision.textTolerance : 0
    func differs(_ length: KeyPath<Rect, Double>) -> Bool {
      abs(frame[keyPath: length] - old.frame[keyPath: length]) > tolerance
    }
    if differs(\.width) || differs(\.height) {
      return Restyle(
        topic: noun, phrase: "\(noun) resized \(Wording.size(old.frame.size)) → \(Wording.size(frame.size))")
    }
    guard differs(\.x) || differs(\.y) else { return nil }
    let delta = Point(x: frame.x - old.frame.x, y: frame.y - old.frame.y)
    let exact = precision.delta(from: .zero, to: delta)
    return Restyle(topic: noun, phrase: "\(noun) moved \(Wording.movement(exact == .zero ? delta : exact))")
  }
}
