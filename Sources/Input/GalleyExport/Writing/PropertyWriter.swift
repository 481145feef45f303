/// Writes what becomes of a spec's parameters and variants: properties, presets and the cases of `Variant`.
struct PropertyWriter {
  private let parameters: Parameters
  /// Those that the code reads, in the order written.
  private let properties: [Property]
  /// The variants that conditions tell apart, and the one that stands for all others. Empty if there is no need.
  private let cases: [Int]
  private var presets: [(name: String, value: Code)] = []
  /// All that is taken in the exported type so far.
  private(set) var names: Names

  init(_ parameters: Parameters, needs: Set<Code.Need>) {
    self.parameters = parameters
    let order = parameters.variants[0].parameterNames
    let places = Dictionary(zip(order, order.indices)) { first, _ in first }
    func place(_ name: String) -> (Int, String) { (places[String(name.prefix { $0 != "." })] ?? order.count, name) }
    let read = parameters.properties.filter { needs.contains(.property($0.key)) }
    properties = read.sorted { place($0.key) < place($1.key) }.map(\.value)
    let named = parameters.variants.indices.filter { needs.contains(.variant($0)) }
    cases = named.isEmpty ? [] : [0] + named
    names = Names(reserving: Parameters.reservedNames.union(properties.flatMap { [$0.identifier, $0.unwrappedName] }))

    for variant in parameters.variants.indices.dropFirst() {
      var changes: [Code.Field] = properties.filter { $0.values[variant] != $0.values[0] }
        .map { .init($0.identifier, $0.literal(in: variant)) }
      if named.contains(variant) { changes.insert(.init("variant", ".\(swift: caseName(variant))"), at: 0) }
      guard !changes.isEmpty else { continue }
      let wanted = Names.identifier(parameters.variants[variant].variant, fallback: "variant")
      presets.append((names.claim(wanted, orAdding: "Variant"), .call("Self", changes)))
    }
  }

  private func caseName(_ variant: Int) -> String { parameters.conditions.variantCases[variant] }

  var variantEnumeration: [String] {
    cases.isEmpty ? [] : ["  enum Variant {"] + cases.map { "    case \(caseName($0))" } + ["  }"]
  }

  var declarations: [String] {
    (cases.isEmpty ? [] : ["  var variant: Variant = .\(caseName(0))"]) + properties.flatMap(\.declaration)
  }

  /// Names the parameters that shape the layout and are not properties.
  var writtenInNotice: [String] {
    let reasons = parameters.findings.writtenIn.sorted { $0.key < $1.key }
    guard !reasons.isEmpty else { return [] }
    return ["  // These parameters cannot be properties, so their values are written into the code:"]
      + reasons.map { "  // - `\($0.key.commentText)` \($0.value)." }
  }

  var presetDeclarations: [String] {
    presets.flatMap { name, value -> [String] in
      let line = "  static var \(name): Self { \(value.inline) }"
      guard line.count > Code.lineLength else { return [line] }
      return ["  static var \(name): Self {"] + value.lines(indent: "    ") + ["  }"]
    }
  }
}

extension Property {
  /// On an optional, Swift would read `.none` as `nil`.
  fileprivate func literal(in variant: Int) -> Code {
    isOptional && values[variant] == ".none" ? ".some(.none)" : values[variant] ?? "nil"
  }

  fileprivate var declaration: [String] {
    var sentences: [String] = []
    if case .fraction = unit { sentences.append("A fraction: 1 stands for 100%.") }
    if case .argument(let function) = unit { sentences.append("The points in `\(function)()`.") }
    if isOptional { sentences.append("If it is `nil`, the spec's own rule applies.") }
    let comment = sentences.isEmpty ? [] : ["  /// " + sentences.joined(separator: " ")]

    let type = (isInteger ? "Int" : readAs.swiftName) + (isOptional ? "?" : "")
    let head = ["Int", "Bool"].contains(type) ? "var \(identifier)" : "var \(identifier): \(type)"
    return comment + (values[0] == nil ? ["  \(head)"] : literal(in: 0).lines(indent: "  ", prefix: "\(head) = "))
  }
}
