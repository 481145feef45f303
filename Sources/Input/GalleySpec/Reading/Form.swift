import GalleyLayout

/// One kind of value in a spec: how it may be written, and how it is read. `Forms` holds them all.
struct Form<Value>: Sendable {
  var syntax: Syntax
  /// Picks out mappings that are this form's own, though their keys look like an adaptive value's.
  var claims: @Sendable (SpecNode) -> Bool = { _ in false }
  /// Reads a node that the syntax admits. An error with no position is reported at the node.
  var decode: @Sendable (SpecNode, Reader) throws -> Value
}

/// The table of everything that a spec can say.
enum Forms {}

/// A value is not what its key takes, and the form's own description says it best.
struct Mismatch: Error {}

extension Form {
  /// A form that reads one text.
  static func scalar(_ syntax: Syntax, _ parse: @escaping @Sendable (String) throws -> Value) -> Form {
    Form(syntax: syntax) { node, _ in try parse(node.text ?? "") }
  }

  /// A form that is looked up only when used, so that it can contain itself.
  static func deferred(_ form: @escaping @Sendable () -> Form) -> Form {
    Form(syntax: .deferred { form().syntax }, claims: { form().claims($0) }, decode: { try form().decode($0, $1) })
  }

  /// One of `options`, by its name in any letter case.
  static func choice(_ options: [(name: String, value: Value)]) -> Form where Value: Sendable {
    let names = options.map(\.name)
    return Form(syntax: .choice(names)) { node, reader in
      let typed = node.text ?? ""
      let name = Spelling.match(typed, among: names)
      if let option = options.first(where: { $0.name == name }) { return option.value }
      throw GalleyError("unknown value \(typed.quoted) for '\(reader.key)'\(Spelling.advice(for: typed, among: names))")
    }
  }

  func map<Other>(_ transform: @escaping @Sendable (Value) throws -> Other) -> Form<Other> {
    then { value, _, _ in try transform(value) }
  }

  /// Reads the value, then makes another from it.
  func then<Other>(_ transform: @escaping @Sendable (Value, SpecNode, Reader) throws -> Other) -> Form<Other> {
    Form<Other>(syntax: syntax, claims: claims) { try transform(decode($0, $1), $0, $1) }
  }

  /// The value with its position.
  var located: Form<(value: Value, position: FilePosition)> { then { value, node, _ in (value, node.position) } }

  /// Refuses the values for which `isValid` is false.
  func only(_ isValid: @escaping @Sendable (Value) -> Bool) -> Form {
    map { value in
      guard isValid(value) else { throw Mismatch() }
      return value
    }
  }

  /// This form for the nodes that it admits and that pass `test`, and `other` for the rest.
  func or(_ other: Form, if test: @escaping @Sendable (SpecNode) -> Bool = { _ in true }) -> Form {
    var options = [syntax]
    if case .either(let earlier) = syntax { options = earlier }
    return Form(syntax: .either(options + [other.syntax]), claims: { claims($0) || other.claims($0) }) { node, reader in
      guard syntax.admits(node), test(node) || !other.syntax.admits(node) else { return try other.decode(node, reader) }
      return try decode(node, reader)
    }
  }

  /// Gives the form an entry of its own in the reference and the schema.
  func named(_ name: String, phrase: String? = nil, _ summary: String) -> Form {
    Form(
      syntax: .term(Syntax.Term(name: name, phrase: phrase, summary: summary), syntax), claims: claims, decode: decode)
  }

  /// The form, with no mapping taken for an adaptive value.
  var claimingMappings: Form { Form(syntax: syntax, claims: { _ in true }, decode: decode) }

  /// A list of these. Elements that are `null` are left out.
  var list: Form<[Value]> {
    Form<[Value]>(syntax: .list(syntax)) { node, reader in (node.elements ?? []).compactMap { reader.read(self, $0) } }
  }

  /// A list of these, or one alone.
  var oneOrMore: Form<[Value]> { map { [$0] }.or(list) }

  /// A list of exactly `count` of these.
  func list(of count: Int) -> Form<[Value]> {
    Form<[Value]>(syntax: .list(syntax, count: count)) { node, reader in
      let elements = node.elements ?? []
      guard elements.count == count else {
        throw GalleyError("'\(reader.key)' takes a list of \(count) values, not of \(elements.count)")
      }
      return try elements.map { try reader.require(self, $0) }
    }
  }
}

extension Form where Value: CaseIterable & RawRepresentable<String> & Sendable {
  /// One of the enumeration's cases.
  static var cases: Form { choice(Value.allCases.map { ($0.rawValue, $0) }) }
}
