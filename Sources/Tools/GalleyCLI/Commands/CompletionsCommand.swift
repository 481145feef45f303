extension Command {
  static let completions: Command = Command(
    "completions", summary: "Print a completion script for bash or zsh.",
    details: "'make install' puts both where shells look for them.",
    operands: Operands("bash|zsh", count: 1...1, kind: .cases(of: Shell.self)),
    examples: ["galley completions bash > galley.bash"]
  ) { arguments, console in
    for shell in arguments.operands.compactMap(Shell.init(rawValue:)) {
      console.write(shell.completionScript(for: .galley))
    }
    return .success
  }
}
