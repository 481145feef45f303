import GalleyLayout
import GalleyScreen

/// A data file as a spec names it: where its list is, and which column feeds which field.
struct DataFile: Sendable {
  typealias Located = (value: String, position: FilePosition)

  /// The fields that a column keeps feeding when it also feeds another. A column such as `height`, which would change
  /// the cell, is only what the spec maps it to.
  private static let contentKeys: Set<String> = ["id", "title", "subtitle", "image"]

  var name: Located?
  var listPath: Located?
  /// Each field, with the column or the template that feeds it.
  var fields: [SpecNode.Entry] = []

  func locate(_ reader: Reader) throws -> LocatedFile {
    guard let name else { throw GalleyError.reported }
    do {
      return try reader.locateData(name.value, at: name.position)
    } catch let error as GalleyError {
      throw error.placed(at: name.position)
    }
  }

  /// The file's list, whose rows can have the keys for which `isKey` is true. Parameters are never substituted in it.
  func rows(in file: LocatedFile, isKey: (String) -> Bool, _ reader: Reader) throws -> SpecNode {
    guard let name else { throw GalleyError.reported }
    guard file.isFolder || ["csv", "tsv", "json", "yaml", "yml"].contains(name.value.pathExtension) else {
      throw GalleyError(
        "\(name.value.quoted) is not a .csv, .tsv, .json or .yaml file; export the data as one of those")
    }
    let feeds = fields.compactMap { Feed($0, reader) }
    let root: SpecNode
    do {
      let parsed = try reader.files.parse(file, asFile: "data file", isData: true)
      parsed.diagnostics.forEach(reader.problems.add)
      root = try parsed.table.map { try rows(of: $0, feeds: feeds, isKey: isKey, reader) } ?? parsed.root
    } catch let error as GalleyError {
      throw error.naming("data file", name.value)
    }
    reader.dataPaths.insert(root.position.file)
    let list = try ListFinder(root: root, fileName: name.value, reader: reader).list(at: listPath)
    return feeds.isEmpty ? list : try applying(feeds, to: list, reader)
  }

  private func rows(of table: CSVTable, feeds: [Feed], isKey: (String) -> Bool, _ reader: Reader) throws -> SpecNode {
    _ = reader.count(values: table.sampledCellCount / 32, at: name?.position ?? FilePosition(file: ""))
    let columns = NameIndex(feeds.flatMap(\.columns) + [reader.gathered.groupField].compactMap { $0 })
    let rows = try table.rows { isKey($0) || columns[$0] != nil || reader.designs.mentionedFields[$0] != nil }
    rows.diagnostics.forEach(reader.problems.add)
    reader.ambiguousNumbers[rows.list.position.file] = rows.ambiguousNumbers
    return rows.list
  }

  // MARK: Feeding fields

  /// One entry of `fields`.
  private struct Feed {
    let entry: SpecNode.Entry
    let columns: [String]
    /// `nil` if the value of one column is taken as it is.
    let template: Template?

    init?(_ entry: SpecNode.Entry, _ reader: Reader) {
      guard let text = reader.read(Forms.name, entry.value) else { return nil }
      let template = Template(text)
      self.entry = entry
      columns = template.fields.isEmpty ? [text] : template.fields
      self.template = [columns[0], "{\(columns[0])}"].contains(text) ? nil : template
    }

    func value(in row: SpecNode) -> SpecNode? {
      guard let template else { return row.value(at: columns[0]) }
      if let flawed = columns.compactMap(row.value(at:)).first(where: { $0.flaw != nil }) { return flawed }
      return template.filled { row.value(at: $0)?.text }.map { SpecNode(.scalar($0), at: row.position) }
    }
  }

  /// Gives each row its mapped fields. Since the spec has chosen, the other columns stay only where something reads them.
  private func applying(_ feeds: [Feed], to list: SpecNode, _ reader: Reader) throws -> SpecNode {
    let columns = feeds.flatMap(\.columns)
    let moved = columns.filter { Forms.itemKeys.has($0) && !Self.contentKeys.contains($0.folded) }
    let replaced = NameIndex(feeds.map(\.entry.key) + moved)
    let shown = NameIndex(
      (reader.designs.mentionedFields.all + [reader.gathered.groupField].compactMap { $0 })
        .flatMap { [$0, $0.firstPathKey] } + Forms.itemKeys.keyNames + Forms.rowKeys.keyNames)
    let rows = try (list.elements ?? []).map { row in
      guard let entries = row.entries else { return row }
      guard reader.count(values: columns.count, at: row.position) else { throw GalleyError.reported }
      var kept = entries.filter { replaced[$0.key] == nil && shown[$0.key] != nil }
      for feed in feeds {
        guard let value = feed.value(in: row) else { continue }
        guard value.text?.utf8.count ?? 0 <= SpecLimits.textBytes else {
          throw GalleyError.longText(at: feed.entry.value.position)
        }
        guard reader.count(values: Int(value.weight) - 1, at: row.position) else { throw GalleyError.reported }
        kept.append(SpecNode.Entry(key: feed.entry.key, position: feed.entry.position, value: value))
      }
      return SpecNode(.mapping(kept), at: row.position)
    }
    checkColumns(of: feeds, in: list.elements ?? [], reader)
    return SpecNode(.list(rows), at: list.position)
  }

  private func checkColumns(of feeds: [Feed], in rows: [SpecNode], _ reader: Reader) {
    guard let first = rows.first else { return }
    for feed in feeds where !reader.problems.isFull {
      for column in feed.columns where !rows.contains(where: { $0.value(at: column) != nil }) {
        let advice = Spelling.advice(for: column, among: first.pathsOfValues)
        reader.problems.error("no row has a value in \(column.quoted)\(advice)", at: feed.entry.value.position)
      }
    }
  }
}
