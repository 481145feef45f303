import GalleyTestSupport
import GalleyTesting
import Testing

/// Each founding screen, written as an app would write it, against the frames of its spec.
///
/// A spec's masonry snaps its edges to pixels, which `discover` and `pinboard` leave to the screen, so theirs may be a
/// pixel off.
struct FoundingScreenTests {
  private static let galley = Galley()
  private static let devices: [Device] = [.iPhone16, .iPhoneSE]

  @Test(arguments: devices, ["default", "swiping", "dense"])
  func discover(device: Device, variant: String) throws {
    let (spec, expected) = try load("discover", variant: variant, on: device)
    var snapshot = DiscoverLayout.Snapshot()
    snapshot.appendSections([.carousel, .widgets, .pinterest])
    for (section, content) in zip(snapshot.sectionIdentifiers, expected.sections) {
      let pictures = content.items.enumerated().map {
        DiscoverLayout.Picture(name: "\(section) \($0)", ratio: $1.ratio ?? 1)
      }
      snapshot.appendItems(pictures, toSection: section)
    }
    let (columns, spacing): (Int, CGFloat) = variant == "dense" ? (3, 6) : (2, 10)
    let screen = Screen(
      DiscoverLayout.make(for: snapshot, columns: columns, spacing: spacing), items: .snapshot(snapshot),
      device: device,
      sectionScroll: variant == "swiping" ? [0: 196.5] : [:], spec: spec)
    try expectSameFrames(screen, expected, within: 1 / device.scale)
  }

  @Test(arguments: devices, [TextSize.large, .extraExtraLarge])
  func masonry(device: Device, textSize: TextSize) throws {
    let spec = try Spec(path: Checkout.path("Specs/masonry.yaml"))
    let expected = try spec.screen(SpecOptions(device: device, textSize: textSize))
    let stories = expected.sections[0].items.map {
      MasonryLayout.Story(title: $0.fields["title"] ?? "", description: $0.fields["description"] ?? "")
    }
    try expectSameFrames(
      Screen(MasonryLayout.make(for: stories), device: device, textSize: textSize, spec: spec), expected)
  }

  @Test(arguments: devices + [.iPadPro13])
  func storefront(device: Device) throws {
    let (spec, expected) = try load("storefront", on: device)
    try expectSameFrames(Screen(StorefrontLayout.make(), device: device, spec: spec), expected)
  }

  @Test(arguments: devices, ["default", "pushed", "rtl"])
  func breeds(device: Device, variant: String) throws {
    let (spec, expected) = try load("breeds", variant: variant, on: device)
    let screen = Screen(
      BreedsLayout.carousels(), device: device, direction: expected.environment.direction,
      scroll: variant == "pushed" ? 196 : 0,
      spec: spec)
    try expectSameFrames(screen, expected)
  }

  @Test func breedsAsAList() throws {
    let (spec, expected) = try load("breeds", variant: "list", on: .iPhone16)
    try expectSameFrames(Screen(BreedsLayout.list(), spec: spec, variant: "list"), expected)
  }

  @Test(arguments: devices, ["default", "shortest"])
  func pinboard(device: Device, variant: String) throws {
    final class Heights: PinboardLayoutDelegate {
      var heights: [Double] = []
      func collectionView(_ collectionView: UICollectionView, heightForPinAt indexPath: IndexPath) -> CGFloat {
        heights[indexPath.item]
      }
    }
    let (spec, expected) = try load("pinboard", variant: variant, on: device)
    func makeScreen() -> Screen {
      let (layout, delegate) = (PinboardLayout(), Heights())
      delegate.heights = expected.sections[0].items.compactMap(\.size.height)
      (layout.delegate, layout.fillsShortestColumn) = (delegate, variant == "shortest")
      return withExtendedLifetime(delegate) { Screen(layout, device: device, spec: spec) }
    }
    try expectSameFrames(makeScreen(), expected, within: 1 / device.scale)
  }

  private func load(_ name: String, variant: String? = nil, on device: Device) throws -> (Spec, Screen) {
    let spec = try Spec(path: Checkout.path("Specs/\(name).yaml"))
    return (spec, try spec.screen(SpecOptions(device: device, variant: variant)))
  }

  /// Compares every frame in the content, and where each view in sight is drawn.
  private func expectSameFrames(
    _ screen: Screen, _ specScreen: Screen, within tolerance: Double = 0,
    sourceLocation: SourceLocation = #_sourceLocation
  ) throws {
    let (actual, expected) = (try Self.galley.solve(screen), try Self.galley.solve(specScreen))
    func compare(_ actual: [Element], _ expected: [Element], by frame: (Element) -> Rect) {
      #expect(actual.map(\.id) == expected.map(\.id), sourceLocation: sourceLocation)
      let wrong = zip(actual, expected).filter { pair in
        let (a, b) = (frame(pair.0), frame(pair.1))
        return [a.x - b.x, a.y - b.y, a.width - b.width, a.height - b.height].contains { abs($0) > tolerance + 1e-6 }
      }
      #expect(wrong.map { "\($0.id): \(frame($0)), not \(frame($1))" } == [], sourceLocation: sourceLocation)
    }
    #expect(expected.elements().count >= 10, sourceLocation: sourceLocation)
    compare(actual.elements(), expected.elements(), by: \.frame)
    func shown(_ solved: any SolvedScreen) -> [Element] {
      solved.elements().filter { $0.alpha > 0 && $0.screenFrame.intersects(solved.viewport.frame) }
    }
    compare(shown(actual), shown(expected), by: \.screenFrame)
    #expect(
      abs(actual.solution.contentSize.height - expected.solution.contentSize.height) <= 1 / screen.environment.scale,
      sourceLocation: sourceLocation)
  }
}
