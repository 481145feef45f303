// swift-tools-version: 6.0
import PackageDescription

/// A C library of the system's, with the packages that provide it.
func system(_ name: String, pkgConfig: String, apt: String, brew: String) -> Target {
  .systemLibrary(
    name: name, path: "Sources/System/\(name)", pkgConfig: pkgConfig, providers: [.apt([apt]), .brew([brew])])
}

let package = Package(
  name: "Galley",
  platforms: [.macOS(.v15)],
  products: [
    .executable(name: "galley", targets: ["GalleyCLI"]),
    .library(name: "GalleyKit", targets: ["GalleyKit"]),
    .library(name: "GalleyUIKit", targets: ["GalleyUIKit", "GalleyCoreGraphics", "GalleyQuartzCore"]),
    .library(name: "GalleyTesting", targets: ["GalleyTesting"]),
  ],
  targets: [
    .target(name: "GalleyTestSupport", path: "Tests/GalleyTestSupport"),

    .target(name: "GalleyLayout"),
    .testTarget(name: "GalleyLayoutTests", dependencies: ["GalleyLayout"]),

    .target(name: "GalleyScene", dependencies: ["GalleyLayout"]),
    .testTarget(name: "GalleySceneTests", dependencies: ["GalleyScene"]),

    .systemLibrary(name: "CYaml", pkgConfig: "yaml-0.1", providers: [.apt(["libyaml-dev"]), .brew(["libyaml"])]),
    .target(name: "GalleySpec", dependencies: ["GalleyScene", "CYaml"]),
    .testTarget(name: "GalleySpecTests", dependencies: ["GalleySpec", "GalleyTestSupport"], exclude: ["Fixtures"]),

    system("CCairo", pkgConfig: "cairo-ft", apt: "libcairo2-dev", brew: "cairo"),
    system("CPango", pkgConfig: "pango", apt: "libpango1.0-dev", brew: "pango"),
    system("CHarfBuzz", pkgConfig: "harfbuzz", apt: "libharfbuzz-dev", brew: "harfbuzz"),
    system("CDeflate", pkgConfig: "libdeflate", apt: "libdeflate-dev", brew: "libdeflate"),
    system("CPNG", pkgConfig: "libpng", apt: "libpng-dev", brew: "libpng"),
    system("CJPEG", pkgConfig: "libjpeg", apt: "libjpeg-dev", brew: "jpeg-turbo"),
    system("CWebP", pkgConfig: "libwebp", apt: "libwebp-dev", brew: "webp"),
    system("CLittleCMS", pkgConfig: "lcms2", apt: "liblcms2-dev", brew: "little-cms2"),
    .target(name: "CFiles"),
    .target(name: "CPixels"),
    .target(name: "CText", dependencies: ["CCairo", "CPango"]),
    .target(name: "CCodecs", dependencies: ["CPixels", "CDeflate", "CPNG", "CJPEG", "CWebP", "CLittleCMS"]),
    .target(
      name: "GalleyRender",
      dependencies: ["GalleyScene", "CCairo", "CHarfBuzz", "CFiles", "CPixels", "CText", "CCodecs"]),
    .testTarget(name: "GalleyRenderTests", dependencies: ["GalleyRender", "GalleyTestSupport"], exclude: ["Fixtures"]),

    .target(name: "CWebFiles", exclude: ["Web"]),
    .target(name: "CCompare"),
    .target(name: "CDrawingSources"),
    .target(name: "GalleySnapshot", dependencies: ["GalleyRender", "CCompare", "CDrawingSources", "CWebFiles"]),
    .testTarget(
      name: "GalleySnapshotTests", dependencies: ["GalleySnapshot", "GalleySpec", "GalleyTestSupport"],
      exclude: ["Fixtures"]),

    .target(name: "GalleyReview", dependencies: ["GalleyRender", "GalleySnapshot", "CDeflate"]),
    .testTarget(name: "GalleyReviewTests", dependencies: ["GalleyReview", "GalleySpec", "GalleyTestSupport"]),

    .target(name: "GalleyKit", dependencies: ["GalleySpec", "GalleyRender", "GalleySnapshot", "GalleyReview"]),
    .testTarget(name: "GalleyKitTests", dependencies: ["GalleyKit", "GalleyTestSupport"]),

    .target(name: "CAllocator"),
    .executableTarget(name: "GalleyCLI", dependencies: ["GalleyKit", "CAllocator"]),
    .testTarget(name: "GalleyCLITests", dependencies: ["GalleyCLI", "GalleyTestSupport"]),

    .target(name: "GalleyUIKit", dependencies: ["GalleyLayout"]),
    .target(name: "GalleyCoreGraphics", dependencies: ["GalleyUIKit"]),
    .target(name: "GalleyQuartzCore", dependencies: ["GalleyUIKit"]),
    .testTarget(name: "GalleyUIKitTests", dependencies: ["GalleyUIKit"]),

    .target(name: "GalleyTesting", dependencies: ["GalleyKit", "GalleyUIKit"]),
    .testTarget(name: "GalleyTestingTests", dependencies: ["GalleyTesting", "GalleyTestSupport"]),
  ]
)
