import GalleySupport

/// Remembers that the last run against a folder of baselines is not one to prune after.
struct LastRun {
  enum Fault: String {
    case filtered, failed
  }

  private static let header = "galley run 1\n"
  private let path: String
  private let gate: FileGate

  init(_ options: SnapshotOptions, gate: FileGate) {
    path = options.resultsPath + ".last-run"
    self.gate = gate
  }

  /// A run that cannot leave a note, in a read-only checkout, is still a run.
  func note(_ fault: Fault?) {
    guard let fault else { return (try? gate.remove(path, as: .ownRecord)) ?? () }
    try? gate.write("\(Self.header)\(fault.rawValue)\n", to: path, as: .ownRecord)
  }

  func fault() throws -> Fault? {
    try gate.read(path).map {
      Fault(rawValue: String(decoding: $0.dropFirst(Self.header.count).dropLast(), as: UTF8.self)) ?? .failed
    }
  }
}
