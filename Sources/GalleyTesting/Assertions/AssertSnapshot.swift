@_exported import GalleyKit
@_exported import GalleySnapshot
import Testing

/// Checks a screen against its baseline in `__Snapshots__` beside the test's file, and fails the test at the caller's
/// line with an explanation. It works in Swift Testing and in XCTest.
public func assertSnapshot(
  of screen: @autoclosure () throws -> Screen, named name: String? = nil, record: RecordMode? = nil,
  picture: BaselinePicture? = nil, snapshots: String? = nil, fileID: StaticString = #fileID,
  filePath: StaticString = #filePath, testName: String = #function, line: UInt = #line, column: UInt = #column
) {
  Issue.record("assertSnapshot cannot check a screen yet")
}
