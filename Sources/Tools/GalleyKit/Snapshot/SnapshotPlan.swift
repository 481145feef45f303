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
  /// The most snapshots that one spec may have.
  static let limit = 10_000

  let files: [SpecFile]
  private let paths: [String]
  private let options: SnapshotOptions

  /// Throws for the paths that name no spec, and for the specs that would share a name.
  init(_ paths: [String], options: SnapshotOptions) throws {
    (self.paths, self.options) = (paths.map(options.resolved), options)
    files = try SpecFile.find(self.paths)
    let collisions = Self.collisions(among: files.map { ($0.path, Self.stem(of: $0, options)) })
    guard collisions.isEmpty else { throw GalleyError(collisions) }
  }

  /// Whether it leaves out snapshots whose baselines are in use, or changes them.
  var isFiltered: Bool {
    options.shard != nil || options.spec != SpecOptions()
      || paths.contains { !Files.isFolder($0) || Self.partsBelowSpecs($0, options)?.isEmpty == false }
  }

  /// The baselines of these folders that none of their snapshots, which are `names`, has a use for.
  func obsoleteBaselines(given names: Set<SnapshotName>) throws -> [SnapshotName] {
    let baselines = options.baselines
    let present = try baselines.names()
    // Where letter case makes no difference, a baseline spelled in another way is the one in use.
    let spellings = Set(names.subtracting(present).filter { Files.exists(baselines.textPath($0)) }.map(\.caseless))
    return present.filter { !names.contains($0) && !spellings.contains($0.caseless) && covers($0) }
  }

  /// Whether a baseline of this name could come from the folders that were given, and from no spec beyond them.
  private func covers(_ name: SnapshotName) -> Bool {
    let isWithin = paths.contains { path in
      let parts = Self.partsBelowSpecs(path, options) ?? options.partsBelowProject(path) ?? []
      return parts.isEmpty || name.description.hasPrefix("\(SnapshotName(path: parts))/")
    }
    let owners = SpecFile.extensions.map { options.resolved("\(name.path).\($0)") }.filter(Files.exists)
    return isWithin && owners.allSatisfy { owner in files.contains { Files.isSame($0.path, owner) } }
  }

  /// Every variant, on every device and with every setting that the spec lists.
  func snapshots(of file: SpecFile) -> [PlannedSnapshot] {
    let stem = Self.stem(of: file, options)
    do {
      let spec = try SpecDocument(path: file.path, allowOutside: options.allowOutside)
      var planned: [PlannedSnapshot] = []
      for variant in variants(of: spec) {
        planned += snapshots(of: spec, variant: variant, stem: stem)
        guard planned.count <= Self.limit else {
          throw GalleyError("it has more than the limit of \(Self.limit) snapshots", at: FilePosition(file: file.path))
        }
      }
      return try distinct(planned)
    } catch {
      return [
        PlannedSnapshot(name: SnapshotName(path: stem), path: file.path, source: .failure(GalleyError(wrapping: error)))
      ]
    }
  }

  /// Among several specs, one that lacks the variant asked for has no snapshot. By itself it is an error.
  private func variants(of spec: SpecDocument) -> [String] {
    guard let wanted = options.spec.variant else { return spec.variantNames }
    let found =
      spec.variantNames.first { $0 == wanted } ?? spec.variantNames.first { $0.lowercased() == wanted.lowercased() }
    return found.map { [$0] } ?? (files.count == 1 ? [wanted] : [])
  }

  private func snapshots(of spec: SpecDocument, variant: String, stem: [String]) -> [PlannedSnapshot] {
    var base = options.spec
    base.variant = variant
    let matrix = spec.matrix(base)
    let choices = matrix.settings(from: base)
    let plain = SpecOptions(variant: variant, settings: base.settings)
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

extension SnapshotMatrix {
  /// `base` in each combination of these settings, less those that `base` fixes.
  /// It stops multiplying once they are more than a spec may have.
  func settings(from base: SpecOptions) -> [SpecOptions] {
    var choices = [base]
    func spread<Value>(_ listed: [Value], over key: WritableKeyPath<SpecOptions, Value?>) {
      guard base[keyPath: key] == nil, !listed.isEmpty, choices.count <= SnapshotPlan.limit else { return }
      choices = choices.flatMap { choice in
        listed.map { value in
          var choice = choice
          choice[keyPath: key] = value
          return choice
        }
      }
    }
    spread(devices, over: \.device)
    spread(appearances, over: \.appearance)
    spread(directions, over: \.direction)
    spread(textSizes, over: \.textSize)
    return choices
  }
}

extension SpecOptions {
  /// The words that a snapshot's name has for these options, leaving out those that change nothing about `own`.
  package func labels(against own: Environment?) -> [String] {
    func label<Value: Equatable>(_ value: Value?, _ key: KeyPath<Environment, Value>, _ word: (Value) -> String)
      -> [String]
    {
      value.flatMap { $0 == own?[keyPath: key] ? nil : [word($0)] } ?? []
    }
    let screen = label(device, \.device, \.name) + label(ios, \.ios) { "ios\($0)" }
    return screen + label(appearance, \.appearance, \.rawValue) + label(direction, \.direction, \.rawValue)
      + label(textSize, \.textSize, \.rawValue)
  }
}
