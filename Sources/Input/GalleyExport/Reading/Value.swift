import GalleyLayout
import GalleySpec

/// A place in a spec that has been read without errors. What stands there can depend on the answers to conditions, so
/// it is looked up anew each time, and any method can leave a question open.
struct Value {
  let parameters: Parameters
  private let lookUp: () throws -> WrittenValue

  init(_ written: WrittenValue, parameters: Parameters) { self.init(parameters: parameters) { written } }

  private init(parameters: Parameters, lookUp: @escaping () throws -> WrittenValue) {
    self.parameters = parameters
    self.lookUp = lookUp
  }

  var conditions: Conditions { parameters.conditions }

  func branching(_ translate: () throws -> Code) throws -> Code { try conditions.branching(translate) }

  /// What is written here, or in the branch that applies if it is adaptive.
  func written() throws -> WrittenValue {
    let written = try lookUp()
    guard case .adaptive(let branches) = written else { return written }
    let branch = try branches.first { try $0.conditions.allSatisfy(holds) }
    return try Value(branch?.value ?? .absent, parameters: parameters).written()
  }

  /// The same, with a parameter's definition in its place. `reason` says why that parameter cannot be a property.
  func expanded(writingInBecause reason: String? = nil) throws -> WrittenValue {
    let written = try written()
    guard case .parameter(let name) = written else { return written }
    if let reason { parameters.writeIn(name, because: reason) }
    return try parameters.definition(of: name).expanded(writingInBecause: reason)
  }

  private func holds(_ condition: WrittenValue.Condition) throws -> Bool {
    guard case .compare(let measure, let comparison, _) = condition.trait, let bound = condition.bound else {
      return try conditions.holds(condition.trait)
    }
    let type: ValueType = measure == .textSize ? .textSize : .number
    let code = try Value(bound, parameters: parameters).code(type, or: .zero)
    return try conditions.holds(Trait.code(comparing: measure, comparison, code))
  }

  // MARK: Structure

  /// Whether there is a value, for a key whose presence changes what kind of thing is made.
  func isGiven() throws -> Bool {
    let isAbsent = { if case .absent = try expanded() { true } else { false } }
    guard try conditions.outcomes(of: isAbsent).contains(true) else { return true }
    if case .absent = try expanded(writingInBecause: "decides whether a key is there") { return false }
    return true
  }

  func isMapping() throws -> Bool {
    if case .parameter(let name) = try written(), parameters.isScalar(name) { return false }
    if case .mapping = try expanded() { return true }
    return false
  }

  func isList() throws -> Bool {
    try conditions.settling { if case .list = try expanded() { true } else { false } }
  }

  subscript(key: String) -> Value {
    Value(parameters: parameters) {
      guard try isMapping(), case .mapping(let mapping) = try expanded(writingInBecause: "is a mapping") else {
        return .absent
      }
      return mapping[key]
    }
  }

  /// The value under a key of a small mapping, such as insets. If that is a parameter, the key is one of its own.
  func member(_ key: String) -> Value {
    Value(parameters: parameters) {
      guard case .parameter(let name) = try written(),
        parameters.variants.allSatisfy({ if case .mapping = $0.definition(of: name) { true } else { false } })
      else { return try self[key].written() }
      let member = "\(name).\(key)"
      return parameters.variants.contains { $0.spelling(of: member) != nil } ? .parameter(member) : .absent
    }
  }

  /// Those of a list that are there.
  func elements() throws -> [Value] {
    guard case .list(let elements) = try expanded(writingInBecause: "is a list") else { return [] }
    return try elements.map { Value($0, parameters: parameters) }.filter { try $0.isGiven() }
  }

  /// The text, with the values of its parameters written in. As `arithmetic`, a parameter's sum is in brackets.
  func text(writingInBecause reason: String?, asArithmetic: Bool = false) throws -> String? {
    guard case .text(let pieces) = try expanded(writingInBecause: reason) else { return nil }
    let texts: [String] = try pieces.map { piece in
      switch piece {
      case .literal(let text): return text
      case .parameter(let name):
        let value = Value(.parameter(name), parameters: parameters)
        let text = try value.text(writingInBecause: reason, asArithmetic: asArithmetic) ?? ""
        return asArithmetic ? Formula.operand(text) : text
      }
    }
    return texts.joined()
  }

  /// One of a pair that is written as a list or as a mapping with these keys.
  func component(_ index: Int, of keys: [String]) throws -> Value {
    guard try isList() else { return member(keys[index]) }
    let elements = try elements()
    guard elements.count == keys.count else { throw Conditions.NoLayout() }
    return elements[index]
  }

  /// One edge of insets or of edge spacing, which are one value for all edges or a mapping.
  func edge(_ edge: Edge, or zero: Code = .zero, read: (Value) throws -> Code?) throws -> Code {
    try branching {
      guard try isMapping() else { return try read(self) ?? zero }
      let axis = edge == .top || edge == .bottom ? "vertical" : "horizontal"
      return try read(member(edge.rawValue)) ?? read(member(axis)) ?? zero
    }
  }
}
