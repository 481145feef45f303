import GalleyLayout

/// Writes the type that makes a spec's layout.
struct LayoutWriter {
  let typeName: String
  let layout: GeneralLayout
  let needs: Set<Code.Need>
  private let sections: SectionFunctions
  /// The variants that differ from the defaults.
  private var presets: [(name: String, value: Code)] = []

  init(_ layout: GeneralLayout, typeName: String) {
    (self.layout, self.typeName, needs) = (layout, typeName, layout.code.whole.allNeeds)
    var names = layout.names
    for (index, variant) in layout.variantNames.enumerated() {
      let changed = layout.properties.filter { $0.values[index] != $0.values[0] }
      guard !changed.isEmpty else { continue }
      let value = Code.call("Self", changed.map { .init($0.name, $0.values[index]) })
      presets.append((names.claim(Names.identifier(variant, fallback: "variant"), orAdding: "Variant"), value))
    }
    sections = SectionFunctions(layout.code.sections, names: names)
  }

  /// The oldest iOS that has all that the layout uses.
  private var leastSystem: Int { needs.reduce(15) { if case .ios(let version) = $1 { max($0, version) } else { $0 } } }

  /// Whether `makeLayout` takes the collection view.
  var takesCollectionView: Bool {
    needs.contains(.collectionView) || layout.code.configuration.allNeeds.contains(.traits)
  }

  private var decorationKinds: [String] {
    needs.compactMap { if case .decoration(let kind) = $0 { kind } else { nil } }.sorted()
  }

  /// The lines of the type, and of the helpers that it uses.
  func lines(title: String) -> [String] {
    let availability: [String] = leastSystem > 15 ? ["@available(iOS \(leastSystem), *)"] : []
    let members: [[String]] =
      [variantEnumeration, kindEnumeration, properties, presetProperties, contentInset, makeLayout]
      + sections.declarations
      + Helpers.declarations(for: needs)
    return ["/// The collection view layout of the \(title.commentText) screen."] + availability
      + ["@MainActor", "struct \(typeName) {"] + members.filter { !$0.isEmpty }.joined(separator: [""]) + ["}"]
  }

  private var variantEnumeration: [String] {
    guard !layout.variantCases.isEmpty else { return [] }
    return ["  enum Variant {"] + layout.variantCases.map { "    case \($0)" } + ["  }"]
  }

  private var kindEnumeration: [String] {
    let kinds: [String] = needs.compactMap { if case .kind(let kind) = $0 { kind } else { nil } }.sorted()
    guard !kinds.isEmpty else { return [] }
    return ["  enum ElementKind {"]
      + kinds.map { "    static let \(layout.kinds.constant(for: $0)) = \($0.swiftLiteral)" } + ["  }"]
  }

  private var properties: [String] {
    layout.properties.map { "  var \($0.name)\($0.type.map { ": \($0)" } ?? "") = \($0.values[0].inline)" }
  }

  private var presetProperties: [String] {
    presets.flatMap { name, value -> [String] in
      let line = "  static var \(name): Self { \(value.inline) }"
      return line.count <= Code.lineLength
        ? [line] : ["  static var \(name): Self {"] + value.lines(indent: "    ") + ["  }"]
    }
  }

  private var contentInset: [String] {
    let code = layout.code.contentInset
    guard code != LayoutCode.code(for: .zero) else { return [] }
    var body = FunctionBody(indent: "    ", avoiding: sections.names)
    if code.allNeeds.contains(.traits) { body.add("let traits = collectionView.traitCollection") }
    body.finish(with: code)
    let isConstant = code.allNeeds.isDisjoint(with: [.traits, .collectionView])
    let heading = isConstant ? "var contentInset:" : "func contentInset(for collectionView: UICollectionView) ->"
    return ["  /// What to set the collection view's `contentInset` to.", "  \(heading) UIEdgeInsets {"] + body.lines
      + ["  }"]
  }

  // MARK: makeLayout

  private var parameters: [(declaration: String, name: String, help: String)] {
    let all: [(isNeeded: Bool, declaration: String, name: String, help: String)] = [
      (
        takesCollectionView, "for collectionView: UICollectionView", "collectionView",
        "The view that the layout is for."
      ),
      (
        needs.contains(.masonry), "masonryItems: @escaping (_ section: Int) -> [MasonryItem]", "masonryItems",
        "The items of a masonry section."
      ),
      (
        needs.contains(.flow), "flowItemSizes: @escaping (_ section: Int, _ itemSize: CGSize) -> [CGSize]",
        "flowItemSizes", "The size of each item of a flow section, given the design's item size."
      ),
      (
        !decorationKinds.isEmpty,
        "decorationViewClass: (_ kind: String) -> AnyClass = { _ in UICollectionReusableView.self }",
        "decorationViewClass", "The class of the decoration views of a kind."
      ),
    ]
    return all.filter(\.isNeeded).map { ($0.declaration, $0.name, $0.help) }
  }

  private var documentation: [String] {
    let isFixed = layout.code.configuration.allNeeds.isDisjoint(with: [.traits, .collectionView])
    let summary = "  /// Makes the layout." + (isFixed ? "" : " Make it again when the view's size or traits change.")
    guard parameters.count > 1 else { return [summary] + parameters.map { "  /// - Parameter \($0.name): \($0.help)" } }
    return [summary, "  /// - Parameters:"] + parameters.map { "  ///   - \($0.name): \($0.help)" }
  }

  private var makeLayout: [String] {
    var body = FunctionBody(indent: "    ", avoiding: sections.names)
    let usesEnvironment = !layout.code.sections.allNeeds.isDisjoint(with: [.environment, .traits])
    let capture = layout.code.sections.allNeeds.contains(.collectionView) ? "[unowned collectionView] " : ""
    let inputs = "\(capture)\(sections.usesIndex ? "sectionIndex" : "_"), \(usesEnvironment ? "environment" : "_") in"
    let configuration = layout.code.configuration
    let isBare = configuration.parts.count == 1 && decorationKinds.isEmpty
    let opening = (isBare ? "" : "let layout = ") + "UICollectionViewCompositionalLayout {"
    let fits = "    \(opening) \(inputs)".count <= Code.lineLength
    for line in fits ? ["\(opening) \(inputs)"] : [opening, "  \(inputs)"] { body.add(line) }
    for line in sections.dispatch { body.add(line) }
    body.add("}")

    if configuration.parts.count > 1 {
      body.addBlankLine()
      if configuration.allNeeds.contains(.traits) { body.add("let traits = collectionView.traitCollection") }
      body.add("layout.configuration = ", configuration)
    }
    for kind in decorationKinds.map(layout.kinds.code) {
      body.add(
        "",
        .call(
          "layout.register", .init("", .call("decorationViewClass", of: kind)), .init("forDecorationViewOfKind", kind)))
    }
    if !isBare { body.add("return layout") }
    let signature = FunctionBody.signature(
      "func makeLayout", parameters.map(\.declaration), returning: "UICollectionViewCompositionalLayout")
    return documentation + signature + body.lines + ["  }"]
  }
}
