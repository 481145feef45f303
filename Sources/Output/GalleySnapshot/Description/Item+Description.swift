import GalleyLayout
import GalleyScene
import GalleyScreen

extension Item {
  /// What it holds, apart from its id. `digest` gives that of a picture's file.
  ///
  /// Format 1's digests of unlisted views depend on the order and on the spelling of the values.
  func described(digest: (PictureFile) throws -> String) rethrows -> [Property<ItemKey>] {
    var content: [Property<ItemKey>] = []
    for (name, text) in fields.sorted(by: { ($0.key == "title" ? "" : $0.key) < ($1.key == "title" ? "" : $1.key) }) {
      content.append(Property(.field(name), text))
    }
    for (name, file) in pictures.sorted(by: { $0.key < $1.key }) {
      content.append(Property(.picture(field: name), "\(file.name) (\(try digest(file)))"))
    }
    func add(_ setting: ItemKey.Setting, _ value: String?) {
      if let value { content.append(Property(.setting(setting), value)) }
    }
    add(.color, color?.name)
    add(.design, cell)
    add(.selected, isSelected ? "yes" : nil)
    add(.ratio, ratio?.text(places: 4))
    add(.width, size.width?.text())
    add(.height, size.height?.text())
    add(.span, span == 1 ? nil : String(span))
    if fittingSize != PartialSize() {
      add(.fittingSize, [fittingSize.width, fittingSize.height].map { $0?.text() ?? "open" }.joined(separator: " × "))
    }
    return content
  }
}
