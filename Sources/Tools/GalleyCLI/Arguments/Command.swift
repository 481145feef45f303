/// What the process tells its caller.
enum ExitStatus: Int32, Sendable {
  /// Done, or equal.
  case success = 0
  /// A difference, a missing baseline, or warnings under `--strict`.
  case difference = 1
  /// Bad input or usage.
  case badInput = 2
}

/// One row of the table from which parsing, help, completions and the reference page derive.
struct Command: Sendable {
  /// Does a command's work. Whatever it throws is reported, and gives `ExitStatus.badInput`.
  typealias Action = @Sendable (Arguments, Console) throws -> ExitStatus

  let name: String
  /// One sentence, for the list of commands.
  let summary: String
  /// Further paragraphs, for the command's own help.
  let details: String?
  let operands: Operands
  let options: [Option]
  /// Whole command lines, each starting with `galley`.
  let examples: [String]
  let subcommands: [Command]
  let action: Action?

  init(
    _ name: String, summary: String, details: String? = nil, operands: Operands = .none, options: [Option] = [],
    examples: [String] = [], run action: @escaping Action
  ) {
    (self.name, self.summary, self.details, self.operands) = (name, summary, details, operands)
    (self.options, self.examples, self.subcommands, self.action) = (options, examples, [], action)
  }

  /// A command that only groups others.
  init(_ name: String, summary: String, details: String? = nil, subcommands: [Command]) {
    (self.name, self.summary, self.details, self.operands) = (name, summary, details, .none)
    (self.options, self.examples, self.subcommands, self.action) = ([], [], subcommands, nil)
  }
}

/// The words of a command line that are not options.
struct Operands: Sendable {
  /// How help writes them: `SPEC...`, `A.png B.png`.
  let usage: String
  let count: ClosedRange<Int>
  let kind: ValueKind

  init(_ usage: String, count: ClosedRange<Int>, kind: ValueKind = .path) {
    (self.usage, self.count, self.kind) = (usage, count, kind)
  }

  static let none = Operands("", count: 0...0, kind: .text)
  static let spec = Operands("SPEC", count: 1...1)
  /// At least one spec or folder of specs.
  static let specs = Operands("SPEC...", count: 1...Int.max)
  static let optionalSpecs = Operands("[SPEC...]", count: 0...Int.max)
}

/// A command with the commands that lead to it.
struct CommandPath: Sendable {
  /// As it is typed: `galley snapshot test`.
  let name: String
  let command: Command

  init(root: Command) { (name, command) = (root.name, root) }

  private init(name: String, command: Command) { (self.name, self.command) = (name, command) }

  var children: [CommandPath] { command.subcommands.map { CommandPath(name: "\(name) \($0.name)", command: $0) } }

  /// This command and all below it, parents first.
  var all: [CommandPath] { [self] + children.flatMap(\.all) }
}
