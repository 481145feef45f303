#if os(Linux)
  import Foundation
  import GalleyTestSupport
  import GalleyTesting
  import Testing
  import XCTest

  /// How the child makes its assertions; `nil` in an ordinary run, where the children's tests do nothing.
  private let place = ProcessInfo.processInfo.environment["GALLEY_CHILD_PLACE"]

  /// Asserts for a test file in the working folder, on a screen that has `ITEMS` items.
  private func assertScreen(named name: String, usual: Int? = nil) {
    let count = usual ?? ProcessInfo.processInfo.environment["ITEMS"].flatMap { Int($0) } ?? 3
    let spec = "device: {width: 30, height: 40, scale: 1}\nsections: [{items: \(count), masonry: {columns: 2}}]"
    assertSnapshot(of: try Spec(text: spec).screen(), filePath: "Tests/Feed.swift", testName: name)
  }

  private func assertInPlace(named name: String) async {
    switch place {
    case "detached":
      await Task.detached { assertScreen(named: name) }.value
    case "main":
      await withCheckedContinuation { done in
        DispatchQueue.main.async { done.resume(returning: assertScreen(named: name)) }
      }
    case "thread":
      await withCheckedContinuation { done in
        Thread.detachNewThread { done.resume(returning: assertScreen(named: name)) }
      }
    case "many":
      for index in 0..<10 { assertScreen(named: "\(name)\(index)") }
      assertScreen(named: "\(name)Same", usual: 3)
    case "settings":
      let options = SpecOptions(settings: ["count": "4"])
      assertSnapshot(ofSpec: "Specs/home.yaml", options: options, record: .all, filePath: "Tests/Feed.swift")
    default:
      assertScreen(named: name)
    }
  }

  struct SwiftTestingChild {
    @Test(.enabled(if: place != nil, "ChildRunTests runs it")) func asserts() async {
      await assertInPlace(named: "new")
    }
  }

  final class XCTestChild: XCTestCase {
    func testAsserts() async throws {
      try XCTSkipIf(place == nil, "ChildRunTests runs it")
      await assertInPlace(named: "old")
    }
  }

  /// Runs this test program again, as `swift test` does for each framework, and looks at how that run ends.
  struct ChildRunTests {
    private static let swiftTesting = ["--testing-library", "swift-testing", "--filter", "SwiftTestingChild"]
    private static let xctest = ["GalleyTestingTests.XCTestChild/testAsserts"]

    private let folder: TemporaryFolder

    init() throws { folder = try TemporaryFolder(["Package.swift": "", "Tests/Feed.swift": ""]) }

    private func run(_ framework: [String], place: String, items: Int = 3) throws -> Run {
      let program = try FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/exe")
      let variables = ["GALLEY_CHILD_PLACE": place, "GALLEY_RECORD": "missing", "ITEMS": "\(items)"]
      return try folder.run([program] + framework, environment: variables)
    }

    @Test(arguments: [swiftTesting, xctest], ["test", "detached", "main", "thread"])
    func aDifferenceFailsTheRunFromAnywhere(framework: [String], place: String) throws {
      #expect(try run(framework, place: place).status == 1)
      let same = try run(framework, place: place)
      #expect(same.status == 0, "\(same)")
      let changed = try run(framework, place: place, items: 4)
      #expect(changed.status == 1 && "\(changed)".ranges(of: "+30x40: changed").count == 1, "\(changed)")
    }

    @Test func otherValuesAreNotRecordedAsASpecsOwnBaselines() throws {
      let spec = "device: {width: 30, height: 40}\nparameters: {count: 2}\nsections: [{items: $count, list: plain}]"
      try folder.write(spec, to: "Specs/home.yaml")
      #expect(try "\(run(Self.swiftTesting, place: "settings"))".contains("name a folder for them"))
      #expect(!folder.exists("Snapshots"))
    }

    @Test func bothFrameworksLeaveOneReportThatCanBeAccepted() throws {
      for items in [3, 4] {
        for framework in [Self.xctest, Self.swiftTesting] { _ = try run(framework, place: "many", items: items) }
      }
      let page = try #require(folder.files().first { $0.hasSuffix("index.html") })
      #expect(try folder.read(page).contains("20 of 22 snapshots failed"))
      #expect(try "\(run(Self.xctest, place: "many", items: 4))".contains("Report: \(folder.path(page))"))

      var options = SnapshotOptions(snapshots: "Tests/__Snapshots__")
      options.project = folder.root
      #expect(try Galley().acceptSnapshots(options: options).count == 20)
      for framework in [Self.xctest, Self.swiftTesting] {
        #expect(try run(framework, place: "many", items: 4).status == 0)
      }
      #expect(!folder.exists(page))
    }
  }
#endif
