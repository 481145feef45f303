import Foundation
import GalleyKit

/// Runs `body` with `mode` for the assertions in it that name none.
public func withSnapshotRecording<Value>(_ mode: RecordMode, _ body: () throws -> Value) rethrows -> Value {
  try RecordMode.$scoped.withValue(mode, operation: body)
}

/// Runs `body` with `mode` for the assertions in it that name none.
public func withSnapshotRecording<Value>(
  _ mode: RecordMode, isolation: isolated (any Actor)? = #isolation, _ body: () async throws -> Value
) async rethrows -> Value {
  try await RecordMode.$scoped.withValue(mode, operation: body, isolation: isolation)
}

extension RecordMode {
  @TaskLocal fileprivate static var scoped: RecordMode?

  /// The mode of an assertion that names none: that of `withSnapshotRecording`, else of the variable `GALLEY_RECORD` or
  /// `SNAPSHOT_TESTING_RECORD`, else `never` where `CI` or `TF_BUILD` is set, and otherwise `missing`.
  public static var current: RecordMode {
    get throws { try scoped ?? RecordMode(environment: ProcessInfo.processInfo.environment) }
  }

  init(environment: [String: String]) throws {
    for variable in ["GALLEY_RECORD", "SNAPSHOT_TESTING_RECORD"] {
      guard let text = environment[variable], !text.isEmpty else { continue }
      guard let mode = RecordMode(rawValue: text.lowercased()) else {
        throw GalleyError(
          "\(variable) is one of \(Self.allCases.map(\.rawValue).joined(separator: ", ")), not '\(text)'")
      }
      self = mode
      return
    }
    let isCI = ["CI", "TF_BUILD"].contains { !["", "0", "false"].contains(environment[$0]?.lowercased() ?? "") }
    self = isCI ? .never : .missing
  }
}
