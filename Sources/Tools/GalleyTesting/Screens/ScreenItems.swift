import GalleyKit
import GalleyUIKit

/// What a layout is given to lay out: `12` for one section, `[10, 6]` for two, or one of the forms below.
public struct ScreenItems: ExpressibleByIntegerLiteral, ExpressibleByArrayLiteral {
  /// `nil` if the data source gives the counts.
  var sections: [SectionItems]?
  var makeDataSource: (UICollectionView) -> (any UICollectionViewDataSource)? = { _ in nil }
  var fault: String?

  private init(sections: [SectionItems]?) { self.sections = sections }

  /// Creates one section of placeholders.
  public init(integerLiteral count: Int) { self.init(sections: [SectionItems(count)]) }

  /// Creates sections.
  public init(arrayLiteral sections: SectionItems...) { self.init(sections: sections) }

  /// Sections of placeholders.
  public static func counts(_ counts: [Int]) -> ScreenItems { .sections(counts.map { SectionItems($0) }) }

  /// Sections of any content.
  public static func sections(_ sections: [SectionItems]) -> ScreenItems { ScreenItems(sections: sections) }

  /// As many placeholders as a data source counts. It becomes the collection view's, and is kept alive.
  public static func dataSource(_ dataSource: any UICollectionViewDataSource) -> ScreenItems {
    var items = ScreenItems(sections: nil)
    items.makeDataSource = { _ in dataSource }
    return items
  }

  /// The sections and items of a diffable snapshot, which the collection view's data source then holds.
  ///
  /// `item` says what a cell shows. Identifiers that are strings, integers or plain cases name their sections and
  /// items; others, such as a `UUID`, may differ from run to run and are not used.
  public static func snapshot<Section, Identifier>(
    _ snapshot: NSDiffableDataSourceSnapshot<Section, Identifier>, item: (Identifier) -> Item = { _ in Item() }
  ) -> ScreenItems {
    let sections = snapshot.sectionIdentifiers.map { section in
      let items = snapshot.itemIdentifiers(inSection: section).map { identifier in
        var item = item(identifier)
        item.id = item.id ?? stableName(of: identifier)
        return item
      }
      return SectionItems(items, id: stableName(of: section))
    }
    var items = ScreenItems(sections: sections)
    items.fault = snapshot.fault?.diagnostics.first?.message
    items.makeDataSource = { view in
      let source = UICollectionViewDiffableDataSource<Section, Identifier>(collectionView: view) { _, _, _ in nil }
      source.apply(snapshot)
      return source
    }
    return items
  }

  private static func stableName(of identifier: Any) -> String? {
    let mirror = Mirror(reflecting: identifier)
    let isPlainCase = mirror.displayStyle == .enum && mirror.children.isEmpty
    return identifier is String || identifier is Int || isPlainCase ? "\(identifier)" : nil
  }
}

/// What one section shows: a count of placeholders, or items.
public struct SectionItems: ExpressibleByIntegerLiteral, ExpressibleByArrayLiteral, Sendable {
  let items: ItemList
  let id, cell: String?
  let fields: [String: String]

  /// Creates a section of placeholders. `cell` names their design, and `title` and `footer` fill the section's views.
  public init(_ count: Int, id: String? = nil, cell: String? = nil, title: String? = nil, footer: String? = nil) {
    self.init(items: .placeholders(count), id: id, cell: cell, fields: ["title": title, "footer": footer])
  }

  /// Creates a section of items. `cell` names their design, and `title` and `footer` fill the section's views.
  public init(_ items: [Item], id: String? = nil, cell: String? = nil, title: String? = nil, footer: String? = nil) {
    self.init(items: .listed(items), id: id, cell: cell, fields: ["title": title, "footer": footer])
  }

  /// Creates a section of placeholders.
  public init(integerLiteral count: Int) { self.init(count) }

  /// Creates a section of items.
  public init(arrayLiteral items: Item...) { self.init(items) }

  private init(items: ItemList, id: String?, cell: String?, fields: [String: String?]) {
    (self.items, self.id, self.cell, self.fields) = (items, id, cell, fields.compactMapValues { $0 })
  }
}
