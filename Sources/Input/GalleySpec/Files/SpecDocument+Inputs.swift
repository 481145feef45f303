import GalleySupport

extension SpecDocument {
  /// Further variants are read only while those before them have had fewer items than this.
  private static let variantItemLimit = 250_000

  /// The files that no output may replace: the spec, and all that it reads for `screens`, in its other variants and in
  /// the branches of its adaptive values. The screens in `done` have been read already.
  package func inputs(of screens: [SpecOptions], besides done: [SpecOptions] = []) -> [String] {
    for options in screens { _ = try? resolve(options) }
    let read = Set((screens + done).map { $0.variant ?? Self.defaultVariant })
    var items = 0
    for variant in variantNames where !read.contains(variant) && items < Self.variantItemLimit {
      let sections = (try? screen(SpecOptions(variant: variant)))?.sections ?? []
      items += sections.reduce(0) { $0 + ($1.hasPlaceholders ? 1 : $1.items.count) }
    }
    let written = (fileStore.parsedRoots + [source.root]).flatMap(\.fileNames).uniqued()
    return files + written.flatMap { [path.parentPath.appendingPath($0[1]), $0[0].appendingPath($0[1])] }
  }
}

extension SpecNode {
  /// Each text within that could name a file, after the folder of the file that has it.
  fileprivate var fileNames: [[String]] {
    if let text, text.utf8.count <= 1024, text.utf8.suffix(6).contains(UInt8(ascii: ".")), Double(text) == nil {
      return [[position.file.parentPath, text]]
    }
    return (elements ?? entries?.map(\.value) ?? []).flatMap(\.fileNames)
  }
}
