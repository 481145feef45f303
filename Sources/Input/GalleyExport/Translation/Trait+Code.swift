import GalleyLayout
import GalleySpec

extension Trait {
  /// The condition that asks this of UIKit.
  var code: Code {
    let traits: Code = Code("traits").needing(.traits)
    switch self {
    case .horizontalSizeClass(let size):
      return Code("\(traits).horizontalSizeClass == \(Code.member(size))").named(Self.flag(size, "Width"))
    case .verticalSizeClass(let size):
      return Code("\(traits).verticalSizeClass == \(Code.member(size))").named(Self.flag(size, "Height"))
    case .idiom(let idiom): return Code("\(traits).userInterfaceIdiom == \(Code.member(idiom))").named(Self.flag(idiom))
    case .appearance(let appearance):
      return Code("\(traits).userInterfaceStyle \(swift: appearance == .dark ? "==" : "!=") .dark").named(
        Self.flag(appearance))
    case .direction(let direction):
      let test: Code = "\(traits).layoutDirection \(swift: direction == .rtl ? "==" : "!=") .rightToLeft"
      return test.named(direction == .rtl ? "isRightToLeft" : "isLeftToRight")
    case .orientation(let orientation):
      let sign = orientation == .landscape ? "==" : "!="
      let test: Code = "collectionView.window?.windowScene?.interfaceOrientation.isLandscape \(swift: sign) true"
      return test.needing(.collectionView).named(Self.flag(orientation))
    case .compare(.textSize, let comparison, let bound):
      let size = TextSize.allCases[Int(bound)]
      let category: Code = "\(traits).preferredContentSizeCategory"
      guard size == .accessibilityMedium, comparison == .atLeast else {
        return "\(category.named("textSize")) \(swift: comparison.rawValue) \(Code.member(size))"
      }
      return Code("\(category).isAccessibilityCategory").named("isAccessibilitySize")
    case .compare(.ios, let comparison, let bound):
      let version: Code = #"Double(UIDevice.current.systemVersion.prefix { $0 != "." }) ?? 0"#
      return "\(version.named("systemVersion")) \(swift: comparison.rawValue) \(Code.number(bound))"
    case .compare(let measure, let comparison, let bound):
      return
        "\(Extent.window[measure == .width ? .horizontal : .vertical]) \(swift: comparison.rawValue) \(Code.number(bound))"
    }
  }

  /// `isRegularWidth`.
  private static func flag(_ value: some RawRepresentable<String>, _ suffix: String = "") -> String {
    Names.identifier("is \(value.rawValue) \(suffix)", fallback: "is")
  }

  /// Every set of answers that `traits` can have together; `nil` if there are more than `limit`.
  static func possibleAnswers(to traits: [Trait], limit: Int) -> [[Trait: Bool]]? {
    var all: [[Trait: Bool]] = [[:]]
    var rest = traits
    while let first = rest.first {
      let related = rest.filter { $0.subject == first.subject }
      rest.removeAll { $0.subject == first.subject }
      var answers: [[Trait: Bool]] = []
      for answer in Self.answers(to: related) where !answers.contains(answer) { answers.append(answer) }
      guard all.count * answers.count <= limit else { return nil }
      all = all.flatMap { earlier in answers.map { earlier.merging($0) { $1 } } }
    }
    return all
  }

  /// What the trait asks about. Traits with different subjects are answered independently.
  private var subject: String {
    switch self {
    case .horizontalSizeClass: "horizontalSizeClass"
    case .verticalSizeClass: "verticalSizeClass"
    case .idiom: "idiom"
    case .orientation: "orientation"
    case .appearance: "appearance"
    case .direction: "direction"
    case .compare(let measure, _, _): measure.rawValue
    }
  }

  /// A measure is below, at or above each bound; any other subject has two values.
  private static func answers(to related: [Trait]) -> [[Trait: Bool]] {
    let comparisons: [(trait: Trait, sign: Comparison, bound: Double)] = related.compactMap { trait in
      if case .compare(_, let sign, let bound) = trait { (trait, sign, bound) } else { nil }
    }
    guard !comparisons.isEmpty else {
      return [true, false].map { first in Dictionary(related.map { ($0, ($0 == related[0]) == first) }) { $1 } }
    }
    return comparisons.flatMap { [$0.bound.nextDown, $0.bound, $0.bound.nextUp] }.map { value in
      Dictionary(comparisons.map { ($0.trait, $0.sign.holds(value, $0.bound)) }) { $1 }
    }
  }
}
