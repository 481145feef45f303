import GalleyLayout
import GalleySpec

/// Turns headers, footers, badges and backgrounds into code, and names the constants for their kinds.
final class ViewTranslator {
  private var names = Names()
  private var constants: [String: String] = [:]

  func constant(for kind: String) -> String {
    if let name = constants[kind] { return name }
    let name = names.claim(Names.identifier(kind, fallback: "kind"), orAdding: "Kind")
    constants[kind] = name
    return name
  }

  /// Headers and footers have UIKit's kinds, which lists and cell registrations expect.
  func code(for kind: String) -> Code {
    switch kind {
    case "header": "UICollectionView.elementKindSectionHeader"
    case "footer": "UICollectionView.elementKindSectionFooter"
    default: Code(.text(["ElementKind.\(constant(for: kind))"])).needing(.kind(kind))
    }
  }

  private func writtenKind(of view: Value) throws -> String? {
    try view["kind"].text(writingInBecause: "names a kind of view").map(WrittenValue.name)
  }

  // MARK: Boundary items

  /// A boundary item without a kind is a footer if it lies at the bottom.
  func kind(ofBoundaryItem view: Value) throws -> String {
    if let kind = try writtenKind(of: view) { return kind }
    let alignment = try view["alignment"].code(.alignment, or: ".top")
    let below: [Code] = [".bottomLeading", ".bottom", ".bottomTrailing"]
    if alignment.needs.isEmpty { return below.contains(alignment) ? "footer" : "header" }
    let isBelow = Code("\(Code.array(below).named("bottoms", type: "[NSRectAlignment]")).contains(\(alignment))")
    return try view.conditions.holds(isBelow) ? "footer" : "header"
  }

  func size(ofBoundaryItem view: Value, in container: Extent) -> WrittenSize {
    WrittenSize(in: container, of: view, usual: [.whole(.horizontal), .estimated(44)])
  }

  func boundaryItem(_ view: Value, kind: String, in container: Extent) throws -> Code {
    let noun = Names.identifier(kind, fallback: "boundary")
    let side: Code = kind.lowercased().hasSuffix("footer") ? ".bottom" : ".top"
    let value = Code.call(
      "NSCollectionLayoutBoundarySupplementaryItem",
      .init("layoutSize", try size(ofBoundaryItem: view, in: container).code(of: noun)),
      .init("elementKind", code(for: kind)), .init("alignment", try view["alignment"].code(.alignment, or: side)),
      .init("absoluteOffset", try view["absoluteOffset"].point { try $0.points() }, usual: .noOffset))
    let properties: [Code.Field] = try [
      view.contentInsets(), view.field("extendsBoundary", .flag, usual: "true"),
      view.field("pinToVisibleBounds", .flag, usual: "false"), view.zIndex(usual: 1),
    ]
    return .object(noun, value, properties)
  }

  func boundaryItems(_ views: [Value], in container: Extent) throws -> [Code] {
    try views.map { try boundaryItem($0, kind: kind(ofBoundaryItem: $0), in: container) }
  }

  // MARK: Badges and backgrounds

  /// The list may leave a question open for its owner, which takes the badges as an argument.
  func badges(_ list: Value, in container: Extent) throws -> Code {
    .array(try list.elements().map { try badge($0, in: container) })
  }

  private func badge(_ view: Value, in container: Extent) throws -> Code {
    let kind = try writtenKind(of: view) ?? "badge"
    let noun = Names.identifier(kind, fallback: "badge")
    let size = WrittenSize(in: container, of: view, usual: [Amount(.number(20)), Amount(.number(20))])
    let corner = Code.call("NSCollectionLayoutAnchor", .init("edges", .array([".top", ".trailing"])))
    let value = Code.call(
      "NSCollectionLayoutSupplementaryItem", .init("layoutSize", try size.code(of: noun)),
      .init("elementKind", code(for: kind)),
      .init("containerAnchor", try (anchor(view["containerAnchor"]) ?? corner).named("\(noun)Anchor")),
      .init("itemAnchor", try anchor(view["itemAnchor"])?.named("\(noun)ItemAnchor") ?? .unset))
    return .object(noun, value, try [view.contentInsets(), view.zIndex(usual: 1)])
  }

  private func anchor(_ anchor: Value) throws -> Code? {
    guard try anchor.isGiven() else { return nil }
    return try anchor.branching {
      let written = try anchor["edges"].isList() ? anchor["edges"].elements() : [anchor["edges"]]
      let edges = Code.Field("edges", .array(try written.compactMap { try $0.read(.edge)?.code }))
      if try anchor["fractionalOffset"].isGiven() {
        let fraction = try anchor["fractionalOffset"].point { try $0.proportion() }
        return .call("NSCollectionLayoutAnchor", edges, .init("fractionalOffset", fraction))
      }
      let offset = try anchor["absoluteOffset"].point { try $0.points() }
      return .call("NSCollectionLayoutAnchor", edges, .init("absoluteOffset", offset, usual: .noOffset))
    }
  }

  func decorationItem(_ view: Value) throws -> Code {
    let kind = try writtenKind(of: view) ?? "background"
    let value = Code.call("NSCollectionLayoutDecorationItem.background", .init("elementKind", code(for: kind)))
    return .object(
      Names.identifier(kind, fallback: "decoration"), value.needing(.decoration(kind)),
      try [view.contentInsets(), view.zIndex(usual: 0)])
  }
}
