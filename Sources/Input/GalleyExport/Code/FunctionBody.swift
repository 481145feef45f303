/// Writes the statements of a function: each constant and object gets a name before its first use.
struct FunctionBody {
  private(set) var lines: [String] = []
  private var indent: String
  private var names: Names
  /// What has a name in the current scope.
  private var declared: [Code: String] = [:]

  /// `names` are those that the function must not hide.
  init(indent: String, avoiding names: Names) { (self.indent, self.names) = (indent, names) }

  /// The opening lines of a method, with a parameter to a line if they do not fit on one.
  static func signature(_ head: String, _ parameters: [String], returning type: String) -> [String] {
    let line = "  \(head)(\(parameters.joined(separator: ", "))) -> \(type) {"
    guard line.count > Code.lineLength, let last = parameters.last else { return [line] }
    return ["  \(head)("] + parameters.dropLast().map { "    \($0)," } + ["    \(last)", "  ) -> \(type) {"]
  }

  mutating func add(_ line: String) { lines.append(indent + line) }

  mutating func addBlankLine() { lines.append("") }

  /// Adds one case of a `switch`.
  mutating func addCase(_ label: String, returning value: Code) {
    add(label)
    lines += value.lines(indent: indent + "  ", prefix: "return ")
  }

  mutating func add(_ prefix: String, _ code: Code) {
    let expression = declaring(code)
    // An object stays with the line that hands it on.
    if expression.parts.isEmpty, !code.isExpression, lines.last == "" { lines.removeLast() }
    lines += expression.lines(indent: indent, prefix: prefix)
  }

  /// Adds what `statement` writes for `code` or, for a choice that needs statements, for each of its branches.
  mutating func branch(_ code: Code, _ statement: (inout FunctionBody, Code) -> Void) {
    guard code.isBranching else { return statement(&self, code) }
    var choices: [(condition: Code, value: Code)] = []
    var rest = code
    while rest.isBranching {
      choices.append((declaring(rest.parts[0]), rest.parts[1]))
      rest = rest.parts[2]
    }
    var branches: [(condition: Code, lines: [String])] = choices.map { ($0.condition, scope($0.value, statement)) }
    var otherwise = scope(rest, statement)
    if let last = branches.last, last.lines.isEmpty {
      branches[branches.count - 1] = (last.condition.negated, otherwise)
      otherwise = []
    }
    for (index, branch) in branches.enumerated() {
      add("\(index == 0 ? "" : "} else ")if \(branch.condition.inline) {")
      lines += branch.lines
    }
    if !otherwise.isEmpty { lines += [indent + "} else {"] + otherwise }
    add("}")
  }

  /// Adds the statements that return `code`.
  mutating func finish(with code: Code) {
    branch(code) { body, value in
      let isPlainObject = if case .object(_, [], _) = value.form { true } else { false }
      let result = isPlainObject ? value.parts[0] : value
      _ = body.declaring(result)
      body.add(body.lines.isEmpty && !code.isBranching ? "" : "return ", result)
    }
  }

  /// Declares the constants and objects in `code`, and returns it with their names in their places.
  mutating func declaring(_ code: Code) -> Code {
    if let name = declared[code] { return "\(swift: name)" }
    let name: String
    switch code.form {
    case .constant(let wanted, let type):
      let value = declaring(code.parts[0])
      name = names.claim(wanted)
      add("let \(name)\(type.map { ": \($0)" } ?? "") = ", value)
    case .variable(let wanted, let type):
      name = names.claim(wanted)
      add("let \(name): \(type)")
      branch(code.parts[0]) { $0.add("\(name) = ", $1) }
      addBlankLine()
    case .object(let wanted, let assignments, let keyword):
      let value = declaring(code.parts[0])
      // What its properties hold comes first, so that the object's own lines stand together.
      let values: [Code] = code.parts.dropFirst().map { $0.isBranching ? $0 : declaring($0) }
      name = names.claim(wanted)
      add("\(keyword) \(name) = ", value)
      for (assignment, value) in zip(assignments, values) {
        branch(value) { body, value in
          if value != .unset { body.add("\(name).\(assignment) ", value) }
        }
      }
      addBlankLine()
    default:
      // What a group holds is made before the group's own size.
      for part in code.parts where !part.isExpression { _ = declaring(part) }
      return code.with(code.parts.map { declaring($0) })
    }
    declared[code] = name
    return "\(swift: name)"
  }

  /// The lines of one branch. What it declares is not seen outside it.
  private func scope(_ code: Code, _ statement: (inout FunctionBody, Code) -> Void) -> [String] {
    var inner = self
    (inner.indent, inner.lines) = (indent + "  ", [])
    inner.branch(code, statement)
    return inner.lines
  }
}
