extension ValueKey {
  /// What a sentence calls the value: `top inset`, `item 0.1 width`. No file stores this.
  package var wording: String {
    switch self {
    case .setting(let setting): setting.wording
    case .piece(let piece, let measure): "\(piece.wording) \(measure.rawValue.inWords)"
    case .customFrame(let path, let index): "\(Piece.group(path: path).wording) frame \(index)"
    case .property(let name), .unknown(let name): name
    }
  }
}

extension ValueKey.Setting {
  fileprivate var wording: String {
    switch self {
    case .tint: "tint colour"
    case .background: "background colour"
    case .listAppearance: "appearance"
    default: rawValue.inWords
    }
  }
}

extension ValueKey.Piece {
  fileprivate var wording: String {
    func numbered(_ noun: String, _ path: [Int]) -> String {
      path.isEmpty ? noun : noun + " " + path.map(String.init).joined(separator: ".")
    }
    switch self {
    case .group(let path): return numbered("group", path)
    case .item(let path): return numbered("item", path)
    case .view(let kind): return kind
    }
  }
}

extension String {
  /// An identifier as words: `top inset` for `topInset`.
  package var inWords: String { map { $0.isUppercase ? " " + $0.lowercased() : String($0) }.joined() }
}
