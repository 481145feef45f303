import GalleyKit
import GalleySnapshot

extension Command {
  static let initialize: Command = Command(
    "init", summary: "Write a starter spec.",
    details: """
      PATH is a .yaml file or a folder, Specs unless it is given. Beside the spec goes the schema with which editors \
      complete it. No file is ever replaced. On a terminal, it offers to pin the fonts in use.
      """,
    operands: Operands("[PATH]", count: 0...1), options: [.template, .pinFonts, .noPinFonts],
    examples: ["galley init", "galley init Screens/feed.yaml --template masonry --pin-fonts"]
  ) { arguments, console in
    try startSpec(arguments, console: console)
    return .success
  }
}

extension Option {
  fileprivate static let template = Option(
    "template", short: "t", value: "NAME", kind: .cases(of: StarterTemplate.self), help: "The screen to start from.")
  fileprivate static let pinFonts = Option(
    "pin-fonts", help: "Copy the fonts in use into _fonts/, so that every machine measures alike. The spec may exist.")
  fileprivate static let noPinFonts = Option("no-pin-fonts", help: "Do not offer to pin the fonts.")
}

private func startSpec(_ arguments: Arguments, console: Console) throws {
  let pins = arguments.has(.pinFonts)
  guard !pins || !arguments.has(.noPinFonts) else {
    throw UsageError("--pin-fonts and --no-pin-fonts cannot both be given")
  }
  let starter = try StarterSpec(arguments.choice(.template) ?? .home, at: arguments.operands.first ?? "Specs")
  if pins && starter.exists {
    console.print("Kept \(starter.path)")
  } else {
    for file in try starter.write() { console.print("Wrote \(file)") }
  }

  let question = "Copy the fonts in use into \(starter.fontFolder), so that every machine measures alike?"
  let answer: Bool? = pins || arguments.has(.noPinFonts) ? pins : console.confirm(question)
  if answer == true {
    console.print("Pinned \(try starter.pinFonts(with: arguments.galley).count) font files in \(starter.fontFolder)")
  }
  let path = starter.path.shellWord
  console.print("\nDraw it:\n  galley render \(path) -o screen.png")
  if answer == nil {
    console.print("Pin its fonts, so that every machine measures alike:\n  galley init \(path) --pin-fonts")
  }
}
