import GalleySupport

extension Galley {
  /// Checks one screen against the baseline `name`, in which a slash makes a folder. The run has one result.
  package func snapshot(_ screen: Screen, named name: String, options: SnapshotOptions = SnapshotOptions())
    -> SnapshotRun
  {
    snapshot(
      screen, named: SnapshotName(path: name.split(separator: "/", omittingEmptySubsequences: false).map(String.init)),
      options: options)
  }

  package func snapshot(
    _ screen: Screen, named name: SnapshotName, options: SnapshotOptions,
    admit: @escaping @Sendable (SnapshotName, ScreenDescription) throws -> Void = { _, _ in }
  ) -> SnapshotRun {
    var checker = checker(options)
    (checker.followsFolder, checker.admit) = (false, admit)
    var run = SnapshotRun(options)
    do {
      run.results = [try checker.check(solve(screen), named: name)]
    } catch {
      run.results = [SnapshotResult(name, error: GalleyError(wrapping: error), position: screen.position)]
    }
    return run
  }

  /// Checks every snapshot of the specs and folders at `paths`, on all cores. A bad spec or baseline does not stop the
  /// others.
  ///
  /// `report` gets each result in order, with the number of specs that are done and their total. Failures leave their
  /// pictures, and a page that shows them, in the run's `resultsFolder`.
  package func snapshot(
    _ paths: [String], options: SnapshotOptions = SnapshotOptions(),
    report: (SnapshotResult, _ done: Int, _ total: Int) -> Void = { _, _, _ in }
  ) throws -> SnapshotRun {
    LastRun(options).note(.failed)
    // Shards that run one after another in one place add to each other's results.
    if options.shard == nil { try options.results.clear() }
    let plan = try SnapshotPlan(paths, options: options)
    var run = try check(plan, options: options) { report($0, $1, plan.files.count) }
    if !plan.isFiltered, !run.results.contains(where: { $0.outcome == .invalid }) {
      run.obsoleteCount = (try? plan.obsoleteBaselines(given: Set(run.results.map(\.key))).count) ?? 0
    }
    try options.results.writeReport(of: run, onlyFailing: true)
    LastRun(options).note(plan.isFiltered ? .filtered : run.failures.isEmpty ? nil : .failed)
    return run
  }

  /// Checks specs beside other checks of the same baselines, so it touches the results of its own snapshots only.
  package func check(_ paths: [String], options: SnapshotOptions) throws -> SnapshotRun {
    try check(SnapshotPlan(paths, options: options), options: options) { _, _ in }
  }

  private func check(_ plan: SnapshotPlan, options: SnapshotOptions, report: (SnapshotResult, _ done: Int) -> Void)
    throws -> SnapshotRun
  {
    let checker = checker(options)
    var run = SnapshotRun(options)
    var place = 0
    // Specs are read a few at a time, so that memory stays flat.
    let step = 64
    for start in stride(from: 0, to: plan.files.count, by: step) {
      var work: [(snapshot: PlannedSnapshot, done: Int)] = []
      let specs = try Batch.map(Array(plan.files[start...].prefix(step)), jobs: jobs) { plan.snapshots(of: $0) }
      for (offset, snapshots) in specs.enumerated() {
        for snapshot in snapshots {
          if options.shard?.contains(place) ?? true { work.append((snapshot, start + offset + 1)) }
          place += 1
        }
      }
      try Batch.run(work, jobs: jobs) { item in
        check(item.snapshot, with: checker)
      } consume: { item, outcome in
        let result = try outcome.get()
        run.results.append(result)
        report(result, item.done)
      }
    }
    if place == 0, let variant = options.spec.variant { throw GalleyError("no spec has a variant '\(variant)'") }
    return run
  }

  private func check(_ snapshot: PlannedSnapshot, with checker: SnapshotChecker) -> SnapshotResult {
    do {
      let (spec, choice) = try snapshot.source.get()
      var checker = checker
      if snapshot.isFull { checker.isFull = true }
      return try checker.check(solve(spec.screen(choice)), named: snapshot.name)
    } catch {
      return SnapshotResult(
        snapshot.name, error: GalleyError(wrapping: error), position: FilePosition(file: snapshot.path))
    }
  }

  private func checker(_ options: SnapshotOptions) -> SnapshotChecker {
    var checker = SnapshotChecker(renderer: renderer, baselines: options.baselines, results: options.results)
    (checker.mode, checker.picture, checker.comparesAllPixels) = (
      options.record, options.picture, options.comparesAllPixels
    )
    checker.isFull = options.full
    return checker
  }
}

extension SnapshotRun {
  init(_ options: SnapshotOptions) {
    self.init(resultsFolder: options.results.path, otherSnapshots: options.otherSnapshots)
  }

  /// Writes `index.html` to `folder`, with every file that `galley snapshot accept --from` needs.
  package func writeReport(to folder: String, through gate: FileGate) throws {
    let (source, destination) = (ResultFolder(resultsFolder, gate: gate), ResultFolder(folder, gate: gate))
    if !Files.isSame(source.path, destination.path) {
      try destination.clear()
      for result in results where result.isAcceptable { try destination.copy(result.key, from: source) }
    }
    try destination.writeReport(of: self, onlyFailing: false)
  }
}
