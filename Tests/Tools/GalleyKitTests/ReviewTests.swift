import GalleySupport
import GalleyTestSupport
import Testing

@testable import GalleyKit

private let grid = """
  parameters: {columns: 2, gap: 4}
  variants: {dense: {columns: 3}}
  sections: [{items: 2, masonry: {columns: $columns, spacing: $gap}}]

  """

private func screens(
  _ spec: String, for purpose: ScreenSelection.Purpose, _ choose: (inout ScreenSelection) -> Void = { _ in }
)
  throws -> [String]
{
  var selection = ScreenSelection([])
  choose(&selection)
  let document = try SpecDocument(text: spec)
  return try selection.requests(for: document, purpose: purpose).map { request in
    let labelled = try request.labelled(of: document)
    return "\(labelled.variant) \(labelled.screen.environment.device.name) \(labelled.screen.environment.appearance)"
  }
}

struct ReviewTests {
  @Test(
    arguments: [
      ("gap=4,8, 16", ["4", "8", "16"]), ("inset={top: 1, bottom: 2},[1, 2]", ["{top: 1, bottom: 2}", "[1, 2]"]),
      ("w=min(50%, 320),50%", ["min(50%, 320)", "50%"]), ("title='a, b',it's,c", ["'a, b'", "it's", "c"]),
      ("gap", nil), ("=4", nil), ("gap=", nil), ("gap=4,,8", nil),
    ] as [(String, [String]?)])
  func sweepsAreReadAtTheirOutermostCommas(text: String, values: [String]?) {
    #expect(ScreenSelection.Sweep(parsing: text)?.values == values)
  }

  @Test func sweepsMultiply() throws {
    let swept = try screens(grid, for: .sheet) {
      $0.sweeps = [.init("columns", values: ["1", "2"]), .init("gap", values: ["0", "8"])]
    }
    #expect(
      swept.map { $0.prefix(16) } == ["columns 1, gap 0", "columns 1, gap 8", "columns 2, gap 0", "columns 2, gap 8"])
  }

  @Test func aPageAddsSettingsOnlyWhereNoneAreNamed() throws {
    #expect(try screens(grid, for: .sheet) == ["default iphone-16 light", "dense iphone-16 light"])
    #expect(
      try screens(grid, for: .page) { ($0.variants, $0.appearances) = (["dense"], [.dark]) }
        == ["dense iphone-16 dark", "dense iphone-se dark", "dense iphone-17-pro-max dark"])
    #expect(
      try screens(grid + "snapshots: {devices: [ipad]}", for: .page) { $0.variants = ["default"] }
        == ["default ipad light", "default ipad dark"])
  }

  @Test func anyScreensGoOnASheet() throws {
    let folder = try TemporaryFolder()
    var sheet = ComparisonSheet(title: "Feed")
    sheet.add(try Spec(text: grid).screen(), label: "Today")
    sheet.add(try Spec(text: grid).screen(SpecOptions(variant: "dense")), label: "<Proposed>")
    try Galley().render(sheet, to: folder.path("sheet.svg"), format: .editableSVG)
    let svg = try folder.read("sheet.svg")
    #expect(svg.contains(">&lt;Proposed&gt;</text>") && svg.contains("columns 2 → 3</text>"))
    #expect(throws: GalleyError.self) { try Galley().render(ComparisonSheet(), to: folder.path("none.png")) }
  }

  @Test func aWatchFollowsIncludesRenamesErrorsAndNewSpecs() throws {
    let folder = try TemporaryFolder([
      "specs/a.yaml": "include: _tokens.yaml\nsections: [{items: 1, masonry: {columns: $columns}}]",
      "specs/_tokens.yaml": "parameters: {columns: 2}", "specs/b.yaml": grid,
    ])
    var rounds: [[String]] = []
    var watch = Watch(
      page: folder.path("index.html"), watcher: SpecWatcher(ScreenSelection([folder.path("specs")]), purpose: .sheet)
    ) { changed in
      rounds.append(changed.map { String($0.suffix(6)) }.sorted())
      for path in changed { _ = try Spec(path: path).screen() }
      return Watch.Round(diagnostics: [], page: PreviewPage(title: "Specs", files: []).html)
    }
    func save(_ text: String, to name: String) throws -> (page: String, status: String) {
      try FileGate().write(Array(text.utf8), to: folder.path("specs/\(name)"), as: .workingFile)
      watch.wait()
      _ = try watch.update()
      return (try folder.read("index.html"), try folder.read("galley-status.js"))
    }
    _ = try watch.update()
    let good = try save("parameters: {columns: 3}", to: "_tokens.yaml")
    let build = try #require(good.page.firstMatch(of: /data-build="(.+?)"/)?.1)
    #expect(good.status.contains(build) && good.status.contains("\"error\":null"))
    let bad = try save("parameters: {columns: many}", to: "_tokens.yaml")
    #expect(bad.page == good.page && bad.status.contains("error: "))
    #expect(try save(grid, to: "c.yaml").status == bad.status, "the error stays until it is mended")
    let mended = try save("parameters: {columns: 4}", to: "_tokens.yaml")
    #expect(mended.page != good.page && mended.status.contains("\"error\":null"))
    #expect(rounds == [["a.yaml", "b.yaml"], ["a.yaml"], ["a.yaml"], ["a.yaml", "c.yaml"], ["a.yaml", "c.yaml"]])
  }
}
