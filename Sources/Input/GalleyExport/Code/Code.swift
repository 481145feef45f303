/// A piece of Swift, as a tree.
///
/// Its shape does not depend on the numbers in it: an argument at its default is dropped only by `simplified`. So the
/// trees of two readings of a spec can be laid over one another, to see where they differ.
struct Code: Hashable {
  enum Form: Hashable {
    /// A `CGFloat`.
    case number(Double)
    case integer(Int)
    /// Swift as it is written, with a part between each two pieces.
    case text([String])
    /// A function, with a part for each argument.
    case call(String, [Slot])
    case array
    case sum, product, quotient
    /// A condition, and the values for when it holds and when it does not.
    case choice
    /// A value that gets a `let` of its own, under this name or one like it.
    case constant(String, type: String? = nil)
    /// Its part, which gets a `let` of this type only if it takes an `if` statement to choose.
    case variable(String, type: String)
    /// A constant whose further parts are assigned to its properties.
    case object(String, [Slot], keyword: String)
    /// A closure with these parameters, and a part for each line.
    case closure(String)
    /// The section with this id, which its part makes.
    case section(String?)
    /// All the sections, in order.
    case sections
  }

  /// An argument's label or a property's name, and the value that need not be written.
  struct Slot: Hashable {
    var name: String
    var usual: Code?
    /// How a property is assigned to.
    var operation = "="
    /// What is needed if the value is written.
    var needs: Set<Need> = []
  }

  /// What must be in scope, or in the file, for a piece to compile.
  enum Need: Hashable {
    case environment, collectionView, traits
    case masonry, flow, list, horizontalFrames, pixelFloor
    case parameter(String)
    case kind(String)
    case decoration(String)
    case ios(Int)
  }

  var form: Form
  var parts: [Code] = []
  var needs: Set<Need> = []

  init(_ form: Form, _ parts: [Code] = [], needs: Set<Need> = []) {
    (self.form, self.parts, self.needs) = (form, parts, needs)
  }

  var allNeeds: Set<Need> { parts.reduce(needs) { $0.union($1.allNeeds) } }

  /// Whether it can stand in a conditional expression: making it takes no statements that only one branch wants.
  var isExpression: Bool {
    switch form {
    case .object, .variable, .closure, .section, .sections: false
    default: parts.allSatisfy(\.isExpression)
    }
  }

  /// Whether it is a choice that takes an `if` statement.
  var isBranching: Bool { form == .choice && !isExpression }

  var number: Double? {
    switch form {
    case .number(let value): value
    case .integer(let value): Double(value)
    default: nil
    }
  }

  /// Whether the two differ in their parts alone.
  func matches(_ other: Code) -> Bool { form == other.form && parts.count == other.parts.count && needs == other.needs }

  func with(_ parts: [Code]) -> Code { Code(form, parts, needs: needs) }

  func needing(_ more: Need...) -> Code { Code(form, parts, needs: needs.union(more)) }
}

// MARK: Building

extension Code {
  /// An argument or a property, with its value.
  struct Field {
    let slot: Slot
    let value: Code

    init(_ name: String, _ value: Code, usual: Code? = nil, operation: String = "=", needs: Set<Need> = []) {
      (slot, self.value) = (Slot(name: name, usual: usual, operation: operation, needs: needs), value)
    }
  }

  static func number(_ value: Double) -> Code { Code(.number(value.tidied)) }
  static func integer(_ value: Int) -> Code { Code(.integer(value)) }
  static func array(_ elements: [Code]) -> Code { Code(.array, elements) }
  static func flag(_ value: Bool) -> Code { value ? "true" : "false" }
  static func member(_ value: some RawRepresentable<String>) -> Code { Code(.text([".\(value.rawValue)"])) }

  static func call(_ name: String, _ arguments: Field...) -> Code { call(name, arguments) }

  static func call(_ name: String, _ arguments: [Field]) -> Code {
    Code(.call(name, arguments.map(\.slot)), arguments.map(\.value))
  }

  /// A call with arguments that have no labels.
  static func call(_ name: String, of values: Code...) -> Code {
    Code(.call(name, values.map { _ in Slot(name: "") }), values)
  }

  static func object(_ name: String, _ value: Code, _ properties: [Field], keyword: String = "let") -> Code {
    Code(.object(name, properties.map(\.slot), keyword: keyword), [value] + properties.map(\.value))
  }

  func named(_ name: String, type: String? = nil) -> Code { Code(.constant(name, type: type), [self]) }

  static func + (a: Code, b: Code) -> Code { Code(.sum, [a, b]) }
  static func - (a: Code, b: Code) -> Code { a + .number(-1) * b }
  static func * (a: Code, b: Code) -> Code { Code(.product, [a, b]) }
  static func / (a: Code, b: Code) -> Code { Code(.quotient, [a, b]) }
}

/// A string literal is Swift as it is written; code that is interpolated into it becomes its parts.
extension Code: ExpressibleByStringInterpolation {
  struct StringInterpolation: StringInterpolationProtocol {
    var pieces = [""]
    var parts: [Code] = []

    init(literalCapacity: Int, interpolationCount: Int) {}

    mutating func appendLiteral(_ literal: String) { pieces[pieces.count - 1] += literal }

    mutating func appendInterpolation(swift text: String) { appendLiteral(text) }

    mutating func appendInterpolation(_ code: Code) {
      parts.append(code)
      pieces.append("")
    }
  }

  init(stringLiteral text: String) { self.init(.text([text])) }

  init(stringInterpolation: StringInterpolation) {
    self.init(.text(stringInterpolation.pieces), stringInterpolation.parts)
  }
}

extension Double {
  private static let denominators: [Int] = [1, 10, 100, 1000, 10_000, 1_000_000] + Array(3...999)

  /// The number as a quotient of small whole numbers, if it is one but for the error of floating-point sums.
  var asFraction: (numerator: Double, denominator: Double)? {
    for denominator in Self.denominators.lazy.map(Double.init) {
      let numerator = (self * denominator).rounded()
      if abs(numerator / denominator - self) < 1e-11 { return (numerator, denominator) }
    }
    return nil
  }

  /// The number without the error of floating-point sums.
  var tidied: Double { asFraction.map { $0.numerator / $0.denominator + 0 } ?? self }
}
