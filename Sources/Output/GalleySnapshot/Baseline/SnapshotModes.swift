/// When a check may write a baseline. The names and meanings are those of swift-snapshot-testing.
public enum RecordMode: String, CaseIterable, Sendable {
  /// Records every snapshot, whether it passes or not.
  case all
  /// Records the snapshots that fail or have no baseline.
  case failed
  /// Records the snapshots that have no baseline.
  case missing
  /// Writes no baseline; a missing one fails.
  case never
}

/// What lies beside a baseline's text.
public enum BaselinePicture: Hashable, Sendable {
  /// A PNG with the device's own pixels.
  case full
  /// A PNG with this many pixels to a point. At 1 it is a fraction of the size.
  case scale(Double)
  /// Nothing. The text alone still catches any change to the scene.
  case textOnly
}
