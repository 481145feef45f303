import Foundation
import GalleyLayout
import GalleyScene
import GalleyTestSupport
import Testing

@testable import GalleySpec

@Suite struct FileTests {
  @Test func includesGiveTokensAndDesigns() throws {
    let folder = try TemporaryFolder([
      "spec.yaml": spec(
        section: "cell: card2, interGroupSpacing: $gap",
        top:
          "include: [_s/cells.yaml, _s/$theme.yaml]\nparameters: {theme: warm, radius: 9}\nvariants: {b: {theme: cool, gap: 1}}"
      ),
      "_s/cells.yaml": "include: tokens.yaml\ncells: {card2: {use: tile, cornerRadius: $radius}}",
      "_s/tokens.yaml": "parameters: {gap: 4, radius: 2}\ntint: black",
      "_s/warm.yaml": "include: tokens.yaml\ntint: systemRed", "_s/cool.yaml": "tint: systemTeal",
    ])
    let document = try SpecDocument(path: folder.path("spec.yaml"))
    let (warm, cool) = try (document.screen(), document.screen(SpecOptions(variant: "b")))
    #expect(warm.designs["card2"]?.style.cornerRadius == 9 && warm.name == "spec")
    #expect([warm, cool].map { $0.sectionLayouts[0].interGroupSpacing } == [4, 1])
    #expect([warm, cool].map(\.theme.tint) == [.system(.systemRed), .system(.systemTeal)])
    #expect(
      document.files.map(\.lastPathComponent) == ["cells.yaml", "cool.yaml", "tokens.yaml", "warm.yaml", "spec.yaml"])
  }

  @Test func aMissingPictureIsAwaitedInEachOfItsPlaces() throws {
    let folder = try TemporaryFolder([
      "a.yaml": "sections: [{items: _d/i.csv, masonry: {}}]", "_d/i.csv": "image\nz.png",
    ])
    let document = try SpecDocument(path: folder.path("a.yaml"))
    #expect(throws: GalleyError.self) { try document.screen() }
    #expect(document.files.count { $0.hasSuffix("/z.png") } == 2)
  }

  @Test(arguments: [
    ("include: _b.yml", "2:10: error: cannot find the include '_b.yml'; did you mean '_b.yaml'?"),
    ("include: _a.yaml", "the includes make a cycle: _a.yaml → _b.yaml → _a.yaml"),
    ("include: _c.yaml", "1:1: error: an included file cannot have the key 'sections'"),
    ("include: _p", "is a folder, not a file"), ("fonts: [gone.ttf]", "2:9: error: cannot find the font 'gone.ttf'"),
    ("layout: {boundaryItems: [{image: gone.png, cell: tile}]}", "2:34: error: cannot find the picture 'gone.png'"),
    ("layout: {boundaryItems: [{image: 'https://example.com/a.png', cell: tile}]}", "fetches nothing from a network"),
    ("fonts: pipe", "is a pipe, a socket or a device"),
  ])
  func refusesAtTheLineThatNamesTheFile(top: String, message: String) throws {
    let folder = try TemporaryFolder([
      "spec.yaml": "sections: []\n\(top)", "_a.yaml": "include: _b.yaml", "_b.yaml": "include: _a.yaml",
      "_c.yaml": "sections: []", "_p/a": "",
    ])
    #expect(mkfifo(folder.path("pipe"), 0o600) == 0)
    expectOne(messages { try folder.resolve() }, message)
  }

  @Test func aBrokenIncludeIsReportedWhereItIsNamedAndWhereItBreaks() throws {
    let folder = try TemporaryFolder(["spec.yaml": "sections: []\ninclude: _a.yaml", "_a.yaml": "\n\ncells: [}"])
    let found = messages { try folder.resolve() }
    #expect(found.map { $0.prefix(26) } == ["2:10: error: the include '", "3:9: error: invalid YAML: "])
  }

  @Test func pinnedFontsComeAfterNamedOnes() throws {
    let folder = try TemporaryFolder([
      "repo/.git/HEAD": "", "repo/Specs/spec.yaml": "sections: []\nfonts: _own", "repo/Specs/_own/a.otf": "",
      "repo/Specs/_fonts/b.TTF": "", "repo/_fonts/Family/c.ttf": "", "repo/_fonts/LICENSE": "", "_fonts/beyond.ttf": "",
    ])
    let fonts = try folder.resolve("repo/Specs/spec.yaml").screen.fonts
    #expect(fonts.map(\.path.lastPathComponent) == ["a.otf", "b.TTF", "c.ttf"])
    #expect(fonts.map { $0.position?.line } == [2, nil, nil])
  }

  @Test(arguments: [
    "items: ../../repo-other/a.csv", "items: link.csv", "items: linked/a.csv", "items: _pictures",
    "items: [{image: ../../repo-other/a.png}]", "items: [{image: ../.git/a.png}]",
  ])
  func readsOutsideTheProjectOnlyWhenAllowed(keys: String) throws {
    let folder = try TemporaryFolder([
      "repo/.git/a.png": "", "repo/Specs/spec.yaml": spec(section: keys), "repo/Specs/_pictures/b.png": "",
      "repo-other/a.csv": "title\nA", "repo-other/a.png": "",
    ])
    for (link, target) in [("link.csv", "a.csv"), ("linked", ""), ("_pictures/a.png", "a.png")] {
      try FileManager.default.createSymbolicLink(
        atPath: folder.path("repo/Specs/\(link)"), withDestinationPath: folder.path("repo-other/\(target)"))
    }
    expectOne(
      messages { try folder.resolve("repo/Specs/spec.yaml") }, "outside the spec's project; pass --allow-outside")
    #expect(messages { try folder.resolve("repo/Specs/spec.yaml", allowOutside: true) }.isEmpty)
  }

  @Test func theProjectIsTheRepositoryOrElseTheSpecsFolder() throws {
    let folder = try TemporaryFolder(["Specs/spec.yaml": spec(section: "items: ../a.csv"), "a.csv": "title\nA"])
    expectOne(messages { try folder.resolve("Specs/spec.yaml") }, "outside the spec's project")
    try folder.write("", to: ".git")
    #expect(try folder.resolve("Specs/spec.yaml").screen.titles == ["A"])
  }

  @Test func everyExampleIsReadWithoutAWarning() throws {
    let names = try FileManager.default.contentsOfDirectory(atPath: Checkout.path("Specs")).filter {
      $0.hasSuffix(".yaml")
    }
    #expect(names.count >= 10)
    for name in names {
      let document = try SpecDocument(path: Checkout.path("Specs/\(name)"))
      for variant in document.variantNames {
        #expect(messages { try document.resolve(SpecOptions(variant: variant)) } == [], "\(name)")
      }
    }
  }
}
