import GalleyLayout

// How format 2 spells keys. What the user names comes after a fixed word, so no two keys share an identifier.

extension ValueKey {
  /// `topInset`, `item.0.1.width`, `view.header.height`.
  var identifier: String {
    func joined(_ word: String, _ numbers: [Int]) -> String { numbers.reduce(word) { "\($0).\($1)" } }
    switch self {
    case .setting(let setting): return setting.rawValue
    case .piece(.group(let path), let measure): return "\(joined("group", path)).\(measure.rawValue)"
    case .piece(.item(let path), let measure): return "\(joined("item", path)).\(measure.rawValue)"
    case .piece(.view(let kind), let measure): return "view.\(kind).\(measure.rawValue)"
    case .customFrame(let path, let index): return joined("frame", path + [index])
    case .property(let name): return "property.\(name)"
    case .unknown(let identifier): return identifier
    }
  }

  init(identifier: String) { self = Self.known(identifier) ?? .unknown(identifier) }

  private static let settings = Dictionary(uniqueKeysWithValues: Setting.allCases.map { ($0.rawValue, $0) })

  private static func known(_ identifier: String) -> ValueKey? {
    guard let (word, rest) = identifier.splitAtFirstDot else { return settings[identifier].map(ValueKey.setting) }
    if word == "property" { return .property(rest) }
    let parts = rest.utf8.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false).map {
      String(decoding: $0, as: UTF8.self)
    }
    guard let last = parts.last else { return nil }
    let measure = Measure(rawValue: last)
    if word == "view" { return measure.map { .piece(.view(kind: parts.dropLast().joined(separator: ".")), $0) } }
    let path = parts.dropLast().compactMap { Int($0) }
    guard path.count == parts.count - 1 else { return nil }
    switch word {
    case "group": return measure.map { .piece(.group(path: path), $0) }
    case "item": return measure.map { .piece(.item(path: path), $0) }
    case "frame": return Int(last).map { .customFrame(path: path, index: $0) }
    default: return nil
    }
  }
}

extension ItemKey {
  /// `ratio`, `field.title`, `picture.image`.
  var identifier: String {
    switch self {
    case .setting(let setting): setting.rawValue
    case .field(let name): "field.\(name)"
    case .picture(let field): "picture.\(field)"
    case .unknown(let identifier): identifier
    }
  }

  init(identifier: String) {
    switch identifier.splitAtFirstDot {
    case ("field", let name)?: self = .field(name)
    case ("picture", let field)?: self = .picture(field: field)
    default: self = Setting(rawValue: identifier).map(ItemKey.setting) ?? .unknown(identifier)
    }
  }
}

extension String {
  /// It goes by bytes, since a name may start with a mark that would join the dot.
  fileprivate var splitAtFirstDot: (word: String, rest: String)? {
    guard let dot = utf8.firstIndex(of: UInt8(ascii: ".")) else { return nil }
    return (String(Substring(utf8[..<dot])), String(Substring(utf8[utf8.index(after: dot)...])))
  }
}
