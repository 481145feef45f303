import Foundation

/// The text of `--help`.
struct Help {
  private static let width = 100
  private let path: CommandPath

  init(_ path: CommandPath) { self.path = path }

  var text: String {
    let command = path.command
    var blocks: [String] = [Self.wrapped(command.summary), "Usage: \(path.usage)"]
    blocks += (command.details?.components(separatedBy: "\n\n") ?? []).map { Self.wrapped($0) }
    if command.subcommands.isEmpty {
      blocks.append("Options:\n" + Self.table((command.options + [.help]).map { ($0.label, $0.explanation) }))
    } else {
      blocks.append("Commands:\n" + Self.table(command.subcommands.map { ($0.name, $0.summary) }))
      blocks.append("Options:\n" + Self.table([Option.help, .version].map { ($0.label, $0.explanation) }))
      blocks.append("Run '\(path.name) COMMAND --help' for a command's own options.")
    }
    if !command.examples.isEmpty { blocks.append((["Examples:"] + command.examples).joined(separator: "\n  ")) }
    return blocks.joined(separator: "\n\n") + "\n"
  }

  private static func table(_ rows: [(label: String, text: String)]) -> String {
    let indent = (rows.map(\.label.count).max() ?? 0) + 4
    return rows.map { "  \($0.label)".padded(to: indent) + wrapped($0.text, indent: indent) }.joined(separator: "\n")
  }

  private static func wrapped(_ text: String, indent: Int = 0) -> String {
    var lines: [String] = []
    for word in text.split(whereSeparator: \.isWhitespace) {
      if let last = lines.last, indent + last.count + 1 + word.count <= width {
        lines[lines.count - 1] += " \(word)"
      } else {
        lines.append(String(word))
      }
    }
    return lines.joined(separator: "\n" + "".padded(to: indent))
  }
}

extension CommandPath {
  /// `galley render SPEC... -o OUT [OPTIONS]`.
  var usage: String {
    guard command.subcommands.isEmpty else { return "\(name) COMMAND" }
    let required: [String] = command.options.filter(\.isRequired).map(\.usage)
    let others = command.options.allSatisfy(\.isRequired) ? "" : "[OPTIONS]"
    return ([name, command.operands.usage] + required + [others]).filter { !$0.isEmpty }.joined(separator: " ")
  }
}

extension Option {
  /// `-o OUT`.
  var usage: String { spellings[0] + valueLabel }

  /// `-o, --output OUT`.
  var label: String { spellings.joined(separator: ", ") + valueLabel }

  /// The help, and what the option accepts.
  var explanation: String {
    var sentences = [help]
    if case .choice(let names) = kind, placeholder?.contains("|") == false {
      sentences.append("\(repetition == .list ? "Any" : "One") of: \(names.joined(separator: ", ")).")
    }
    if repetition == .repeated { sentences.append("May be repeated.") }
    return sentences.joined(separator: " ")
  }

  private var valueLabel: String { placeholder.map { " \($0)" + (repetition == .list ? ",..." : "") } ?? "" }
}

extension String {
  /// The text with spaces after it, up to `width` characters.
  func padded(to width: Int) -> String { self + String(repeating: " ", count: Swift.max(0, width - count)) }
}
