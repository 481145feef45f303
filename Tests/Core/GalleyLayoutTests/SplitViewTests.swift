import GalleyLayout
import Testing

/// The widths and size classes are those of `ViewImageConfig` in github.com/pointfreeco/swift-snapshot-testing, and for
/// the mini those of hacknicity.medium.com, "How iPad Apps Adapt to the New 8.3-inch iPad Mini". The 13-inch Air has the
/// screen of the 12.9-inch Pro.
struct SplitViewTests {
  @Test(
    arguments: [
      ("ipad-air-13", 1024, .regular), ("ipad-air-13-third", 375, .compact), ("ipad-air-13-two-thirds", 639, .compact),
      ("ipad-air-13-landscape-third", 375, .compact), ("ipad-air-13-landscape-half", 678, .regular),
      ("ipad-air-13-landscape-two-thirds", 981, .regular), ("ipad-mini-landscape-third", 375, .compact),
      ("ipad-mini-landscape-two-thirds", 748, .regular), ("ipad-pro-11-2022-third", 320, .compact),
      ("ipad-pro-11-2022-two-thirds", 504, .compact), ("ipad-pro-11-2022-landscape-half", 592, .compact),
      ("ipad-pro-13-two-thirds", 1032 - 10 - 375, .compact),
    ] as [(String, Double, SizeClass)])
  func windowsHaveUIKitsWidthsAndSizeClasses(name: String, width: Double, sizeClass: SizeClass) throws {
    let device = try #require(Device(named: name))
    #expect(device.windowSize.width == width)
    #expect(device.horizontalSizeClass == sizeClass)
  }
}
