import GalleyLayout
import GalleyScene
import GalleyScreen

/// An item whose further fields wait until the designs of its section are known.
struct ItemDraft: Sendable {
  var item: Item
  /// The entries that are none of an item's own keys.
  var others: [SpecNode.Entry] = []
  /// The mapping as written.
  var node: SpecNode?
  /// Whether it is a row of a data file.
  var isData = false
  var unusable: [UnusableValue] = []

  init(_ item: Item = Item()) { self.item = item }

  func finished(_ given: GivenKeys) -> ItemDraft {
    var draft = self
    (draft.item.position, draft.others, draft.node) = (given.position, given.others, given.node)
    return draft
  }

  /// The item in masonry. A data file that has both a width and a height describes a picture, in pixels.
  var inMasonry: ItemDraft {
    guard isData, let width = item.size.width, let height = item.size.height else { return self }
    var draft = self
    draft.item.size = PartialSize()
    if item.ratio == nil, width > 0, height > 0 { draft.item.ratio = min(max(width / height, 0.001), 1000) }
    return draft
  }
}

/// What a section's `items` says.
enum ItemSource: Sendable {
  case count(Int)
  case listed([ItemDraft])

  var drafts: [ItemDraft] { if case .listed(let drafts) = self { drafts } else { [] } }
  var count: Int { if case .count(let count) = self { count } else { drafts.count } }
}

/// What a header, a badge or a background shows.
struct ViewDraft {
  static let headers = ["header", "listHeader", "plainHeader"]
  static let footers = ["footer", "listFooter"]

  var kind: String
  var content: ItemDraft
  /// The designs that may draw it if it names none and none has the name of its kind.
  var defaultDesigns: [String]
  /// What a message calls its mapping, and the keys that the mapping can have.
  var noun: String
  var keys: [String]

  /// The designs that may draw it.
  func designs(_ reader: Reader) -> [String] {
    content.item.cell.map { [$0] } ?? defaultDesigns + [kind].filter(reader.designs.has)
  }
}

/// A scroll position that may name a section or an item by its id.
struct ScrollDraft: Sendable {
  enum Target: Sendable {
    case settled(ScrollTarget)
    /// An id, or else an index.
    case section(String)
    case item(String)
  }

  var target: Target
  var position: FilePosition

  /// The position among things with these ids: the screen's sections, or a section's items.
  func entry(count: Int, id: (Int) -> String?) throws -> ScrollRequest.Entry {
    func index(of typed: String, noun: String) throws -> Int {
      let ids = (0..<count).compactMap(id)
      if let match = Spelling.match(typed, among: ids), let index = (0..<count).first(where: { id($0) == match }) {
        return index
      }
      guard let index = (try? Formula.quantity(typed))?.number.flatMap(Int.init(exactly:)) else {
        throw GalleyError(
          "no \(noun) has the id \(typed.quoted)\(Spelling.advice(for: typed, among: ids))", at: position)
      }
      guard (0..<count).contains(index) else {
        throw GalleyError("there is no \(noun) \(index): they count from 0, and there are \(count)", at: position)
      }
      return index
    }
    switch target {
    case .settled(let target): return ScrollRequest.Entry(target, at: position)
    case .section(let typed): return ScrollRequest.Entry(.section(try index(of: typed, noun: "section")), at: position)
    case .item(let typed): return ScrollRequest.Entry(.item(try index(of: typed, noun: "item")), at: position)
    }
  }
}
