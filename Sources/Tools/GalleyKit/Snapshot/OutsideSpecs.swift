import GalleySupport

/// Remembers where the specs are that cannot be found from their snapshots' names, such as `../shared/home.yaml`,
/// whose baseline is called `home`. Without it, `prune` would take them for deleted.
///
/// The list lies with the baselines, so that it reaches every checkout. A test writes nothing there, and keeps a list
/// of its own under `.galley/`.
struct OutsideSpecs {
  private static let header = "galley specs 1"

  private let options: SnapshotOptions
  private let gate: FileGate

  init(_ options: SnapshotOptions, gate: FileGate) {
    self.options = options
    self.gate = gate
  }

  private var sharedPath: String { options.baselinesPath.appendingPath(".outside-specs") }
  private var localPath: String { options.resultsPath + ".outside-specs" }

  /// The specs' paths, by the start of their snapshots' names.
  func read() throws -> [SnapshotName: [String]] {
    var specs: [SnapshotName: [String]] = [:]
    for line in try lines(of: sharedPath).union(lines(of: localPath)) {
      let words = line.split(separator: " ", maxSplits: 1).map(String.init)
      guard words.count == 2, let stem = SnapshotName(validating: words[0]) else { continue }
      specs[stem, default: []].append(options.resolved(words[1]))
    }
    return specs
  }

  /// Adds those of `specs` that need it to the baselines' list, or else to the local one.
  func note(_ specs: [(stem: SnapshotName, path: String)], withBaselines: Bool) throws {
    let outside = specs.filter {
      options.partsBelowProject($0.path) == nil || !FileKind.specExtensions.contains($0.path.pathExtension)
    }
    let wanted = Set(outside.map { "\($0.stem) \(fromProject(to: $0.path))" })
    guard !wanted.isEmpty, try !wanted.isSubset(of: lines(of: sharedPath)) else { return }
    if withBaselines {
      try add(wanted, to: sharedPath)
    } else {
      // A run in a read-only checkout is still a run.
      try? add(wanted, to: localPath)
    }
  }

  private func add(_ wanted: Set<String>, to path: String) throws {
    try gate.locking(path.parentPath) {
      let all = try [Self.header] + lines(of: path).union(wanted).sorted()
      try gate.write(all.joined(separator: "\n") + "\n", to: path, as: .ownRecord)
    }
  }

  private func lines(of path: String) throws -> Set<String> {
    let text = String(decoding: try gate.read(path) ?? [], as: UTF8.self)
    return Set(text.split(whereSeparator: \.isNewline).map(String.init)).subtracting([Self.header])
  }

  private func fromProject(to path: String) -> String {
    let project = options.resolved(".").expectedRealPath.pathComponents
    let spec = path.expectedRealPath.pathComponents
    let shared = zip(project, spec).prefix { $0 == $1 }.count
    return (Array(repeating: "..", count: project.count - shared) + spec.dropFirst(shared)).joined(separator: "/")
  }
}
