// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "Galley",
  platforms: [.macOS(.v15)],
  products: [
    .executable(name: "galley", targets: ["GalleyCLI"]),
    .library(name: "GalleyKit", targets: ["GalleyKit"]),
    .library(name: "GalleyUIKit", targets: ["GalleyUIKit"]),
    .library(name: "GalleyTesting", targets: ["GalleyTesting"]),
  ],
  targets: [
    .target(name: "GalleyTestSupport", path: "Tests/GalleyTestSupport"),

    .target(name: "GalleyLayout"),
    .testTarget(name: "GalleyLayoutTests", dependencies: ["GalleyLayout"]),

    .target(name: "GalleyScene", dependencies: ["GalleyLayout"]),
    .testTarget(name: "GalleySceneTests", dependencies: ["GalleyScene"]),

    .target(name: "GalleySpec", dependencies: ["GalleyScene"]),
    .testTarget(name: "GalleySpecTests", dependencies: ["GalleySpec"]),

    .target(name: "GalleyRender", dependencies: ["GalleyScene"]),
    .testTarget(name: "GalleyRenderTests", dependencies: ["GalleyRender"]),

    .target(name: "CWebFiles", exclude: ["Web"]),
    .target(name: "GalleySnapshot", dependencies: ["GalleyRender", "CWebFiles"]),
    .testTarget(name: "GalleySnapshotTests", dependencies: ["GalleySnapshot"]),

    .target(name: "GalleyReview", dependencies: ["GalleyRender", "GalleySnapshot"]),
    .testTarget(name: "GalleyReviewTests", dependencies: ["GalleyReview"]),

    .target(name: "GalleyKit", dependencies: ["GalleySpec", "GalleyRender", "GalleySnapshot", "GalleyReview"]),
    .testTarget(name: "GalleyKitTests", dependencies: ["GalleyKit", "GalleyTestSupport"]),

    .executableTarget(name: "GalleyCLI", dependencies: ["GalleyKit"]),
    .testTarget(name: "GalleyCLITests", dependencies: ["GalleyCLI", "GalleyTestSupport"]),

    .target(name: "GalleyUIKit", dependencies: ["GalleyLayout"]),
    .testTarget(name: "GalleyUIKitTests", dependencies: ["GalleyUIKit"]),

    .target(name: "GalleyTesting", dependencies: ["GalleyKit", "GalleyUIKit"]),
    .testTarget(name: "GalleyTestingTests", dependencies: ["GalleyTesting"]),
  ]
)
