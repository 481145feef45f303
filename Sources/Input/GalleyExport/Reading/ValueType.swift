import GalleyLayout
import GalleySpec

/// What a key takes, and so the type of the property that a parameter there becomes.
enum ValueType: Equatable {
  case number
  case flag
  /// One of some words, which are the names of members of a Swift type.
  case word(type: String, [String])

  static let axis = cases(Axis.self, "UICollectionView.ScrollDirection")
  static let insetsReference = cases(InsetsReference.self, "UIContentInsetsReference")
  static let scrolling = cases(OrthogonalScrolling.self, "UICollectionLayoutSectionOrthogonalScrollingBehavior")
  static let alignment = word(type: "NSRectAlignment", RectAlignment.allCases.map(\.rawValue) + ["center"])
  static let edge = word(type: "NSDirectionalRectEdge", Edge.allCases.map(\.rawValue) + ["all"])
  static let textSize = cases(TextSize.self, "UIContentSizeCategory")
  static let listAppearance = cases(ListConfiguration.Appearance.self, "UICollectionLayoutListConfiguration.Appearance")
  static let headerMode = cases(ListConfiguration.HeaderMode.self, "UICollectionLayoutListConfiguration.HeaderMode")
  static let footerMode = cases(ListConfiguration.FooterMode.self, "UICollectionLayoutListConfiguration.FooterMode")
  static let masonryPlacement = cases(Masonry.Placement.self, "Masonry.Placement")
  static let masonryStyle = cases(Masonry.Style.self, "Masonry.Style")
  static let flowAlignment = cases(Flow.Alignment.self, "Flow.Alignment")

  private static func cases<Cases: CaseIterable & RawRepresentable<String>>(_: Cases.Type, _ type: String) -> Self {
    .word(type: type, Cases.allCases.map(\.rawValue))
  }

  var swiftName: String {
    switch self {
    case .number: "CGFloat"
    case .flag: "Bool"
    case .word(let type, _): type
    }
  }

  /// The code for a flag or a word.
  func code(for text: String) -> Code? {
    guard case .word(_, let words) = self else { return WrittenValue.truth(of: text).map(Code.flag) }
    guard let word = Spelling.match(text, among: words) else { return nil }
    // UIKit's name for the centre is `none`.
    return self == .alignment && word == "center" ? ".none" : ".\(swift: word)"
  }
}

extension Value {
  /// The code for the value; `nil` if it is absent.
  func read(_ type: ValueType, in context: FormulaContext = .window) throws -> Amount? {
    try conditions.count(work: 1)
    switch try written() {
    case .parameter(let name): return try parameters.read(name, as: type, in: context)
    case .text(let pieces) where type == .number: return try amount(of: formula(pieces), in: context)
    default: return try text(writingInBecause: "is part of a word").flatMap(type.code).map { Amount($0) }
    }
  }

  /// The code for a flag, a word or a plain number, with its conditions inside it.
  func code(_ type: ValueType, or fallback: Code) throws -> Code { try branching { try read(type)?.code ?? fallback } }

  /// The field for the key that is called `name`, unless `key` says otherwise.
  func field(_ name: String, key: String? = nil, _ type: ValueType, usual: Code) throws -> Code.Field {
    Code.Field(name, try self[key ?? name].code(type, or: usual), usual: usual)
  }

  /// Whether the word here, or else `fallback`, is `word`.
  func isWord<Word: RawRepresentable<String>>(_ word: Word, _ type: ValueType, or fallback: Word) throws -> Bool {
    let code = try read(type)?.code ?? .member(fallback)
    return code.needs.isEmpty ? code == .member(word) : try conditions.holds("\(code) == \(Code.member(word))")
  }

  /// The word here, for code that differs by it.
  func word<Word: CaseIterable & RawRepresentable<String>>(_ type: ValueType, or fallback: Word) throws -> Word {
    try Word.allCases.first { try $0.rawValue != fallback.rawValue && isWord($0, type, or: fallback) } ?? fallback
  }
}
