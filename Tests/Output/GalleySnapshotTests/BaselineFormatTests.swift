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
    #expect(screen.values["safe area"] == "top 59, bottom 34")
    #expect(
      screen.layers.map(\.family) == [.layer("Status bar")] && screen.layers[0].parts[0].attributes["text"] == "9:41")
    #expect(screen.views.map(\.shift) == [Point(x: 0, y: 100)])
    #expect(screen.sections.map(\.id) == ["widgets", nil] && section.views.map(\.index) == [0, 0, 1, 1500])
    let cell = section.views[1]
    #expect(cell.id == "first one" && cell.transform == .scale(0.8) && cell.alpha == 0.5)
    #expect(cell.frame == Rect(x: 10, y: 40, width: 68.33, height: 117.67))
    #expect(
      cell.content["title text"] == "Say \"hi\"\nto \\ and \u{202e}" && cell.content["odd: name field"] == "Café: 9 ☕")
    #expect(section.views[2].transform == Transform(a: 0, b: 1, c: -1, d: 0, ty: 12.5))
    #expect(
      section.unlisted[1]
        == UnlistedViews(family: .supplementary("badge"), indices: 1000..<1007, digest: "2222222222222222"))
    #expect(screen.fonts[1] == FontUse(request: "SF Pro/400/italic", family: "SF Pro", digest: "2ef6d872b725ed03"))
    #expect(baseline.libraries["Cairo"] == "1.16.0")
    #expect(baseline.picture == Baseline.Picture(digest: "5d781921fe06770f", scale: 1, renderer: "b27f722647f44e2c"))
  }

  @Test func version1IsWrittenAsItWas() throws { #expect(try read(frozen).text == frozen) }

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
      (try frozen.editing("snapshot 1", "snapshot 2"), "from a newer Galley", 1),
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

  @Test func noChangeOfOneByteTraps() throws {
    let (bytes, sound) = (Array(frozen.utf8), try read(frozen))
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
    screen.values = [Property(text, text)]
    screen.sections[0].id = text
    screen.sections[0].views[1].id = text
    screen.sections[0].views[1].content = [Property(text, text)]
    screen.sections[0].views[1].parts[0].name = text
    screen.sections[0].views[1].parts[0].attributes = [Property("text", text)]
    #expect(try stored(screen) == screen)
  }
}
