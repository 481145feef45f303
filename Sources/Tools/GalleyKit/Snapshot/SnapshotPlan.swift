import GalleySupport

/// One snapshot of a spec.
struct PlannedSnapshot: Sendable {
  var name: SnapshotName
  /// The spec's path.
  var path: String
  /// The spec with what chooses this screen of it, or why it has none.
  var source: Result<(spec: SpecDocument, options: SpecOptions), GalleyError>
  var isFull = false
}

/// Which snapshots some specs have, and what each is called.
struct SnapshotPlan: Sendable {
  let files: [SpecFile]
  let paths: [String]
  let options: SnapshotOptions

  /// Throws for the paths that name no spec, and for the specs that would share a name.
  init(_ paths: [String], options: SnapshotOptions) throws {
    (self.paths, self.options) = (paths.map(options.resolved), options)
    files = try SpecFile.find(self.paths, allowOutside: options.allowOutside)
    let collisions = Self.collisions(among: files.map { ($0.path, Self.stem(of: $0, options)) })
    guard collisions.isEmpty else { throw GalleyError(collisions) }
  }

  /// Whether it leaves out snapshots whose baselines are in use, or changes them.
  var isFiltered: Bool {
    options.shard != nil || options.spec != SpecOptions()
      || paths.contains { !Files.isFolder($0) || Self.partsBelowSpecs($0, options)?.isEmpty == false }
  }

  /// Whether it has every spec and variant of some folders, so that a baseline of any other is obsolete.
  var knowsAllDesigns: Bool { options.spec.variant == nil && paths.allSatisfy { Files.isFolder($0) } }

  /// Each spec's path, with what its snapshots' names start with.
  var specsByStem: [(stem: SnapshotName, path: String)] {
    files.map { (SnapshotName(path: Self.stem(of: $0, options)), $0.path) }
  }

  /// Whether a baseline of this name could come from the folders that were given.
  func covers(_ name: SnapshotName) -> Bool {
    paths.contains { path in
      let parts = Self.partsBelowSpecs(path, options) ?? options.partsBelowProject(path) ?? []
      return parts.isEmpty || name.description.hasPrefix("\(SnapshotName(path: parts))/")
    }
  }

  /// Whether the snapshot at this place in the whole suite is for this run to check.
  func takes(_ place: Int) -> Bool { options.shard?.contains(place) ?? true }

  /// The gate that knows what any spec or variant reads, in any shard.
  func gate(jobs: Int?) -> FileGate {
    FileGate(specs: files.map(\.path), folders: options.projectFolders, allowOutside: options.allowOutside, jobs: jobs)
    {
      try screens(of: $0).flatMap(\.self)
    }
  }

  /// The snapshots that this run checks. Throws if a spec is a link that leads out of the project.
  func ownNames(jobs: Int?) throws -> [SnapshotName] {
    let gate = options.gate
    let all = try Batch.map(files, jobs: jobs) { file in
      try gate.checkCanRead(file.path)
      return snapshots(of: file).map(\.name)
    }
    return all.joined().enumerated().filter { takes($0.offset) }.map(\.element)
  }

  /// Every variant, on every device and with every setting that the spec lists.
  func snapshots(of file: SpecFile) -> [PlannedSnapshot] {
    let stem = Self.stem(of: file, options)
    do {
      let spec = try SpecDocument(path: file.path, allowOutside: options.allowOutside)
      let planned = try screens(of: spec).flatMap { snapshots(of: spec, choices: $0, stem: stem) }
      return try distinct(planned)
    } catch {
      return [
        PlannedSnapshot(name: SnapshotName(path: stem), path: file.path, source: .failure(GalleyError(wrapping: error)))
      ]
    }
  }

  private func screens(of spec: SpecDocument) throws -> [[SpecOptions]] {
    try spec.screens(of: variants(of: spec).map(options.spec.choosing(variant:)), in: spec.listedSettings)
  }

  /// Among several specs, one that lacks the variant asked for has no snapshot. By itself it is an error.
  private func variants(of spec: SpecDocument) -> [String] {
    guard let wanted = options.spec.variant else { return spec.variantNames }
    let found =
      spec.variantNames.first { $0 == wanted } ?? spec.variantNames.first { $0.lowercased() == wanted.lowercased() }
    return found.map { [$0] } ?? (files.count == 1 ? [wanted] : [])
  }

  /// `choices` are one variant in each of its settings.
  private func snapshots(of spec: SpecDocument, choices: [SpecOptions], stem: [String]) -> [PlannedSnapshot] {
    let variant = choices[0].variant
    let plain = SpecOptions(variant: variant, settings: options.spec.settings)
    let matrix = spec.matrix(plain)
    let own = choices == [plain] ? nil : try? spec.screen(plain).environment
    return choices.map { choice in
      let name = SnapshotName(
        path: stem, variant: variant == SpecDocument.defaultVariant ? nil : variant,
        settings: choice.labels(against: own))
      return PlannedSnapshot(name: name, path: spec.path, source: .success((spec, choice)), isFull: matrix.isFull)
    }
  }

  /// Drops what a spec lists twice. Throws for two snapshots that one file would have to hold.
  private func distinct(_ planned: [PlannedSnapshot]) throws -> [PlannedSnapshot] {
    var seen: [String: PlannedSnapshot] = [:]
    return try planned.filter { snapshot in
      guard let rival = seen.updateValue(snapshot, forKey: snapshot.name.caseless) else { return true }
      if (try? rival.source.get().options) == (try? snapshot.source.get().options) { return false }
      let problem = rival.name == snapshot.name ? "have the same name" : "differ only in letter case"
      throw GalleyError(
        "the snapshots \(rival.name) and \(snapshot.name) \(problem); rename one", at: FilePosition(file: snapshot.path)
      )
    }
  }

  // MARK: Names

  /// A spec's path without its extension: from the folder `Specs` that holds it, else from the project, else from the
  /// folder that it was found in. So a spec has one name, whether it is given by itself or with its folder.
  private static func stem(of file: SpecFile, _ options: SnapshotOptions) -> [String] {
    let own = file.name.split(separator: "/").map(String.init)
    guard let parts = partsBelowSpecs(file.path, options) ?? options.partsBelowProject(file.path) else { return own }
    return parts.dropLast() + own.suffix(1)
  }

  private static func partsBelowSpecs(_ path: String, _ options: SnapshotOptions) -> [String]? {
    if let parts = options.partsBelowProject(path) {
      return parts.first == SnapshotOptions.defaultSpecs ? Array(parts.dropFirst()) : nil
    }
    let parts = path.split(separator: "/").map(String.init).filter { $0 != "." }
    return parts.lastIndex(of: SnapshotOptions.defaultSpecs).map { Array(parts[($0 + 1)...]) }
  }

  private static func collisions(among specs: [(path: String, stem: [String])]) -> [Diagnostic] {
    var seen: [String: (name: SnapshotName, path: String)] = [:]
    return specs.compactMap { path, stem in
      for length in stem.indices.map({ $0 + 1 }) {
        let (name, isFolder) = (SnapshotName(path: Array(stem.prefix(length))), length < stem.count)
        guard let rival = seen.updateValue((name, path), forKey: name.caseless + (isFolder ? "/" : "")),
          !isFolder || rival.name != name
        else { continue }
        let problem = rival.name == name ? "would have the same name, \(name)" : "would differ only in letter case"
        return .error("its snapshots and those of \(rival.path) \(problem); rename one", at: FilePosition(file: path))
      }
      return nil
    }
  }
}
