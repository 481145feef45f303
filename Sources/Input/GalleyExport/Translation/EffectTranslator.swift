import GalleyLayout

/// Turns a scroll effect into a `visibleItemsInvalidationHandler`.
struct EffectTranslator {
  /// The names that the handler declares, which would hide a parameter's.
  static let names: Set<String> = [
    "items", "item", "offset", "container", "middle", "distance", "scale", "shift", "visibleTop", "isMirrored",
  ]

  private let effect: ScrollEffect
  private let axis: Axis

  init(_ effect: ScrollEffect, along axis: Axis) { (self.effect, self.axis) = (effect, axis) }

  var code: Code {
    let (position, length) = axis == .horizontal ? ("x", "width") : ("y", "height")
    // The safe area is the same on both sides, but not above and below.
    let across: [Code] = ["let middle = offset.x + container.contentSize.width / 2"]
    let down: [Code] = [
      "let visibleTop = offset.y + container.contentInsets.top",
      "let middle = visibleTop + container.effectiveContentSize.height / 2",
    ]
    let opening: [Code] =
      ["let container = environment.container"] + (axis == .horizontal ? across : down) + [
        "for item in items where item.representedElementCategory == .cell {",
        "  let distance = abs(item.center.\(swift: position) - middle) / container.effectiveContentSize.\(swift: length)",
      ]
    let changes = changes
    return changes.isEmpty ? "nil" : Code(.closure("items, offset, environment"), opening + changes + ["}"])
  }

  private var changes: [Code] {
    var lines: [Code] = []
    if let scale = effect.scale { lines.append("  let scale = \(Self.value(of: scale))") }
    if effect.shift != 0 { lines.append("  let shift = \(Code.number(effect.shift) * "min(distance, 1)")") }
    if effect.shift != 0, axis == .vertical {
      lines.append("  let isMirrored = environment.traitCollection.layoutDirection == .rightToLeft")
    }
    let move = axis == .horizontal ? "0, y: shift)" : "isMirrored ? -shift : shift, y: 0)"
    let translation = "CGAffineTransform(translationX: " + move
    switch (effect.scale != nil, effect.shift != 0) {
    case (true, false): lines.append("  item.transform = CGAffineTransform(scaleX: scale, y: scale)")
    case (false, true): lines.append("  item.transform = \(swift: translation)")
    case (true, true): lines.append("  item.transform = \(swift: translation).scaledBy(x: scale, y: scale)")
    case (false, false): break
    }
    if let alpha = effect.alpha {
      let value = Self.value(of: alpha)
      lines.append("  item.alpha = \(alpha.max > 1 ? Code.call("min", of: .number(1), value) : value)")
    }
    if effect.zIndexFollowsScale, effect.scale != nil { lines.append("  item.zIndex = Int((scale * 1000).rounded())") }
    return lines
  }

  private static func value(of falloff: ScrollEffect.Falloff) -> Code {
    .call("max", of: .number(falloff.min), .number(falloff.max) - .number(max(0, falloff.slope)) * "distance")
  }
}
