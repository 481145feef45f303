import GalleyTestSupport
import Testing

/// Small specs that ask for a great deal of work.
@Suite struct ScreenLimitTests {
  private static let commands = [
    "check a.yaml", "compare a.yaml -o a.png", "review a.yaml -o page", "snapshot record a.yaml",
    "snapshot test a.yaml",
  ]

  private func spec(variants: Int, items: Int) -> String {
    """
    parameters: {p: 0}
    variants: {\((1...variants).map { "v\($0): {p: \($0)}" }.joined(separator: ", "))}
    snapshots: {devices: [\((300..<500).map { "{width: \($0), height: 600}" }.joined(separator: ", "))]}
    sections: [{items: \(items), list: plain}]
    """
  }

  @Test(arguments: commands) func everyCommandRefusesTooManyScreens(command: String) throws {
    let run = try TemporaryFolder(["a.yaml": spec(variants: 50, items: 1)]).shell("galley \(command)")
    #expect(
      run.status == 2 && run.errors.contains("a.yaml:1:1: error: it has more than the limit of 10000 screens"), "\(run)"
    )
  }

  @Test(arguments: commands) func everyCommandRefusesTooManyItemsInAll(command: String) throws {
    let run = try TemporaryFolder(["a.yaml": spec(variants: 1, items: 100_000)]).shell("galley \(command)")
    #expect(run.status == 2 && run.errors.contains("more than the limit of 20000000 items"), "\(run)")
  }

  /// The design has 1,000 parts. Either 4,000 cells are listed, or 4,000 show at once.
  @Test(arguments: [
    "items: [\(Array(repeating: "A", count: 4000).joined(separator: ", "))], list: plain",
    "items: 4000, flow: {itemSize: [2, 2], minimumLineSpacing: 0, minimumInteritemSpacing: 0}",
  ])
  func aLargeDesignCannotFillManyCells(section: String) throws {
    let parts = Array(repeating: "{text: \"{title}\"}", count: 999).joined(separator: ", ")
    let folder = try TemporaryFolder(["a.yaml": "cells: {c: {vstack: [\(parts)]}}\nsections: [{cell: c, \(section)}]"])
    let run = try folder.galley("render", "a.yaml", "-o", "a.png")
    #expect(run.status == 2 && run.errors.contains("the cells would have 4000000 parts in all"), "\(run)")
  }
}
