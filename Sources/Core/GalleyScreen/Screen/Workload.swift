import GalleyLayout

/// How much work a screen asks for, counted before any of it is done.
package struct Workload {
  /// The most parts of its own designs that a screen may have to build.
  private static let partLimit = 3_000_000
  /// Placeholders share their measurements, so only about this many in a section are built unless they show.
  private static let builtPlaceholders = 100

  private let screen: Screen
  /// The number of parts in each of the screen's own designs. The built-in ones are all small.
  private let designSizes: [String: Int]

  package init(of screen: Screen) {
    self.screen = screen
    designSizes = screen.designs.mapValues(\.partCount)
  }

  /// The work in units of one placeholder. A section and a listed item are read and measured by themselves, so each
  /// counts as 10, and so do 10 parts of a design and 160 bytes of text.
  package var total: Int {
    screen.sections.reduce(builtParts) { sum, section in
      guard case .listed(let items) = section.items else { return sum + 10 + section.items.count }
      let bytes = items.reduce(0) { $1.fields.values.reduce($0) { $0 + $1.utf8.count } }
      return sum + 10 + 10 * items.count + bytes / 16
    }
  }

  /// Throws if measuring the screen's items would build too many parts.
  func checkItems() throws { try check(parts: builtParts) }

  /// Throws if drawing `elements` would build too many parts.
  func check(drawing elements: [Element], content: ScreenContent) throws {
    guard elements.count * (designSizes.values.max() ?? 0) > Self.partLimit else { return }
    let parts = elements.reduce(0) { sum, element in
      let item = content.item(for: element.id, host: element.host)
      let design = content.designName(for: element.id, item: item, isBadge: element.host != nil, list: nil)
      return sum + size(of: design)
    }
    try check(parts: parts)
  }

  private var builtParts: Int {
    guard !designSizes.isEmpty else { return 0 }
    return screen.sections.reduce(0) { sum, section in
      let others = section.supplementaries.reduce(0) { $0 + size(of: $1.value.cell ?? $1.key) }
      guard case .listed(let items) = section.items else {
        return sum + others + min(section.items.count, Self.builtPlaceholders) * size(of: section.cell)
      }
      return items.reduce(sum + others) { $0 + size(of: $1.cell ?? section.cell) }
    }
  }

  private func size(of design: String?) -> Int { design.flatMap { designSizes[$0] } ?? 0 }

  private func check(parts: Int) throws {
    guard parts > Self.partLimit else { return }
    throw GalleyError(
      "the cells would have \(parts) parts in all, which is more than the limit of \(Self.partLimit); use fewer items or "
        + "simpler designs",
      at: screen.position)
  }
}

extension CellNode {
  fileprivate var partCount: Int { children.reduce(1) { $0 + $1.partCount } }
}
