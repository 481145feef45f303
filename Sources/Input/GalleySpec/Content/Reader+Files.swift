import GalleyLayout
import GalleyScene
import GalleyScreen

// Pictures and data files.
extension Reader {
  private static let pictureExtensions: Set<String> = ["png", "jpg", "jpeg", "webp", "heic", "heif"]

  /// Paths are relative to the spec or, failing that, to the include or data file that has them.
  private func folders(for position: FilePosition) -> [String] {
    [files.specPath.parentPath, position.file.parentPath]
  }

  func picture(named name: String, at position: FilePosition) throws -> PictureFile {
    let path =
      picturePaths[[position.file, name]]
      ?? Result {
        let file = try files.locate(name, in: folders(for: position), noun: "picture")
        guard !file.isFolder else { throw GalleyError("the picture \(name.quoted) is a folder; name it under 'items'") }
        return file.realPath
      }
    picturePaths[[position.file, name]] = path
    return try PictureFile(path: path.get(), name: name, position: position)
  }

  func locateData(_ name: String, at position: FilePosition) throws -> LocatedFile {
    try files.locate(name, in: folders(for: position), noun: "file")
  }

  /// The list that a data file is, or the only list in its mapping. Parameters are never substituted in it.
  func records(in file: LocatedFile, named name: String) throws -> SpecNode {
    guard file.isFolder || ["csv", "tsv", "json", "yaml", "yml"].contains(name.pathExtension) else {
      throw GalleyError("\(name.quoted) is not a .csv, .tsv, .json or .yaml file; export the data as one of those")
    }
    let parsed: ParsedFile
    do {
      parsed = try files.parse(file, asFile: "data file")
    } catch let error as GalleyError {
      throw error.naming("data file", name)
    }
    parsed.diagnostics.forEach(problems.add)
    dataPaths.insert(parsed.root.position.file)
    let lists = (parsed.root.entries?.map(\.value) ?? [parsed.root]).filter { $0.elements != nil }
    guard lists.count == 1 else {
      throw GalleyError("the data file \(name.quoted) must be a list, or a mapping with one list in it")
    }
    return lists[0]
  }

  /// An item for each picture in a folder, in the order of their names, which are their titles.
  func pictures(in folder: LocatedFile, named name: String, at position: FilePosition) throws -> [ItemDraft] {
    let drafts = try files.names(in: folder).compactMap { fileName -> ItemDraft? in
      let written = name.appendingPath(fileName)
      let found = Result { try files.inspect(folder.path.appendingPath(fileName), name: written, noun: "picture") }
      let isNamedAsPicture = Self.pictureExtensions.contains(fileName.pathExtension)
      guard let file = isNamedAsPicture ? try found.get() : try? found.get(), !file.isFolder,
        isNamedAsPicture || startsLikePicture(file)
      else { return nil }
      var item = Item(title: fileName.pathStem)
      item.pictures["image"] = PictureFile(path: file.realPath, name: written, position: position)
      item.position = position
      return ItemDraft(item)
    }
    guard !drafts.isEmpty else { throw GalleyError("the folder \(name.quoted) has no PNG, JPEG or WebP pictures") }
    try count(listedItems: drafts.count, at: position)
    return drafts
  }

  private func startsLikePicture(_ file: LocatedFile) -> Bool {
    let start = files.prefix(12, of: file) ?? []
    return start.starts(with: [0x89, 0x50, 0x4E, 0x47]) || start.starts(with: [0xFF, 0xD8, 0xFF])
      || start.dropFirst(8).starts(with: "WEBP".utf8)
  }

  func count(listedItems: Int, at position: FilePosition) throws {
    gathered.listedItemCount += listedItems
    try limit(gathered.listedItemCount, to: SpecLimits.listedItems, "listed items", at: position)
  }
}
