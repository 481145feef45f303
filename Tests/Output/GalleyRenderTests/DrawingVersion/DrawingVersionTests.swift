import Foundation
import GalleyRender
import GalleyScene
import GalleySupport
import GalleyTestSupport
import Testing

private let recordURL = URL(fileURLWithPath: fixturePath("drawing-record.json"))
private let recordCommand = "`GALLEY_RECORD_DRAWING=1 make test FILTER=DrawingVersion`"
private let isRecording = ProcessInfo.processInfo.environment["GALLEY_RECORD_DRAWING"] == "1"

private func storedRecord() throws -> DrawingRecord {
  try JSONDecoder().decode(DrawingRecord.self, from: Data(contentsOf: recordURL))
}

/// The record of this build on this machine, without digests unless `isDrawn`.
private func presentRecord(isDrawn: Bool) throws -> DrawingRecord {
  var record = DrawingRecord(drawingVersion: Renderer.drawingVersion, environment: [:], digests: [:])
  // These two only pack and unpack pixels, without changing one.
  for (name, version) in Libraries.versions where name != "libdeflate" && name != "libpng" {
    record.environment[name] = version
  }
  for (name, scene) in try ReferenceScenes.all() {
    for face in scene.fontFaces {
      record.environment[URL(fileURLWithPath: face.path).lastPathComponent] = try renderer.digest(of: face)
    }
    if isDrawn { record.digests[name] = try renderer.bitmap(scene).pixels.withUnsafeBytes(Digest.init).description }
  }
  return record
}

/// What keeps this machine from judging the record.
private let obstacles = (try? storedRecord().environmentChanges(in: presentRecord(isDrawn: false))) ?? []
private let obstacleList = obstacles.joined(separator: "; ")

/// The record is made on Debian 12, as CI is, so there the test is never skipped.
private let isReferenceSystem =
  (try? String(contentsOfFile: "/etc/os-release", encoding: .utf8))?.contains("Debian GNU/Linux 12") == true

/// A snapshot is not drawn again while `Renderer.drawingVersion` stays, so it has to go up whenever pixels change.
@Suite struct DrawingVersionTests {
  @Test(
    .enabled(
      if: isReferenceSystem || obstacles.isEmpty,
      "Other libraries or fonts give other pixels, so this machine cannot judge the drawing code: \(obstacleList)"))
  func pixelsChangeOnlyWithTheVersion() throws {
    let stored = try storedRecord()
    let present = try presentRecord(isDrawn: true)
    if let objection = stored.objection(toReplacingWith: present) {
      Issue.record("The reference scenes differ from their record: \(objection). Then run \(recordCommand).")
    } else if isRecording {
      let encoder = JSONEncoder()
      encoder.outputFormatting = [.prettyPrinted, .sortedKeys]
      try (encoder.encode(present) + Data("\n".utf8)).write(to: recordURL)
    } else if stored != present {
      Issue.record("The version has gone up, or a scene is new. Run \(recordCommand).")
    }
  }

  @Test(.disabled(if: isRecording)) func theRecordIsOfThisVersion() throws {
    #expect(try storedRecord().drawingVersion == Renderer.drawingVersion, "Run \(recordCommand) on Debian 12.")
  }

  @Test func otherPixelsCannotBeRecordedUnderTheSameVersion() {
    let old = DrawingRecord(drawingVersion: 4, environment: ["Cairo": "1.16"], digests: ["text": "aa"])
    func objection(_ version: Int, cairo: String = "1.16", _ digests: [String: String]) -> String? {
      let new = DrawingRecord(drawingVersion: version, environment: ["Cairo": cairo], digests: digests)
      return old.objection(toReplacingWith: new)
    }
    #expect(objection(4, ["text": "bb"]) == "raise Renderer.drawingVersion first, since text has other pixels")
    #expect(objection(4, ["renamed": "bb"])?.hasSuffix("text is gone") == true)
    #expect(objection(4, cairo: "1.18", ["text": "aa"])?.hasSuffix("Cairo is 1.18, not 1.16") == true)
    #expect(objection(3, ["text": "aa"]) != nil)
    #expect(objection(4, ["text": "aa", "new": "cc"]) == nil)
    #expect(objection(5, ["text": "bb"]) == nil)
  }
}
