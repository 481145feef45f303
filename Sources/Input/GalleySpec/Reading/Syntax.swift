/// How a value may be written. Messages, the JSON Schema and the reference page are all made from this.
indirect enum Syntax: Sendable {
  struct Key: Sendable {
    var name: String
    var syntax: Syntax
    var summary: String
    var isRequired = false
  }

  /// A kind of value that has its own entry in the reference.
  struct Term: Sendable {
    var name: String
    /// How a message describes it, if not by its syntax: "a ratio such as 1.5 or 16:9".
    var phrase: String?
    var summary: String
  }

  case flag
  case text
  case path
  case integer(ClosedRange<Int>)
  /// A number, or a sum written as text.
  case formula
  case choice([String])
  /// Text, with the names that an editor can offer.
  case suggested([String])
  case list(Syntax, count: Int? = nil)
  /// Known keys and, if it is open, any fields beside them.
  case record([Key], isOpen: Bool)
  /// A mapping from names of the user's choice.
  case names(Syntax)
  case either([Syntax])
  case term(Term, Syntax)
  /// A syntax that contains itself.
  case deferred(@Sendable () -> Syntax)
  case anything

  /// Whether `node` is of the right sort: a scalar, a list or a mapping.
  func admits(_ node: SpecNode) -> Bool {
    switch self {
    case .flag, .text, .path, .integer, .formula, .choice, .suggested: node.text != nil
    case .list: node.elements != nil
    case .record, .names: node.entries != nil
    case .either(let options): options.contains { $0.admits(node) }
    case .term(_, let syntax): syntax.admits(node)
    case .deferred(let syntax): syntax().admits(node)
    case .anything: true
    }
  }

  /// What a message says that a key takes.
  var phrase: String {
    switch self {
    case .flag: "true or false"
    case .text: "text"
    case .path: "a path"
    case .suggested: "a name"
    case .integer(let range) where range.count == 1: String(range.lowerBound)
    case .integer(let range): "a whole number from \(range.lowerBound.grouped) to \(range.upperBound.grouped)"
    case .formula: "a number"
    case .choice(let names): names.alternatives
    case .list(_, let count): count.map { "a list of \($0) values" } ?? "a list"
    case .record(let keys, _) where keys.count <= 6: "{\(keys.map(\.name).joined(separator: ", "))}"
    case .record, .names: "a mapping"
    case .either(let options): options.map(\.phrase).joined(separator: ", or ")
    case .term(let term, let syntax): term.phrase ?? syntax.phrase
    case .deferred(let syntax): syntax().phrase
    case .anything: "any value"
    }
  }
}
