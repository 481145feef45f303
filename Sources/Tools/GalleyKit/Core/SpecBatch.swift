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

  /// The variants that it takes of one spec; `nil` stands for the spec as it is written.
  func variants(of document: SpecDocument) -> [String?] {
    allVariants && options.variant == nil ? document.variantNames : [options.variant]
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
  /// Why the spec gives no screens.
  var problems: [Diagnostic] = []

  /// The variant, unless it is the spec as written.
  var namedVariant: String? { variant == SpecDocument.defaultVariant ? nil : variant }
}

extension Galley {
  /// Checks each screen of a batch, as written and in the settings that its spec lists under `snapshots`, and reports
  /// them in order. A bad spec does not stop the others.
  public func check(_ batch: SpecBatch, report: (BatchResult) -> Void) {
    run(entries(of: batch, inListedSettings: true), of: batch, report: report) { _, screen in ([], check(screen)) }
  }

  /// Each screen of a batch. With `inListedSettings`, a variant is followed by its screens in the settings that its
  /// spec lists under `snapshots`.
  func entries(of batch: SpecBatch, inListedSettings: Bool = false) -> [BatchEntry] {
    let (found, problems) = SpecFile.search(batch.paths, allowOutside: batch.allowOutside)
    let files = found.filter { batch.only?.contains($0.path) ?? true }
    var entries: [BatchEntry] = problems.map {
      BatchEntry(file: SpecFile(path: $0.position?.file ?? ""), variant: nil, problems: [$0])
    }
    let takesAllVariants = batch.allVariants && batch.options.variant == nil
    guard takesAllVariants || inListedSettings else {
      return entries + files.map { BatchEntry(file: $0, variant: batch.options.variant) }
    }
    let unread = takesAllVariants ? SpecDocument.defaultVariant : batch.options.variant
    Batch.run(files, jobs: jobs) { file -> [BatchEntry] in
      let document = try SpecDocument(path: file.path, allowOutside: batch.allowOutside)
      let designs = batch.variants(of: document).map(batch.options.choosing(variant:))
      let screens = try document.screens(of: designs) {
        inListedSettings ? document.listedSettings(for: $0) : SettingLists()
      }
      return zip(designs, screens).flatMap { Self.entries(of: $0, listed: $1, in: document, file: file) }
    } consume: { file, result in
      switch result {
      case .success(let own): entries += own
      case .failure(let error): entries.append(BatchEntry(file: file, variant: unread, problems: error.diagnostics))
      }
    }
    return entries
  }

  /// A design as it is written, and in those of the `listed` settings that differ from its own.
  private static func entries(of design: SpecOptions, listed: [SpecOptions], in document: SpecDocument, file: SpecFile)
    -> [BatchEntry]
  {
    let asWritten = BatchEntry(file: file, variant: design.variant)
    // A design that cannot be read says why when its turn comes.
    guard listed != [design], let own = try? document.screen(design).environment else { return [asWritten] }
    let others: [BatchEntry] = listed.compactMap { choice in
      let label = choice.labels(against: own).joined(separator: ", ")
      return label.isEmpty ? nil : BatchEntry(file: file, variant: design.variant, listed: (choice, label))
    }
    return [asWritten] + others
  }

  /// Makes each entry's screen and gives it to `work`, on all cores.
  func run(
    _ entries: [BatchEntry], of batch: SpecBatch, report: (BatchResult) -> Void,
    work: @escaping @Sendable (BatchEntry, Screen) throws -> (files: [String], diagnostics: [Diagnostic])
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
        let (files, diagnostics) = try work(entry, spec.screen)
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
