import GalleySupport

extension Galley {
  /// Makes baselines of the very files that failing snapshots left behind, and returns their names. Nothing is drawn.
  ///
  /// It takes those with the given names, or all, from the last run or from `folder`, such as a report downloaded from
  /// CI. If one of them is missing or damaged, it throws before any is accepted.
  @discardableResult
  package func acceptSnapshots(
    _ names: [String] = [], from folder: String? = nil, options: SnapshotOptions = SnapshotOptions()
  )
    throws -> [String]
  {
    let source = folder.map { ResultFolder(options.resolved($0), gate: options.gate) } ?? options.results
    guard folder == nil || Files.isFolder(source.path) else { throw GalleyError("\(source.path) is not a folder") }
    let waiting = try Dictionary(grouping: source.candidates(), by: \.name)
    let known = waiting.keys.sorted().map(\.description)
    if let unknown = names.first(where: { !known.contains($0) }) {
      let others =
        known.isEmpty
        ? "nothing is" : Wording.shortened(known, to: 10).joined(separator: ", ") + (known.count == 1 ? " is" : " are")
      throw GalleyError("no snapshot called '\(unknown)' is waiting in \(source.path); \(others)")
    }
    guard folder == nil || !known.isEmpty else {
      throw GalleyError("\(source.path) holds no failed snapshots to accept")
    }

    let chosen = waiting.filter { names.isEmpty || names.contains($0.key.description) }.sorted { $0.key < $1.key }
    for (name, copies) in chosen where try Set(copies.map { try $0.read().text }).count > 1 {
      throw GalleyError("cannot accept \(name): \(copies[0].textPath) and another copy of it differ")
    }
    let baselines = options.baselines
    for (name, copies) in chosen {
      let (text, picture) = try copies[0].read()
      try baselines.write(name, text: text, picture: picture)
      try options.results.clear(name)
    }
    return chosen.map(\.key.description)
  }

  /// Removes the baselines that no spec in the folders at `paths` has a snapshot for, and returns their names. With
  /// `dryRun` it only finds them.
  ///
  /// It throws, and removes nothing, if `paths` or `options` leave out any specs or snapshots, if a spec has an error,
  /// or if the last run was filtered or failed.
  @discardableResult
  package func pruneSnapshots(_ paths: [String], options: SnapshotOptions = SnapshotOptions(), dryRun: Bool = false)
    throws -> [String]
  {
    let plan = try SnapshotPlan(paths, options: options)
    guard !plan.isFiltered else {
      throw GalleyError(
        "refusing to prune for a filtered set of specs: give the whole folder, so that all its snapshots are known")
    }
    let wanted = try Batch.map(plan.files, jobs: jobs) { file in
      try plan.snapshots(of: file).map { snapshot in
        let (spec, choice) = try snapshot.source.get()
        _ = try spec.screen(choice)
        return snapshot.name
      }
    }
    if !dryRun, let fault = try LastRun(options).fault() {
      throw GalleyError(
        "refusing to prune after a \(fault.rawValue) run; first run all the snapshots, and have them pass")
    }

    let obsolete = try plan.obsoleteBaselines(given: Set(wanted.joined()))
    if !dryRun { try obsolete.forEach(options.baselines.remove) }
    return obsolete.map(\.description)
  }
}

/// Remembers that the last run against a folder of baselines is not one to prune after.
struct LastRun {
  enum Fault: String {
    case filtered, failed
  }

  private static let header = "galley run 1\n"
  private let path: String
  private let gate: FileGate

  init(_ options: SnapshotOptions) {
    path = options.results.path + ".last-run"
    gate = options.gate
  }

  /// A run that cannot leave a note, in a read-only checkout, is still a run.
  func note(_ fault: Fault?) {
    guard let fault else { return (try? gate.remove(path, as: .workingFile)) ?? () }
    try? gate.write(Array("\(Self.header)\(fault.rawValue)\n".utf8), to: path, as: .workingFile)
  }

  func fault() throws -> Fault? {
    try gate.read(path).map {
      Fault(rawValue: String(decoding: $0.dropFirst(Self.header.count).dropLast(), as: UTF8.self)) ?? .failed
    }
  }
}
