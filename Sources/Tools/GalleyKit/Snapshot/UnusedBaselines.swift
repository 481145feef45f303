import GalleySupport

/// The snapshots of all of a run's specs, in every shard.
struct Suite {
  private(set) var names: Set<SnapshotName> = []
  /// The specs that could not be read, so that their variants are not known.
  private(set) var unread: Set<SnapshotName> = []

  mutating func add(_ snapshot: PlannedSnapshot) {
    names.insert(snapshot.name)
    if case .failure = snapshot.source { unread.insert(snapshot.name.stem) }
  }
}

/// The baselines of some folders of specs that none of their snapshots has a use for.
struct UnusedBaselines {
  /// Those whose spec or variant is gone.
  private(set) var obsolete: [SnapshotName] = []
  /// Those whose spec and variant are there, in settings that the spec does not list. They may have been recorded with
  /// an option such as `--device`, or into a folder within this one with `--snapshots`, and be tested with it.
  private(set) var unlisted: [SnapshotName] = []

  init(_ plan: SnapshotPlan, suite: Suite, gate: FileGate) throws {
    let baselines = BaselineFolder(plan.options.baselinesPath, gate: gate)
    let unused = try baselines.names(except: suite.names).filter { plan.covers($0) && !suite.unread.contains($0.stem) }
    guard !unused.isEmpty else { return }
    let designs = Set(suite.names.map(\.design))
    let stems = Set(suite.names.map(\.stem))
    let spellings = Dictionary(grouping: suite.names, by: \.caseless)
    var owners = try OtherOwners(plan, gate: gate)
    for name in unused {
      // Where letter case makes no difference, a baseline spelled in another way is the one in use.
      let isInUse = spellings[name.caseless, default: []].contains {
        Files.isSame(baselines.textPath($0), baselines.textPath(name))
      }
      // A report within the folder holds the text that accepting would put in place.
      let isResult = baselines.textPath(name).hasSuffix(ResultFolder.File.text.rawValue)
      if isInUse || isResult || owners.mayOwn(name, isStemInUse: stems.contains(name.stem)) { continue }
      // A name that was cut short for its length no longer says whose it is.
      let isUnknown = name.stem.isCutShort || (name.design.isCutShort && stems.contains(name.stem))
      if isUnknown || name.design.withoutEachFolder.contains(where: designs.contains) {
        unlisted.append(name)
      } else {
        obsolete.append(name)
      }
    }
  }
}

extension SnapshotName {
  /// `a/b/c`, `b/c` and `c`.
  fileprivate var withoutEachFolder: [SnapshotName] {
    let parts = description.pathComponents
    return parts.indices.compactMap { SnapshotName(validating: parts[$0...].joined(separator: "/")) }
  }
}

/// Looks for what else, besides a run's own specs, can have baselines in its folder.
private struct OtherOwners {
  private let plan: SnapshotPlan
  private let gate: FileGate
  private let ownSpecs: Set<String>
  private let outside: [SnapshotName: [String]]
  /// The folders from which a spec's name may count.
  private let roots: [String]
  /// By folder, its specs by their names without the extension; `nil` if it cannot be read.
  private var listings: [String: [String: [String]]?] = [:]
  private var testFiles: Set<String>?

  init(_ plan: SnapshotPlan, gate: FileGate) throws {
    self.plan = plan
    self.gate = gate
    ownSpecs = Set(plan.files.map(\.path.expectedRealPath))
    outside = try OutsideSpecs(plan.options, gate: gate).read()
    let projects = [
      plan.options.resolved(".").expectedRealPath, plan.options.baselinesPath.expectedRealPath.parentPath,
    ]
    roots = projects.uniqued().flatMap { [$0, $0.appendingPath(SnapshotOptions.defaultSpecs)] }
  }

  mutating func mayOwn(_ name: SnapshotName, isStemInUse: Bool) -> Bool {
    hasSpecInProject(name) || hasOutsideSpec(name, isStemInUse: isStemInUse) || (!isStemInUse && hasTestFile(name))
  }

  private mutating func hasSpecInProject(_ name: SnapshotName) -> Bool {
    let (below, stem) = name.path.folderAndName
    for folder in roots.map({ "\($0)/\(below)" }) where Files.isFolder(folder) {
      guard let specs = specs(in: folder) else { return true }
      if specs[stem, default: []].contains(where: { !ownSpecs.contains((folder + $0).expectedRealPath) }) {
        return true
      }
    }
    return false
  }

  private mutating func specs(in folder: String) -> [String: [String]]? {
    if let known = listings[folder] { return known }
    let names = try? gate.names(in: folder).filter { FileKind.specExtensions.contains($0.pathExtension) }
    let specs = names.map { Dictionary(grouping: $0, by: \.pathStem) }
    listings.updateValue(specs, forKey: folder)
    return specs
  }

  /// Another checkout may simply not be on this machine, so a spec there is gone only if its folder was searched.
  private func hasOutsideSpec(_ name: SnapshotName, isStemInUse: Bool) -> Bool {
    outside[name.stem, default: []].map(\.expectedRealPath).contains { spec in
      if Files.exists(spec) { return !ownSpecs.contains(spec) }
      return !isStemInUse && !plan.paths.contains { spec.hasPrefix($0.expectedRealPath + "/") }
    }
  }

  /// An assertion on a screen calls its baseline `FILE/TEST`, and may have been told to keep it in this folder.
  private mutating func hasTestFile(_ name: SnapshotName) -> Bool {
    let parts = name.path.pathComponents
    guard parts.count == 2 else { return false }
    let files = testFiles ?? Set(((try? gate.list(plan.options.resolved("Tests"))) ?? []).map(\.lastPathComponent))
    testFiles = files
    return files.contains(parts[0] + ".swift")
  }
}
