import GalleyLayout
import GalleyScene
import GalleyScreen

/// One screen's layout as UIKit code.
struct LayoutCode {
  let configuration: Code
  let contentInset: Code
  let sections: Code

  /// The three as one tree.
  var whole: Code { .array([configuration, contentInset, sections]) }

  init(whole: Code) { (configuration, contentInset, sections) = (whole.parts[0], whole.parts[1], whole.parts[2]) }

  init(_ screen: Screen, kinds: ElementKinds) throws {
    guard let layout = screen.layout as? LayoutDescription else { throw GalleyError("only a spec can be exported") }
    let items = ItemTranslator(kinds: kinds)
    let view = Extent(collectionViewWithin: layout.contentInsetsReference, scrolling: layout.scrollDirection)
    configuration = .object(
      "configuration", "UICollectionViewCompositionalLayoutConfiguration()",
      [
        .init("scrollDirection", .member(layout.scrollDirection), usual: ".vertical"),
        .init("interSectionSpacing", .number(layout.interSectionSpacing), usual: .number(0)),
        .init("contentInsetsReference", .member(layout.contentInsetsReference), usual: ".safeArea"),
        .init("boundarySupplementaryItems", items.code(for: layout.boundaryItems, in: view), usual: .array([])),
      ])
    contentInset = Self.code(for: screen.host.contentInset)
    sections = Code(
      .sections,
      zip(layout.sections, screen.sections).map { section, content in
        Code(.section(content.id), [SectionTranslator(section, showing: content, in: layout, items: items).code])
      })
  }

  static func code(for inset: EdgeInsets) -> Code {
    .call(
      "UIEdgeInsets", .init("top", .number(inset.top)), .init("left", .number(inset.leading)),
      .init("bottom", .number(inset.bottom)), .init("right", .number(inset.trailing)))
  }
}

/// The names of the constants that stand for a spec's kinds of supplementary and decoration view.
final class ElementKinds {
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
}
