import Foundation

/// A shell that Galley can write a completion script for.
enum Shell: String, CaseIterable {
  case bash, zsh

  func completionScript(for root: Command) -> String {
    let paths = CommandPath(root: root).all
    return self == .bash ? Self.bashScript(paths) : Self.zshScript(paths)
  }

  // MARK: bash

  private static func bashScript(_ paths: [CommandPath]) -> String {
    let values: [String] = paths.flatMap { path in
      path.command.options.filter { $0.placeholder != nil }.map { option in
        let patterns = option.spellings.map { "\"\(path.name) \($0)\"" }.joined(separator: "|")
        return "    \(patterns)) \(bashOffer(option.kind)); return ;;"
      }
    }
    let words: [String] = paths.map { path in
      let command = path.command
      let options = ValueKind.choice((command.options + [.help]).map(\.long))
      let operands = command.subcommands.isEmpty ? command.operands.kind : .choice(command.subcommands.map(\.name))
      return
        "    \"\(path.name)\") if [[ $word == -* ]]; then \(bashOffer(options)); else \(bashOffer(operands)); fi ;;"
    }
    return """
      # bash completion for galley

      _galley_offer() {
        local match
        while IFS= read -r match; do COMPREPLY+=("$match"); done < <(compgen "$@" -- "$word")
      }

      _galley() {
        local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} command=galley index
        COMPREPLY=()
        # bash parts --option=value into three words.
        if [[ $word == = ]]; then word=; elif [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD-2]}; fi
        for ((index = 1; index < COMP_CWORD; index++)); do
          case "$command ${COMP_WORDS[index]}" in
            \(paths.dropFirst().map { "\"\($0.name)\"" }.joined(separator: "|"))) command+=" ${COMP_WORDS[index]}" ;;
            *) break ;;
          esac
        done
        case "$command $previous" in
      \(values.joined(separator: "\n"))
        esac
        case "$command" in
      \(words.joined(separator: "\n"))
        esac
      }

      complete -o filenames -F _galley galley

      """
  }

  private static func bashOffer(_ kind: ValueKind) -> String {
    switch kind {
    case .path: "_galley_offer -f"
    case .folder: "_galley_offer -d"
    case .choice(let names), .suggested(let names): "_galley_offer -W \(quoted(names.joined(separator: " ")))"
    case .text, .integer, .number: ":"
    }
  }

  // MARK: zsh

  private static func zshScript(_ paths: [CommandPath]) -> String {
    let functions: [String] = paths.map { path in
      "\(zshFunction(path))() {\n\(path.children.isEmpty ? zshArguments(path.command) : zshDispatch(path))\n}\n"
    }
    return """
      #compdef galley

      \(functions.joined(separator: "\n"))
      if [[ $funcstack[1] == _galley ]]; then _galley "$@"; else compdef _galley galley; fi

      """
  }

  private static func zshFunction(_ path: CommandPath) -> String {
    "_" + path.name.replacingOccurrences(of: " ", with: "_")
  }

  private static func zshDispatch(_ path: CommandPath) -> String {
    let entries: [String] = path.command.subcommands.map { "    " + quoted("\($0.name):\($0.summary)") }
    let cases: [String] = path.children.map { "    \($0.command.name)) \(zshFunction($0)) ;;" }
    return """
        local -a choices=(
      \(entries.joined(separator: "\n"))
        )
        if (( CURRENT == 2 )); then _describe command choices; return; fi
        shift words
        (( CURRENT-- ))
        case $words[1] in
      \(cases.joined(separator: "\n"))
        esac
      """
  }

  private static func zshArguments(_ command: Command) -> String {
    var specs: [String] = (command.options + [.help]).flatMap { option in
      let help = option.help.replacingOccurrences(of: "[", with: "\\[").replacingOccurrences(of: "]", with: "\\]")
      let value = option.placeholder == nil ? "" : ":\(option.name):\(zshAction(option.kind))"
      return option.spellings.map { spelling in
        let equals = spelling == option.long && option.placeholder != nil ? "=" : ""
        return (option.repetition == .once ? "" : "*") + "\(spelling)\(equals)[\(help)]\(value)"
      }
    }
    if command.operands.count.upperBound > 0 { specs.append("*:argument:\(zshAction(command.operands.kind))") }
    return (["  _arguments -S"] + specs.map(quoted)).joined(separator: " \\\n    ")
  }

  private static func zshAction(_ kind: ValueKind) -> String {
    switch kind {
    case .path: "_files"
    case .folder: "_files -/"
    case .choice(let names), .suggested(let names): "(\(names.joined(separator: " ")))"
    case .text, .integer, .number: " "
    }
  }

  private static func quoted(_ text: String) -> String { "'" + text.replacingOccurrences(of: "'", with: "'\\''") + "'" }
}
