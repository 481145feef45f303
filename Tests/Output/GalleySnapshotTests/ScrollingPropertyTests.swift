import GalleyLayout
import GalleyRender
import GalleyScreen
import Testing

@testable import GalleySnapshot

private struct SeededNumbers: RandomNumberGenerator {
  var state: UInt64

  /// SplitMix64.
  mutating func next() -> UInt64 {
    state &+= 0x9e37_79b9_7f4a_7c15
    var mixed = (state ^ state >> 30) &* 0xbf58_476d_1ce4_e5b9
    mixed = (mixed ^ mixed >> 27) &* 0x94d0_49bb_1331_11eb
    return mixed ^ mixed >> 31
  }
}

/// A small screen with a feed and a carousel, in which most values show only once something has scrolled, and some
/// never do.
private struct RandomSpec {
  static let choices: [(name: String, values: [String])] = [
    ("direction", ["ltr", "rtl"]), ("axis", ["vertical", "horizontal"]),
    ("behavior", ["continuous", "paging", "groupPaging", "groupPagingCentered"]), ("cardLength", ["100%", "70%"]),
    ("minScale", ["0.5", "0.8", "1"]), ("scaleSlope", ["0.5", "1", "3"]), ("minAlpha", ["0", "0.4", "1"]),
    ("alphaSlope", ["1", "2", "4"]), ("shift", ["0", "3"]), ("endInset", ["0", "6"]), ("feedScale", ["0.7", "1"]),
    ("pinsHeader", ["true", "false"]), ("pinsFooter", ["true", "false"]), ("headerZ", ["1", "2"]),
    ("pinnedFill", ["'{pinnedBackground}'", "null"]), ("dots", ["shelf", "feed"]), ("lines", ["1", "2", "3"]),
    ("truncation", ["tail", "head", "middle"]), ("align", ["leading", "center"]), ("ink", ["'#111111'", "'#111113'"]),
    ("radius", ["0", "4"]), ("lateCard", ["One", "Two", "Many more words than fit"]),
    ("lateRow", ["One", "Two", "Many more words than fit"]), ("lateColor", ["'#ffcc00'", "'#ffcc02'"]),
    ("unseen", ["a", "b"]), ("feedCount", ["3", "4"]),
  ]

  var values: [String: String] = [:]

  init(using numbers: inout SeededNumbers) {
    for (name, options) in Self.choices { values[name] = options.randomElement(using: &numbers) }
  }

  private subscript(name: String) -> String { values[name] ?? "" }

  var text: String {
    let isVertical = self["axis"] == "vertical"
    func size(along: String, across: String) -> String {
      isVertical ? "width: \(across), height: \(along)" : "width: \(along), height: \(across)"
    }
    let whole = "subitems: [{width: 100%, height: 100%}]"
    let start = isVertical ? "top" : "leading"
    let end = isVertical ? "bottom" : "trailing"
    let rows = String(repeating: "{title: A}, ", count: Int(self["feedCount"]) ?? 0)
    return """
      device: {width: 48, height: 48, scale: 1}
      direction: \(self["direction"])
      layout: {scrollDirection: \(self["axis"])}
      cells:
        plain: {text: "{title}", size: 8, fill: "#ddeeff", lines: \(self["lines"]), truncation: \(self["truncation"]),
          align: \(self["align"])}
        late: {text: "{title}", size: 8, color: \(self["ink"]), fill: "{color}", cornerRadius: \(self["radius"])}
        head: {text: H, size: 8, fill: \(self["pinnedFill"])}
        dots: {pageDots: \(self["dots"])}
      sections:
        - id: feed
          cell: plain
          effect: {scale: {min: \(self["feedScale"])}}
          group: {\(size(along: "22", across: "100%")), \(whole)}
          boundaryItems:
            - {kind: header, cell: head, \(size(along: "10", across: "100%")), alignment: \(start),
              pinToVisibleBounds: \(self["pinsHeader"]), zIndex: \(self["headerZ"])}
          items: [\(rows){title: \(self["lateRow"]), subtitle: \(self["unseen"])}]
        - id: shelf
          cell: plain
          orthogonalScrolling: \(self["behavior"])
          contentInsets: {\(isVertical ? "trailing" : "bottom"): \(self["endInset"])}
          effect:
            scale: {min: \(self["minScale"]), slope: \(self["scaleSlope"])}
            alpha: {min: \(self["minAlpha"]), slope: \(self["alphaSlope"])}
            shift: \(self["shift"])
          group: {\(size(along: "30", across: self["cardLength"])), \(whole)}
          boundaryItems:
            - {kind: footer, cell: dots, \(size(along: "10", across: "100%")), alignment: \(end),
              pinToVisibleBounds: \(self["pinsFooter"])}
          items: [A, {title: \(self["lateCard"])}, {title: Z, cell: late, color: \(self["lateColor"])}]
      """
  }
}

struct ScrollingPropertyTests {
  /// Each eighth of a page of the screen, and of the carousel with the screen scrolled to it. It is worked out apart
  /// from the snapshot's own steps.
  private func positions(of screens: [any SolvedScreen]) -> [ScrollOffsets] {
    func eighths(upTo ends: [Double]) -> [Double] { Array(stride(from: 0, to: ends.max() ?? 0, by: 6)) + ends }
    let ends = screens.map(\.solution.scrollRange.upperBound)
    let carouselEnds = screens.compactMap { $0.solution.sections[1].carousel?.scrollRange.upperBound }
    return eighths(upTo: ends).map { ScrollOffsets(screen: $0) }
      + eighths(upTo: carouselEnds).map { ScrollOffsets(screen: ends[0], sections: [1: $0]) }
  }

  @Test(arguments: 0..<4 as Range<UInt64>)
  func aSnapshotPassesOnlyIfThePicturesAgreeAtEveryEighthOfAPage(seed: UInt64) throws {
    var numbers = SeededNumbers(state: seed)
    var passes = 0
    var caughtOutOfSight = 0
    for _ in 0..<40 {
      let old = RandomSpec(using: &numbers)
      let (name, options) = try #require(RandomSpec.choices.randomElement(using: &numbers))
      var new = old
      new.values[name] = options.filter { $0 != old.values[name] }.randomElement(using: &numbers)
      let screens = [try solve(old.text), try solve(new.text)]
      func picturesAgree(at offsets: ScrollOffsets) throws -> Bool {
        let pictures = try screens.map { try renderer.bitmap($0.scene(SceneOptions(), at: offsets)) }
        return pictures[0] == pictures[1]
      }

      let descriptions = try screens.map { try ScreenDescription($0, renderer: renderer) }
      #expect(try stored(descriptions[0]) == descriptions[0], "\(old.text)")
      guard descriptions[1].findings(since: descriptions[0]).isEmpty else {
        if try picturesAgree(at: ScrollOffsets()) { caughtOutOfSight += 1 }
        continue
      }
      passes += 1
      let missed = try positions(of: screens).first { try !picturesAgree(at: $0) }
      #expect(missed == nil, "\(name) → \(new.values[name] ?? "") passes in\n\(old.text)")
    }
    #expect(passes > 0 && caughtOutOfSight > 10, "the specs no longer try both outcomes")
  }
}
