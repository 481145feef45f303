import Foundation
import GalleyKit
import GalleyTestSupport
import Testing

struct LayoutTestPackageTests {
  private static let layout = "import UIKit\nfinal class Tags: UICollectionViewFlowLayout {}\n"
  private let remote = GalleyDependency.repository(url: "https://example.com/tools/galley.git", branch: "main")

  private func warnings(for code: String) throws -> [String] {
    let folder = try TemporaryFolder(["A.swift": code])
    return try LayoutTestPackage(paths: [folder.path("A.swift")]).warnings.map {
      "\($0.position?.line ?? 0):\($0.position?.column ?? 0) \($0.message)"
    }
  }

  private func testedExpressions(in code: String) throws -> [String] {
    let folder = try TemporaryFolder(["A.swift": code])
    _ = try LayoutTestPackage(paths: [folder.path("A.swift")]).write(to: folder.path("P"), galley: remote)
    return try folder.read("P/Tests/LayoutTests/LayoutTests.swift").matches(of: /Screen\((.*), items/).map {
      String($0.1)
    }
  }

  @Test(arguments: [
    ("class A {\r\n  @objc func f() {}\r\n  @objc func g() {}\r\n}", "2:3 @objc needs Objective-C"),
    ("let s = #selector(f)", "1:9 #selector needs"),
    ("final class Feed: UICollectionViewController {}", "1:19 UICollectionViewController is a view controller"),
    ("let label = UILabel()", "1:13 UILabel is not part"),
    ("@testable import SnapKit", "1:11 the test package has no module SnapKit"),
    ("import UIKit.UIView", "1:1 the test package has no module UIKit.UIView"),
    ("extension A {\n  override func prepare() {}\n}", "2:3 an override in an extension"),
    ("#if os(iOS)\n@objc class A {}\n#endif", "1:1 code under `#if os(iOS)` is left out"),
    ("#if DEBUG\n#elseif targetEnvironment(simulator)\n#endif", "2:1 code under `#if targetEnvironment(simulator)`"),
    ("func f() { if #available(iOS 16, *) {} }", "1:15 #available takes Linux for the newest"),
    ("@MainActor\nclass A: B {\n  override func prepare() {}\n}", "1:1 a layout's overrides are not on the main actor"),
  ])
  func namesWhatCannotWork(code: String, start: String) throws {
    let found = try warnings(for: code)
    #expect(found.map { $0.hasPrefix(start) } == [true], "\(found)")
  }

  @Test(arguments: [
    "// @objc\n/* /* nested */ UIViewController */ let a = \"#selector \\\" @objc\"", "let a = \"\"\"\n@objc\n\"\"\"",
    "import UIKit\nimport CoreGraphics\nimport struct Foundation.IndexPath", "#if os(iOS) || os(Linux)\n#endif",
    "#if !os(tvOS)\n#endif", "#if canImport(ObjectiveC)\n@objc class A {}\n#endif",
    "extension A {\n  class B: C {\n    override func f() {}\n  }\n}", "let text = \"unfinished",
    "@preconcurrency @MainActor\nclass A: B {\n  override func prepare() {}\n}",
  ])
  func isQuietAboutTheRest(code: String) throws { #expect(try warnings(for: code) == []) }

  @Test func findsTheLayoutsThatNeedNoArguments() throws {
    let code = """
      enum Feed {
        static func make(columns: Int = 2,
                         size: CGSize = CGSize(width: 1, height: 2)) -> UICollectionViewLayout { fatalError() }
        static func make(for items: [Int]) -> UICollectionViewLayout { fatalError() }
        private static func hidden() -> UICollectionViewLayout { fatalError() }
        static var row: NSCollectionLayoutSection { fatalError() }
        func member() -> UICollectionViewLayout { fatalError() }
        final class Grid: UICollectionViewLayout
        {
          init(columns: Int = 2) { super.init() }
        }
      }
      class Needy: UICollectionViewLayout {
        init(columns: Int) { super.init() }
        required init?(coder: NSCoder) { nil }
      }
      class Spaced: UICollectionViewFlowLayout {
        override func prepare() { sectionInset = .init(top: 1, left: 1, bottom: 1, right: 1) }
      }
      struct Shop {
        var gap: CGFloat = 8
        func makeLayout() -> UICollectionViewCompositionalLayout { fatalError() }
      }
      struct Store {
        let gap: CGFloat
        func makeLayout() -> UICollectionViewLayout { fatalError() }
      }
      func makeList() -> UICollectionViewCompositionalLayout {
        let layout: UICollectionViewLayout = Needy(columns: 1)
      }
      """
    let expected = [
      "Feed.make()", "UICollectionViewCompositionalLayout(section: Feed.row)", "Feed.Grid()", "Spaced()",
      "Shop().makeLayout()", "makeList()",
    ]
    #expect(try testedExpressions(in: code) == expected)
    #expect(try testedExpressions(in: "let a = 1") == ["UICollectionViewFlowLayout()"])
  }

  @Test func linksAFoldersFilesAndLeavesOutWhatCannotCompile() throws {
    let folder = try TemporaryFolder([
      "My App/A/Tags.swift": Self.layout, "My App/B/Tags.swift": "let gap = 8", "My App/Notes.txt": "",
      "My App/Feed.swift": "class Feed: UIViewController {}",
    ])
    let package = try LayoutTestPackage(paths: [folder.path("My App"), folder.path("My App/A/Tags.swift")])
    #expect(package.warnings.map { $0.message.hasPrefix("left out: UIViewController") } == [true])
    _ = try package.write(to: folder.path("P"), galley: remote)
    #expect(folder.files(in: "P/Sources/AppLayouts") == ["GalleySupport.swift", "Tags-2.swift", "Tags.swift"])
    let link = try FileManager.default.destinationOfSymbolicLink(atPath: folder.path("P/Sources/AppLayouts/Tags.swift"))
    #expect(link == "../../../My App/A/Tags.swift")
    let manifest = try folder.read("P/Package.swift")
    #expect(manifest.contains(#".package(url: "https://example.com/tools/galley.git", branch: "main")"#))
    #expect(manifest.contains(#"package: "galley")"#) && manifest.contains("UIKit=GalleyUIKit"))
  }

  @Test func writingAgainAddsLinksAndKeepsEdits() throws {
    let folder = try TemporaryFolder(["Tags.swift": Self.layout, "Other/Package.swift": ""])
    _ = try LayoutTestPackage(paths: [folder.root]).write(to: folder.path("P"), galley: remote)
    try folder.write("edited", to: "P/Package.swift")
    try folder.write("let gap = 8", to: "Gap.swift")
    let again = try LayoutTestPackage(paths: [folder.root])
    #expect(try again.write(to: folder.path("P"), galley: remote) == [] && folder.read("P/Package.swift") == "edited")
    #expect(folder.files(in: "P/Sources/AppLayouts") == ["GalleySupport.swift", "Gap.swift", "Tags.swift"])
    #expect(throws: GalleyError.self) { try again.write(to: folder.path("Other"), galley: remote) }
  }

  @Test func refusesWhatHoldsNoLayoutCode() throws {
    let folder = try TemporaryFolder(["empty/a.txt": "", "controllers/A.swift": "class A: UIViewController {}"])
    for path in ["missing.swift", "empty", "empty/a.txt", "controllers"] {
      #expect(throws: GalleyError.self) { try LayoutTestPackage(paths: [folder.path(path)]) }
    }
  }

  @Test func readsWhereGalleyIs() throws {
    let folder = try TemporaryFolder([
      "g/.git/HEAD": "ref: refs/heads/trunk\n", "g/Package.swift": "", "g/Sources/UIKit/GalleyUIKit/A.swift": "",
      "g/.build/galley": "",
    ])
    let url = "file://\(folder.path("g"))"
    #expect(try GalleyDependency(url) == .repository(url: url, branch: "trunk"))
    #expect(
      try GalleyDependency("git@example.com:g.git#next") == .repository(url: "git@example.com:g.git", branch: "next"))
    #expect(GalleyDependency(around: URL(fileURLWithPath: folder.path("g/.build/galley"))) == .folder(folder.path("g")))
    #expect(throws: GalleyError.self) { try GalleyDependency(folder.root) }
  }
}
