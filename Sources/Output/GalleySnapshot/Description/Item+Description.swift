import GalleyLayout
import GalleyScene
import GalleyScreen

extension Item {
  /// What it holds, apart from its id. `digest` gives that of a picture's file.
  func described(digest: (PictureFile) throws -> String) rethrows -> [Property] {
    typealias Setting = ViewDescription.Setting
    var content: [Property] = []
    for (name, text) in fields.sorted(by: { ($0.key == "title" ? "" : $0.key) < ($1.key == "title" ? "" : $1.key) }) {
      content.append(Property(name + (name.hasSuffix("title") ? Setting.textSuffix : Setting.fieldSuffix), text))
    }
    for (name, file) in pictures.sorted(by: { $0.key < $1.key }) {
      let label = name == "image" ? Setting.picture : "\(name) \(Setting.picture)"
      content.append(Property(label, "\(file.name) (\(try digest(file)))"))
    }
    func add(_ name: String, _ value: String?) {
      if let value { content.append(Property(name, value)) }
    }
    add(Setting.color, color?.name)
    add(Setting.design, cell)
    add(Setting.selected, isSelected ? "yes" : nil)
    add(Setting.ratio, ratio?.text(places: 4))
    add(Setting.width, size.width?.text())
    add(Setting.height, size.height?.text())
    add(Setting.span, span == 1 ? nil : String(span))
    if fittingSize != PartialSize() {
      add(
        Setting.fittingSize,
        [fittingSize.width, fittingSize.height].map { $0?.text() ?? "open" }.joined(separator: " × "))
    }
    return content
  }
}
