import GalleyLayout

/// Turns a scroll effect into a `visibleItemsInvalidationHandler`.
struct EffectTranslator {
  /// The names that the handler declares, which would hide a parameter's.
  static let names: Set<String> = [
    "items", "item", "offset", "container", "middle", "distance", "scale", "shift", "visibleTop", "isMirrored",
  ]

  let effect: Value
  /// The axis along which the section's groups follow one another, which is asked for only if there is an effect.
  let axis: () throws -> Axis

  func code() throws -> Code {
    guard try effect.isGiven() else { return .unset }
    let axis = try axis()
    let changes = try changes(along: axis)
    guard !changes.isEmpty else { return .unset }
    // The safe area is the same on both sides, but not above and below.
    let across: [Code] = [
      "let middle = offset.x + container.contentSize.width / 2",
      "for item in items where item.representedElementCategory == .cell {",
      "  let distance = abs(item.center.x - middle) / container.effectiveContentSize.width",
    ]
    let down: [Code] = [
      "let visibleTop = offset.y + container.contentInsets.top",
      "let middle = visibleTop + container.effectiveContentSize.height / 2",
      "for item in items where item.representedElementCategory == .cell {",
      "  let distance = abs(item.center.y - middle) / container.effectiveContentSize.height",
    ]
    let opening: [Code] = ["let container = environment.container"] + (axis == .horizontal ? across : down)
    return Code(.closure("items, offset, environment"), opening + changes + ["}"])
  }

  private func changes(along axis: Axis) throws -> [Code] {
    let scale = try falloff("scale")
    let shift = try Self.short(effect["shift"].points(or: 0), name: "fullShift")
    var lines: [Code] = []
    if let scale { lines.append("  let scale\(swift: scale.isOfLiterals ? ": CGFloat" : "") = \(scale)") }
    if shift != .zero {
      lines.append("  let shift = \(shift * "min(distance, 1)")")
      if axis == .vertical {
        lines.append("  let isMirrored = environment.traitCollection.layoutDirection == .rightToLeft")
      }
      let move = axis == .horizontal ? "0, y: shift" : "isMirrored ? -shift : shift, y: 0"
      lines.append("  item.transform = CGAffineTransform(translationX: \(swift: move))")
      if scale != nil { lines.append("    .scaledBy(x: scale, y: scale)") }
    } else if scale != nil {
      lines.append("  item.transform = CGAffineTransform(scaleX: scale, y: scale)")
    }
    if let alpha = try falloff("alpha") { lines.append("  item.alpha = \(alpha)") }

    guard scale != nil else { return lines }
    let raise: Code = "item.zIndex = Int((scale * 1000).rounded())"
    let follows = try effect["zIndexFollowsScale"].code(.flag, or: "false")
    if follows == "true" { return lines + ["  \(raise)"] }
    return follows == "false" ? lines : lines + ["  if \(follows) {", "    \(raise)", "  }"]
  }

  private func falloff(_ key: String) throws -> Code? {
    let falloff = effect[key]
    func number(_ name: String, or fallback: Double) throws -> Code {
      let code = try effect.branching { try falloff.member(name).proportion() ?? .number(fallback) }
      return Self.short(code, name: Names.identifier("\(key) \(name)", fallback: key))
    }
    guard try falloff.isMapping() else {
      let isAbsent = try effect.conditions.settling { try falloff.proportion() == nil }
      let least = try effect.branching { try falloff.proportion() ?? .zero }
      return isAbsent ? nil : .call("max", of: Self.short(least, name: "\(key)Min"), "1 - distance")
    }
    let line = try number("max", or: 1) - number("slope", or: 1) * "distance"
    return .max(try number("min", or: 0), line)
  }

  /// The handler's lines are not broken, so a formula is worked out before it.
  private static func short(_ code: Code, name: String) -> Code {
    code.parts.isEmpty ? code : code.named(name, type: "CGFloat")
  }
}
