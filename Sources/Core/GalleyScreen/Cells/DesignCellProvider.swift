import GalleyLayout

/// Makes a screen's views from cell designs, its own and the built-in ones.
final class DesignCellProvider: CellProvider {
  private struct Key: Hashable {
    var id: ElementID
    var design: String
  }

  /// The first cells are kept, so that one which is measured and then drawn is built once. Keeping all the cells of a
  /// long feed would fill the memory.
  private static let keptLimit = 500

  private let content: ScreenContent
  private let context: DrawingContext
  private var kept: [Key: DesignCell] = [:]
  /// By section, whether some item says what its badge shows.
  private var hasBadgeTexts: [Int?: Bool] = [:]

  init(content: ScreenContent, context: DrawingContext) {
    self.content = content
    self.context = context
  }

  func cell(for id: ElementID, host: Element.Host?, list: ListConfiguration?) throws -> any Cell {
    let item = content.item(for: id, host: host)
    let key = Key(id: id, design: content.designName(for: id, item: item, isBadge: host != nil, list: list))
    if let cell = kept[key], cell.list == list { return cell }
    let needsStandIn = key.design == "badge" && item.fields["badge"] == nil && !namesBadges(in: id.section)
    let cell = DesignCell(
      id, item: item, design: key.design, list: list, badge: needsStandIn ? "1" : nil, content: content,
      context: context)
    if kept.count < Self.keptLimit { kept[key] = cell }
    return cell
  }

  /// If no item of a section says what its badge shows, every badge gets a stand-in.
  private func namesBadges(in section: Int?) -> Bool {
    if let known = hasBadgeTexts[section] { return known }
    guard case .listed(let items) = content.section(section)?.items else { return false }
    let answer = items.contains { $0.fields["badge"] != nil }
    hasBadgeTexts[section] = answer
    return answer
  }
}
