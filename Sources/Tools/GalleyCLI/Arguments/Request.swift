/// What a command line asks for.
enum Request {
  case help(CommandPath)
  case version
  case run(Command.Action, Arguments)

  init(parsing words: [String], root: Command) throws(UsageError) {
    var path = CommandPath(root: root)
    var rest = words[...]
    let startsWithHelp = rest.first == "help"
    if startsWithHelp { rest.removeFirst() }
    do {
      while !path.children.isEmpty, let word = rest.first, !word.hasPrefix("-") {
        path = try path.child(named: rest.removeFirst())
      }
      let beforeOperands = rest.prefix { $0 != "--" }
      if startsWithHelp || beforeOperands.contains(where: Option.help.spellings.contains) {
        self = .help(path)
      } else if beforeOperands.contains(Option.version.long) {
        self = .version
      } else if let action = path.command.action {
        self = .run(action, try Arguments(parsing: rest, for: path.command))
      } else {
        let names = path.command.subcommands.map(\.name).joined(separator: ", ")
        let place = rest.first.map { " before '\($0)'" } ?? ""
        throw UsageError("a command is missing\(place): one of \(names)")
      }
    } catch {
      var error = error as? UsageError ?? UsageError("\(error)")
      error.command = path.name
      throw error
    }
  }
}

extension CommandPath {
  fileprivate func child(named word: String) throws(UsageError) -> CommandPath {
    if let child = children.first(where: { $0.command.name == word }) { return child }
    throw UsageError("unknown command '\(word)'", typed: word, among: command.subcommands.map(\.name))
  }
}

extension Arguments {
  fileprivate init(parsing words: ArraySlice<String>, for command: Command) throws(UsageError) {
    self.init()
    var rest = words
    while let word = rest.popFirst() {
      if word == "--" {
        operands += rest
        break
      } else if word.hasPrefix("-"), word != "-" {
        try readOption(word, of: command, rest: &rest)
      } else {
        operands.append(word)
      }
    }
    try validateOperands(command.operands)
    for option in command.options where option.isRequired { _ = try required(option) }
  }

  private mutating func readOption(_ word: String, of command: Command, rest: inout ArraySlice<String>)
    throws(UsageError)
  {
    let (spelling, attached) = Self.split(word)
    guard let option = command.options.first(where: { $0.spellings.contains(spelling) }) else {
      // A long name after one dash is a slip for that name.
      let name = word.drop { $0 == "-" }.prefix { $0 != "=" }
      let shown = word.prefix { $0 != "=" }
      throw UsageError("unknown option '\(shown)'", typed: "--\(name)", among: (command.options + [.help]).map(\.long))
    }
    guard let placeholder = option.placeholder else {
      guard attached == nil else { throw UsageError("\(spelling) takes no value") }
      given[option.name] = [""]
      return
    }
    guard let value = attached ?? (rest.first?.hasPrefix("--") == false ? rest.popFirst() : nil) else {
      throw UsageError("\(spelling) needs a value: \(placeholder)")
    }
    let parts: [String] =
      option.repetition == .list
      ? value.split(separator: ",", omittingEmptySubsequences: false).map { String($0.drop { $0 == " " }) } : [value]
    for part in parts { try add(option.kind.validated(part, for: option.long), to: option) }
  }

  private mutating func add(_ value: String, to option: Option) throws(UsageError) {
    let earlier = values(option)
    if option.repetition != .repeated, earlier.contains(value) { return }
    if option.repetition == .once, let first = earlier.first {
      throw UsageError("\(option.long) takes one value here, but is given both '\(first)' and '\(value)'")
    }
    given[option.name] = earlier + [value]
  }

  /// Parts `--name=value`, `-o=value` and `-j4`.
  private static func split(_ word: String) -> (spelling: String, value: String?) {
    if !word.hasPrefix("--"), word.dropFirst(2).first?.isNumber == true {
      return (String(word.prefix(2)), String(word.dropFirst(2)))
    }
    guard let equals = word.firstIndex(of: "=") else { return (word, nil) }
    return (String(word[..<equals]), String(word[equals...].dropFirst()))
  }

  private mutating func validateOperands(_ expected: Operands) throws(UsageError) {
    guard operands.count >= expected.count.lowerBound else {
      throw UsageError("too few arguments: expected \(expected.usage)")
    }
    guard operands.count <= expected.count.upperBound else {
      let usage = expected.usage.isEmpty ? "" : ": expected only \(expected.usage)"
      throw UsageError("unexpected argument '\(operands[expected.count.upperBound])'\(usage)")
    }
    for index in operands.indices {
      operands[index] = try expected.kind.validated(operands[index], for: expected.usage)
    }
  }
}
