import GalleyLayout
import GalleyRender
import GalleyScene
import GalleySupport
import GalleyTestSupport
import Testing

@testable import GalleySnapshot

struct BaselineFormatTests {
  /// Baselines like this one are in users' repositories. The file must never be edited, and must always be read.
  private let frozen: String

  init() throws { frozen = try Checkout.read("Tests/Output/GalleySnapshotTests/Fixtures/version-1.txt") }

  private func read(_ text: String) throws -> Baseline { try Baseline(parsing: Array(text.utf8)) }

  private func damage(_ bytes: some Sequence<UInt8>) -> Damage? {
    #expect(throws: Damage.self) { try Baseline(parsing: Array(bytes)) }
  }

  @Test func version1IsRead() throws {
    let baseline = try read(frozen)
    let (screen, section) = (baseline.screen, baseline.screen.sections[0])
    #expect(screen.size == Size(width: 393, height: 852) && screen.origin == Point(x: 0, y: -41))
    #expect(screen.values[key: .setting(.safeArea)] == "top 59, bottom 34")
    #expect(
      screen.bars.map(\.family) == [.bar(.statusBar)] && screen.bars[0].parts[0].attributes[key: .text] == "9:41")
    #expect(screen.views.map(\.shift) == [Point(x: 0, y: 100)])
    #expect(screen.sections.map(\.id) == ["widgets", nil] && section.views.map(\.index) == [0, 0, 1, 1500])
    let cell = section.views[1]
    #expect(cell.id == "first one" && cell.transform == .scale(0.8) && cell.alpha == 0.5)
    #expect(cell.frame == Rect(x: 10, y: 40, width: 68.33, height: 117.67))
    #expect(cell.content[key: .field("title")] == "Say \"hi\"\nto \\ and \u{202e}")
    #expect(cell.content[key: .field("odd: name")] == "Café: 9 ☕")
    #expect(section.views[2].transform == Transform(a: 0, b: 1, c: -1, d: 0, ty: 12.5))
    #expect(
      section.unlisted[1]
        == UnlistedViews(family: .supplementary("badge"), indices: 1000..<1007, digest: "2222222222222222"))
    #expect(screen.fonts[1] == FontUse(request: "SF Pro/400/italic", family: "SF Pro", digest: "2ef6d872b725ed03"))
    #expect(baseline.libraries[key: "Cairo"] == "1.16.0")
    #expect(baseline.picture == Baseline.Picture(digest: "5d781921fe06770f", scale: 1, renderer: "b27f722647f44e2c"))
  }

  @Test func version2IsReadAndWrittenAsItWas() throws {
    let text = try Checkout.read("Tests/Output/GalleySnapshotTests/Fixtures/version-2.txt")
    let screen = try read(text).screen
    #expect(try read(text).text == text)
    let keys: [ValueKey] = [
      .setting(.topInset), .piece(.item(path: [0, 1]), .width), .piece(.view(kind: "page.dots"), .zIndex),
      .customFrame(path: [], index: 2), .unknown("ofALaterRelease"),
    ]
    #expect(screen.sections[0].values.map(\.key) == keys && screen.sections[0].views[1].styledLike == 0)
    let carousel = try #require(screen.sections[0].scrolling)
    #expect(carousel.rests == [0, 393, 786] && carousel.poses.map(\.transform) == [.scale(0.875)])
    #expect(carousel.poses[0].view == ViewReference(section: 0, family: .cell, index: 0))
    #expect(screen.scrolling?.looks.map(\.view.family) == [.bar(.navigationBar), .supplementary("header")])
  }

  /// Baselines store these, so none may be renamed. New ones may come.
  @Test func theIdentifiersOfVersion2StayTheSame() {
    let settings = """
      device ios appearance direction textSize fontFamily tint background scroll safeArea contentInset margins \
      largeTitle selectedTab fullLength scrollDirection sectionSpacing insetsReference layout topInset leadingInset \
      bottomInset trailingInset groupSpacing orthogonalScrolling supplementariesFollowInsets \
      supplementaryInsetsReference cellDesign cellPadding cellSpacing columns spacing rowSpacing placement style \
      listAppearance headerMode footerMode separators separatorInsets headerTopPadding lineSpacing itemSpacing \
      alignment minimumScale maximumScale scaleSlope minimumAlpha maximumAlpha alphaSlope shift zIndexFollowsScale
      """
    let measures =
      "width height insets edgeSpacing axis fill itemSpacing anchor itemAnchor zIndex alignment offset extendsBoundary pinned"
    let items = "color design selected ratio width height span fittingSize"
    func words(_ text: String) -> [String] { text.split(separator: " ").map(String.init) }
    #expect(words(settings).filter { ValueKey.Setting(rawValue: $0) == nil }.isEmpty)
    #expect(words(measures).filter { ValueKey.Measure(rawValue: $0) == nil }.isEmpty)
    #expect(words(items).filter { ItemKey.Setting(rawValue: $0) == nil }.isEmpty)
  }

  /// Worked in Python from the constants in `Fingerprint`. If it changed, every baseline would fail.
  @Test func theDigestOfVersion1StaysTheSame() {
    var fingerprint = Fingerprint()
    fingerprint.add("Hi")
    fingerprint.add(Point(x: 0.1 + 0.2, y: -68.33))
    #expect(fingerprint.text == "54e02ba85270fa80")
  }

  @Test func aCheckoutOnWindowsDoesNoHarm() throws {
    #expect(try read("\u{feff}" + frozen.replacing("\n", with: "\r\n")) == read(frozen))
  }

  @Test func aCutAnywhereIsNamed() {
    for length in Array(0..<30) + stride(from: 30, to: frozen.utf8.count - 1, by: 37) {
      #expect(damage(frozen.utf8.prefix(length))?.reason.hasPrefix("is truncated") == true, "\(length) bytes")
    }
  }

  @Test func otherDamageIsNamedWithItsLine() throws {
    let cases: [(text: String, reason: String, line: Int?)] = [
      ("version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n", "Git LFS pointer", nil),
      (
        try frozen.editing("  top inset: 10\n", "<<<<<<< HEAD\n  top inset: 10\n=======\n>>>>>>> x\n"),
        "merge conflict", 12
      ),
      ("<<<<<<< HEAD\n" + frozen + "=======\n>>>>>>> x\n", "merge conflict", 1),
      (try frozen.editing("snapshot 1", "snapshot 3"), "from a newer Galley", 1),
      ("Dear reader\n", "not a baseline", 1),
      (try frozen.editing("at=0,393", "at=nan,393"), "'at' should be 2 numbers", 11),
      (try frozen.editing("index=1500", "index=1e300"), "'index' should be 1 number", 24),
      (try frozen.editing("  cell index", "  sell index"), "does not belong", 24),
    ]
    for (text, reason, line) in cases {
      let found = damage(text.utf8)
      #expect(found?.reason.contains(reason) == true && found?.line == line, "\(reason): \(String(describing: found))")
    }
  }

  @Test(arguments: [1, 2])
  func noChangeOfOneByteTraps(version: Int) throws {
    let text = try Checkout.read("Tests/Output/GalleySnapshotTests/Fixtures/version-\(version).txt")
    let (bytes, sound) = (Array(text.utf8), try read(text))
    var refused = 0
    for index in stride(from: 0, to: bytes.count, by: 7) {
      var changed = bytes
      changed[index] = Array("\"\\ :=-9\n".utf8)[index % 8]
      guard let baseline = try? Baseline(parsing: changed) else {
        refused += 1
        continue
      }
      _ = sound.screen.findings(since: baseline.screen)
    }
    #expect(refused > 50)
  }

  @Test(arguments: [
    "", " ", " a ", "a: b", "\"", "a\"b", "x=1", "\\n", "\n", "\r\n", "\u{0}", "\u{301}", "end", "=======", "👩‍👩‍👧",
  ])
  func anyTextSurvives(text: String) throws {
    var screen = try read(frozen).screen
    screen.format = Baseline.version
    screen.values = [Property(.property(text), text), Property(.piece(.view(kind: text), .width), text)]
    screen.sections[0].id = text
    screen.sections[0].views[1].id = text
    screen.sections[0].views[1].content = [Property(.field(text), text)]
    screen.sections[0].views[1].parts[0].name = text
    screen.sections[0].views[1].parts[0].attributes = [Property(.text, text)]
    #expect(try stored(screen) == screen)
  }
}
