import GalleySupport
import Synchronization

/// The folders that one run reads and writes, behind the one gate that knows the run's inputs.
///
/// A run that would destroy a file must stop before it writes any. Knowing that takes a pass over every spec, which a
/// run that changes nothing has no need of, so the folders ask for it when the first of them is about to change.
struct SnapshotFiles: Sendable {
  let gate: FileGate
  let baselines: BaselineFolder
  let results: ResultFolder
  private let clearance: Clearance

  /// `names` gives every snapshot that the run checks. `onClearance` is called once, when all may be written.
  init(
    _ options: SnapshotOptions, gate: FileGate, jobs: Int?, names: @escaping @Sendable () throws -> [SnapshotName],
    onClearance: @escaping @Sendable () -> Void = {}
  ) {
    let clearance = Clearance {
      try Self.checkCanWrite(names(), options: options, gate: gate, jobs: jobs)
      onClearance()
    }
    self.gate = gate
    self.clearance = clearance
    baselines = BaselineFolder(options.baselinesPath, gate: gate) { try clearance.obtain() }
    results = ResultFolder(options.resultsPath, gate: gate) { try clearance.obtain() }
  }

  /// Throws unless all that the run may write can be written.
  func checkCanWrite() throws { try clearance.obtain() }

  /// Why the run must stop, if that has been found.
  var refusal: GalleyError? { clearance.refusal }

  private static func checkCanWrite(_ names: [SnapshotName], options: SnapshotOptions, gate: FileGate, jobs: Int?)
    throws
  {
    let baselines = BaselineFolder(options.baselinesPath, gate: gate)
    try gate.checkCanRead(baselines.path)
    if options.record != .never { try gate.checkCanWrite(inFolder: baselines.path) }
    _ = try Batch.map(names, jobs: jobs) { name in
      try baselines.checkCanRead(name)
      guard options.record != .never else { return }
      if options.record == .missing, Files.exists(baselines.textPath(name)) { return }
      try baselines.checkCanRecord(name, picture: options.picture, followsFolder: options.followsFolder)
    }
    for path in [options.resultsPath, options.reports.folder].compactMap(\.self) {
      let folder = ResultFolder(path, gate: gate)
      try folder.checkCanWriteReport()
      try folder.checkCanWrite(Set(names))
    }
  }
}

/// A check that is made once, by the first thread that needs it, while the others wait for its outcome.
private final class Clearance: Sendable {
  private let check: @Sendable () throws -> Void
  private let outcome = Mutex<Result<Void, GalleyError>?>(nil)

  init(_ check: @escaping @Sendable () throws -> Void) { self.check = check }

  func obtain() throws {
    try outcome.withLock { outcome in
      let known = outcome ?? Result { try check() }.mapError(GalleyError.init(wrapping:))
      outcome = known
      return known
    }.get()
  }

  var refusal: GalleyError? {
    guard case .failure(let error) = outcome.withLock({ $0 }) else { return nil }
    return error
  }
}
