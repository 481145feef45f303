import Foundation
import GalleyLayout
import GalleyRender
import GalleyScene
import GalleySupport
import GalleyTestSupport
import Testing

@Suite struct FontTests {
  private func installed(_ name: String) throws -> [UInt8] {
    Array(try Data(contentsOf: URL(fileURLWithPath: try #require(renderer.systemFonts.path(of: name)))))
  }

  private func fileNames(_ layout: TextLayout) -> [String] {
    layout.spans.map { URL(fileURLWithPath: $0.face.path).deletingPathExtension().lastPathComponent }
  }

  @Test(arguments: [
    (100, false, "Inter-Thin"), (400, true, "Inter-Italic"), (600, false, "Inter-SemiBold"),
    (900, true, "Inter-BlackItalic"),
  ])
  func weightAndSlantChooseTheFile(weight: Int, isItalic: Bool, name: String) throws {
    var text = block("a", weight: weight)
    text.runs[0].font.isItalic = isItalic
    #expect(fileNames(try layout(text)) == [name])
  }

  @Test func anInstalledFamilyIsUnknownUntilItsFileIsNamed() throws {
    let folder = try TemporaryFolder()
    let font = FontFile(path: try folder.write(installed("NotoSansDisplay-Regular"), to: "Brand.ttf"))
    #expect(try layout(block("a", family: "Noto Sans Display")).missingFamilies == ["Noto Sans Display"])
    for name in ["Noto Sans Display", "noto sans display", "NotoSansDisplay-Regular"] {
      let text = try layout(block("a", size: 100, family: name), fonts: [font])
      #expect(fileNames(text) == ["Brand"])
      // The font's own ascent and descent are 1069 and 293 of 1000.
      #expect(abs(text.size.height - 136.2) < 0.01)
    }
  }

  @Test func pinnedFontsComeFirstAndAreEnough() throws {
    let folder = try TemporaryFolder()
    let fonts = try [("Inter-Regular", "Pinned"), ("NotoSansHebrew-Regular", "Hebrew")].map {
      FontFile(path: try folder.write(installed($0.0), to: "_fonts/\($0.1).otf"))
    }
    let pinned = try layout(block("aש"), fonts: fonts)
    #expect(fileNames(pinned) == ["Pinned", "Hebrew"])
    #expect(try pinned.size == layout(block("aש")).size)
    #expect(fileNames(try layout(block("a", weight: 700), fonts: fonts)) == ["Inter-Bold"])

    let bare = Renderer(systemFonts: SystemFonts(folders: []))
    #expect(try bare.typesetter(fonts: fonts).layout(block("aש"), maxWidth: .infinity) == pinned)
    #expect(try bare.typesetter(fonts: fonts).layout(block("東"), maxWidth: .infinity).missingCharacters == ["東"])
    #expect(failure { try bare.typesetter() }.contains("the font Inter is not installed"))
  }

  /// Apple's font cannot be installed here, so another is given its name, which has the same length.
  @Test func pinnedSanFranciscoStandsForTheSystemFont() throws {
    func utf16(_ text: String) -> [UInt8] { text.utf8.flatMap { [0, $0] } }
    var bytes = Data(try installed("NotoSansLao-Regular"))
    while let name = bytes.range(of: Data(utf16("Noto Sans Lao"))) {
      bytes.replaceSubrange(name, with: utf16("SF Pro Text  "))
    }
    let folder = try TemporaryFolder()
    let fonts = [FontFile(path: try folder.write(Array(bytes), to: "SF.otf"))]
    let (system, named) = (
      try layout(block("ກກ"), fonts: fonts), try layout(block("ກກ", family: "SF Pro Text"), fonts: fonts)
    )
    #expect(abs(system.size.width - (named.size.width - 2 * 0.026 * 17)) < 1e-6)
    #expect(abs(system.size.height - 20.287) < 0.001)
  }

  @Test func everyBrokenFileIsAnErrorAtItsLine() throws {
    let folder = try TemporaryFolder([
      "text.otf": "not a font", "web.woff2": "wOF2....", "lfs.otf": "version https://git-lfs.github.com/spec/v1",
    ])
    try folder.write(Array(installed("Inter-Regular").dropLast(5000)), to: "short.otf")
    let causes = [
      ("text.otf", "not an OpenType or TrueType font"), ("web.woff2", "web font"), ("lfs.otf", "Git LFS"),
      ("short.otf", "cut short"), ("gone.otf", "no such file"),
    ]
    let fonts = causes.enumerated().map {
      FontFile(path: folder.path($1.0), position: FilePosition(file: "a.yaml", line: $0 + 1, column: 3))
    }
    let messages = failure { try renderer.typesetter(fonts: fonts) }.split(separator: "\n")
    try #require(messages.count == causes.count)
    for (index, (name, cause)) in causes.enumerated() {
      #expect(messages[index].hasPrefix("a.yaml:\(index + 1):3: error: cannot read the font '\(name)'"))
      #expect(messages[index].contains(cause))
    }
  }

  @Test func aSceneListsItsFacesWithDigestsOfTheirFiles() throws {
    let faces = scene(100, 100, [try label(block("a ש a")), try label(block("b"))]).fontFaces
    #expect(faces.map(\.family) == ["Inter", "Noto Sans Hebrew"])
    #expect(try renderer.digest(of: faces[0]) == Digest(installed("Inter-Regular")).description)
  }

  /// `make threads` runs this with a hundred rounds.
  @Test func thirtyFontFilesOnEightThreadsGiveTheSameBytes() throws {
    let scripts = ["ب", "ש", "ก", "क", "ক", "த", "ქ", "Հ", "ሀ", "ක", "東", "😀"]
    @Sendable func draw(with renderer: Renderer) throws -> (files: Int, digests: [Digest]) {
      let typesetter = try renderer.typesetter()
      var blocks = scripts.map { block($0) }
      for index in 0..<18 {
        blocks.append(block("Agé\(index)", weight: 100 + index / 2 * 100))
        blocks[blocks.count - 1].runs[0].font.isItalic = index % 2 == 1
      }
      let nodes = blocks.enumerated().map { index, block -> Node in
        let origin = Point(x: Double(index % 3) * 60, y: Double(index / 3) * 22)
        return .text(TextNode("Label", layout: typesetter.layout(block, maxWidth: 60), origin: origin))
      }
      let picture = scene(180, 220, scale: 2, nodes)
      let digests = try OutputFormat.allCases.map { Digest(try renderer.data(picture, format: $0)) }
      return (Set(picture.fontFaces.map(\.path)).count, digests)
    }
    let expected = try draw(with: Renderer(threads: 1))
    #expect(expected.files == 30)
    for _ in 0..<testRounds {
      let shared = Renderer()
      #expect(onThreads(8) { try? draw(with: shared).digests } == Array(repeating: expected.digests, count: 8))
    }
  }
}
