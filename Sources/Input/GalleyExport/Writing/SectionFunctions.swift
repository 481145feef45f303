/// The functions that make sections, one for all sections that are alike, and the code that picks among them.
struct SectionFunctions {
  private struct Function {
    let name: String
    let code: Code
    let parameters: [(declaration: String, argument: Code.Field)]

    var call: Code { .call(name, parameters.map(\.argument)) }
  }

  private let root: Code
  private var functions: [Function] = []
  private var indices: [Code: Int] = [:]
  /// All that is taken in the exported type, these functions too.
  private(set) var names: Names

  init(_ root: Code, names: Names) {
    (self.root, self.names) = (root, names)
    let sections = Self.sections(in: root)
    let ids: [Code: [String?]] = Dictionary(grouping: sections) { $0.parts[0] }.mapValues { $0.map(Self.id) }
    for code in sections.map({ $0.parts[0] }) where indices[code] == nil {
      let id = Set(ids[code] ?? []).count == 1 ? ids[code]?[0] : nil
      let name = self.names.claim(Names.identifier(id ?? Self.kind(of: code), fallback: "the") + "Section")
      indices[code] = functions.count
      functions.append(Function(name: name, code: code, parameters: Self.parameters(for: code.allNeeds)))
    }
  }

  var usesIndex: Bool {
    !root.allNeeds.isDisjoint(with: [.masonry, .flow]) || Self.lists(in: root).contains { !isUniform($0) }
  }

  var declarations: [[String]] {
    functions.map { function in
      var body = FunctionBody(indent: "    ", avoiding: names)
      if function.code.allNeeds.contains(.traits) { body.add("let traits = environment.traitCollection") }
      body.finish(with: function.code)
      let signature = FunctionBody.signature(
        "private func \(function.name)", function.parameters.map(\.declaration), returning: "NSCollectionLayoutSection")
      return signature + body.lines + ["  }"]
    }
  }

  /// The body of the section provider, to be indented as a function's is.
  var dispatch: [String] {
    var body = FunctionBody(indent: "      ", avoiding: names)
    if Self.conditions(in: root).allNeeds.contains(.traits) { body.add("let traits = environment.traitCollection") }
    body.branch(root) { body, list in
      guard !isUniform(list) else {
        return body.add(root.isChoice ? "return " : "", list.parts.first.map(call) ?? "nil")
      }
      body.add("switch sectionIndex {")
      var start = 0
      for end in list.parts.indices
      where end == list.parts.count - 1 || call(list.parts[end]) != call(list.parts[end + 1]) {
        body.addCase(start == end ? "case \(end):" : "case \(start)...\(end):", returning: call(list.parts[end]))
        start = end + 1
      }
      body.addCase("default:", returning: "nil")
      body.add("}")
    }
    return body.lines.map { String($0.dropFirst(4)) }
  }

  private func call(_ section: Code) -> Code { indices[section.parts[0]].map { functions[$0].call } ?? "nil" }

  /// Whether one function makes all the sections, and so serves any number of them.
  private func isUniform(_ list: Code) -> Bool { Set(list.parts.map { $0.parts[0] }).count <= 1 }

  private static func lists(in code: Code) -> [Code] { code.isChoice ? code.parts.dropFirst().flatMap(lists) : [code] }
  private static func sections(in code: Code) -> [Code] { lists(in: code).flatMap(\.parts) }
  private static func id(of section: Code) -> String? { if case .section(let id) = section.form { id } else { nil } }

  private static func conditions(in code: Code) -> Code {
    .array(code.isChoice ? [code.parts[0]] + code.parts.dropFirst().map(conditions) : [])
  }

  /// What to call a section that has no id of its own.
  private static func kind(of code: Code) -> String {
    guard case .object(_, let properties, _) = code.form else { return "content" }
    let kinds: [(need: Code.Need, name: String)] = [(.masonry, "masonry"), (.flow, "flow"), (.list, "list")]
    let scrolls = properties.contains { $0.name == "orthogonalScrollingBehavior" }
    return kinds.first { code.allNeeds.contains($0.need) }?.name ?? (scrolls ? "carousel" : "grid")
  }

  private static func parameters(for needs: Set<Code.Need>) -> [(declaration: String, argument: Code.Field)] {
    let all: [(needs: Set<Code.Need>, name: String, type: String, value: Code)] = [
      ([.masonry], "items", "[MasonryItem]", "masonryItems(sectionIndex)"),
      ([.flow], "sizes", "(CGSize) -> [CGSize]", "{ flowItemSizes(sectionIndex, $0) }"),
      ([.collectionView], "collectionView", "UICollectionView", "collectionView"),
      ([.environment, .traits], "environment", "any NSCollectionLayoutEnvironment", "environment"),
    ]
    return all.filter { !$0.needs.isDisjoint(with: needs) }.map { ("\($0.name): \($0.type)", .init($0.name, $0.value)) }
  }
}
