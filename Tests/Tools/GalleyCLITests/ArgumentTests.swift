import GalleyTestSupport
import Testing

@testable import GalleyCLI

@Suite struct ArgumentTests {
  private static let draw = Command(
    "draw", summary: "Draws.", operands: Operands("SPEC...", count: 1...2),
    options: [
      Option.output("OUT", help: "Where.").required, Option("full", help: "All."), .set, .jobs, .appearance,
      Option.device.list, Option("scale", value: "N", kind: .number(0.5...4), help: "Pixels."),
    ]
  ) { _, _ in .success }
  private static let root = Command(
    "tool", summary: "Tests.", subcommands: [draw, Command("group", summary: "More.", subcommands: [draw])])

  private func parse(_ line: String) throws(UsageError) -> Request {
    try Request(parsing: line.split(separator: " ").map(String.init), root: Self.root)
  }

  @Test(
    arguments: [
      ("draw a -o x", ["a"], ["output": ["x"]]),
      ("group draw --output=x=y a b", ["a", "b"], ["output": ["x=y"]]),
      ("draw -o x --full -- --help -o", ["--help", "-o"], ["output": ["x"], "full": [""]]),
      ("draw a -o x --set a=1,2 --set=b=-2", ["a"], ["output": ["x"], "set": ["a=1,2", "b=-2"]]),
      ("draw a -o x --device a,b --device c,a", ["a"], ["output": ["x"], "device": ["a", "b", "c"]]),
      ("draw a -o x -j4 --appearance DARK", ["a"], ["output": ["x"], "jobs": ["4"], "appearance": ["dark"]]),
    ] as [(String, [String], [String: [String]])])
  func parses(line: String, operands: [String], given: [String: [String]]) throws {
    guard case .run(_, let arguments) = try parse(line) else { throw UsageError("not a run") }
    #expect(arguments.operands == operands)
    #expect(arguments.given == given)
  }

  @Test(arguments: [
    ("", "a command is missing: one of draw, group"),
    ("darw", "unknown command 'darw'; did you mean 'draw'?"),
    ("group paint", "unknown command 'paint'"),
    ("draw a -o x --ful", "unknown option '--ful'; did you mean '--full'?"),
    ("draw a -o x -full", "unknown option '-full'; did you mean '--full'?"),
    ("draw a -o x --full=yes", "--full takes no value"),
    ("draw a -o --full", "-o needs a value: OUT"),
    ("draw a --output=", "--output needs a path, not an empty word"),
    ("draw a", "-o OUT is missing"),
    ("draw -o x", "too few arguments: expected SPEC..."),
    ("draw a b c -o x", "unexpected argument 'c': expected only SPEC..."),
    ("draw a -o x -o y", "--output takes one value here, but is given both 'x' and 'y'"),
    ("draw a -o x -j 0", "--jobs is a whole number from 1 to 256, not '0'"),
    ("draw a -o x --scale nan", "--scale is a number from 0.5 to 4, not 'nan'"),
    ("draw a -o x --appearance drak", "--appearance is one of light, dark, not 'drak'; did you mean 'dark'?"),
  ])
  func refuses(line: String, message: String) {
    #expect(#expect(throws: UsageError.self) { try parse(line) }?.message == message)
  }

  @Test(arguments: ["group draw --help", "group draw a --nonsense -h", "help group draw"])
  func helpComesBeforeErrors(line: String) throws {
    guard case .help(let path) = try parse(line) else { throw UsageError("not help") }
    #expect(Help(path).text.contains("Usage: tool group draw SPEC... -o OUT [OPTIONS]\n"))
  }

  @Test func everyCommandHasHelpThatNamesItsOptions() throws {
    let folder = try TemporaryFolder()
    for path in CommandPath(root: .galley).all {
      let run = try folder.shell("\(path.name) --help")
      #expect(run.status == 0 && run.errors.isEmpty, "\(run)")
      let spellings = (path.command.options + [.help]).flatMap(\.spellings)
      #expect(Set(spellings).count == spellings.count, "\(path.name) has two options of one name")
      #expect(spellings.allSatisfy(run.output.contains), "\(run)")
    }
  }

  @Test func usageErrorsExitWithTwo() throws {
    let run = try TemporaryFolder().galley("devises")
    #expect(run.status == 2 && run.output.isEmpty)
    #expect(
      run.errors == """
        galley: error: unknown command 'devises'; did you mean 'devices'?
        Run 'galley --help' for usage.

        """)
  }
}
