import GalleySupport

extension FileGate {
  /// The gate of a run that draws these screens.
  package convenience init(for screens: [Screen]) {
    self.init { screens.flatMap { $0.inputs() } }
  }

  /// The gate of a run over spec files, of each of which it takes the screens that `screens` gives.
  package convenience init(
    specs: [String], folders: [String] = [], allowOutside: Bool, jobs: Int?,
    screens: @escaping @Sendable (SpecDocument) throws -> [SpecOptions]
  ) {
    self.init(folders: folders + specs.map(\.parentPath).uniqued(), allowsOutside: allowOutside) {
      var inputs = specs
      Batch.run(specs, jobs: jobs) { path in
        let document = try SpecDocument(path: path, allowOutside: allowOutside)
        return document.inputs(of: (try? screens(document)) ?? [])
      } consume: { path, files in
        // A spec that cannot be parsed says why when its turn comes. Its pictures must outlive the mistake.
        inputs += (try? files.get()) ?? MentionedFiles(ofSpec: path, isBroken: true).paths
      }
      return inputs
    }
  }
}
