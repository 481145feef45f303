import GalleySupport

/// The screens of many specs, for `Galley` to draw or check on all cores.
public struct SpecBatch: Sendable {
  /// Spec files and folders. In a folder every `.yaml`, `.yml` and `.json` file is a spec, at any depth, except
  /// under a name that starts with `_` or a dot.
  public var paths: [String]
  /// What replaces each spec's own values.
  public var options: SpecOptions
  /// Takes every variant of each spec, unless `options` names one.
  public var allVariants: Bool
  /// Lets specs read files outside their project.
  public var allowOutside: Bool
  /// When set, the specs whose paths are not among these are passed over.
  var only: Set<String>?

  /// Creates a batch.
  public init(
    _ paths: [String], options: SpecOptions = SpecOptions(), allVariants: Bool = false, allowOutside: Bool = false
  ) {
    (self.paths, self.options, self.allVariants, self.allowOutside) = (paths, options, allVariants, allowOutside)
  }
}

/// What came of one screen of a batch.
public struct BatchResult: Sendable {
  /// The spec's file.
  public let path: String
  /// The variant, if one was chosen.
  public let variant: String?
  /// The pictures that were written.
  public internal(set) var files: [String] = []
  /// The errors and warnings, less those that an earlier variant of the spec has given.
  public internal(set) var diagnostics: [Diagnostic] = []
  /// How many screens of the batch are done, and how many it has.
  package var progress = (done: 0, total: 0)
}

/// One screen of a batch. It holds no spec, so that a long batch takes little memory.
struct BatchEntry: Sendable {
  let file: SpecFile
  let variant: String?
  /// One combination of the settings that the spec lists under `snapshots`, and the words for it.
  var listed: (options: SpecOptions, label: String)?
  /// Why there is no such file.
  var problems: [Diagnostic] = []

  /// The variant, unless it is the spec as written.
  var namedVariant: String? { variant == SpecDocument.defaultVariant ? nil : variant }
}

extension Galley {
  /// Checks each screen of a batch, as written and in the settings that its spec lists under `snapshots`, and reports
  /// them in order. A bad spec does not stop the others.
  public func check(_ batch: SpecBatch, report: (BatchResult) -> Void) {
    var all: [BatchEntry] = []
    Batch.run(entries(of: batch).grouped(by: \.file).map(\.members), jobs: jobs) { variants in
      let document = try SpecDocument(path: variants[0].file.path, allowOutside: batch.allowOutside)
      return variants.flatMap { [$0] + ((try? Self.listedEntries(of: $0, in: document, batch)) ?? []) }
    } consume: { variants, withListed in
      // A spec that cannot be read says why when its turn comes.
      all += (try? withListed.get()) ?? variants
    }
    run(all, of: batch, report: report) { _, _, screen in ([], check(screen)) }
  }

  private static func listedEntries(of entry: BatchEntry, in document: SpecDocument, _ batch: SpecBatch) throws
    -> [BatchEntry]
  {
    var base = batch.options
    base.variant = entry.variant
    let choices = document.matrix(base).settings(from: base)
    guard choices != [base] else { return [] }
    let own = try document.screen(base).environment
    return choices.prefix(SnapshotPlan.limit).compactMap { choice in
      let label = choice.labels(against: own).joined(separator: ", ")
      return label.isEmpty ? nil : BatchEntry(file: entry.file, variant: entry.variant, listed: (choice, label))
    }
  }

  func entries(of batch: SpecBatch) -> [BatchEntry] {
    let (found, problems) = SpecFile.search(batch.paths)
    let files = found.filter { batch.only?.contains($0.path) ?? true }
    var entries: [BatchEntry] = problems.map {
      BatchEntry(file: SpecFile(path: $0.position?.file ?? ""), variant: nil, problems: [$0])
    }
    guard batch.allVariants, batch.options.variant == nil else {
      return entries + files.map { BatchEntry(file: $0, variant: batch.options.variant) }
    }
    Batch.run(files, jobs: jobs) { file in
      try Spec(path: file.path, allowOutside: batch.allowOutside).variants
    } consume: { file, variants in
      // A spec that cannot be read says why when its turn comes.
      entries += ((try? variants.get()) ?? [SpecDocument.defaultVariant]).map { BatchEntry(file: file, variant: $0) }
    }
    return entries
  }

  /// Makes each entry's screen and gives it to `work`, on all cores.
  func run(
    _ entries: [BatchEntry], of batch: SpecBatch, report: (BatchResult) -> Void,
    work: @escaping @Sendable (BatchEntry, SpecDocument, Screen) throws -> (files: [String], diagnostics: [Diagnostic])
  ) {
    var done = 0
    var earlier: (path: String, diagnostics: Set<Diagnostic>) = ("", [])
    Batch.run(entries, jobs: jobs) { entry -> ([String], [Diagnostic]) in
      guard entry.problems.isEmpty else { throw GalleyError(entry.problems) }
      var options = entry.listed?.options ?? batch.options
      options.variant = entry.variant
      let document = try Spec(path: entry.file.path, allowOutside: batch.allowOutside).document
      let spec = try document.resolve(options)
      do {
        let (files, diagnostics) = try work(entry, document, spec.screen)
        return (files, spec.warnings + diagnostics)
      } catch {
        throw GalleyError(spec.warnings + GalleyError(wrapping: error).diagnostics)
      }
    } consume: { entry, outcome in
      var result = BatchResult(path: entry.file.path, variant: entry.variant)
      switch outcome {
      case .success(let output): (result.files, result.diagnostics) = output
      case .failure(let error): result.diagnostics = error.diagnostics
      }
      if earlier.path != result.path { earlier = (result.path, []) }
      result.diagnostics = result.diagnostics.filter { earlier.diagnostics.insert($0).inserted }
      if batch.options.variant == nil, let variant = entry.namedVariant {
        for index in result.diagnostics.indices { result.diagnostics[index].message += " (in variant '\(variant)')" }
      }
      if let label = entry.listed?.label {
        for index in result.diagnostics.indices { result.diagnostics[index].message += " (with \(label))" }
      }
      done += 1
      result.progress = (done, entries.count)
      report(result)
    }
  }
}
