import GalleyLayout
import GalleySpec

extension Trait {
  private static let traits: Code = Code("traits").needing(.traits)

  /// The condition that asks this of UIKit.
  var code: Code {
    let traits = Self.traits
    switch self {
    case .horizontalSizeClass(let size):
      return Code("\(traits).horizontalSizeClass == \(Code.member(size))").named(Self.flag(size, "Width"))
    case .verticalSizeClass(let size):
      return Code("\(traits).verticalSizeClass == \(Code.member(size))").named(Self.flag(size, "Height"))
    case .idiom(let idiom): return Code("\(traits).userInterfaceIdiom == \(Code.member(idiom))").named(Self.flag(idiom))
    case .appearance(let appearance):
      let test: Code = "\(traits).userInterfaceStyle \(swift: appearance == .dark ? "==" : "!=") .dark"
      return test.named(Self.flag(appearance))
    case .direction(let direction):
      let test: Code = "\(traits).layoutDirection \(swift: direction == .rtl ? "==" : "!=") .rightToLeft"
      return test.named(direction == .rtl ? "isRightToLeft" : "isLeftToRight")
    case .orientation(let orientation):
      let sign = orientation == .landscape ? "==" : "!="
      let test: Code = "collectionView.window?.windowScene?.interfaceOrientation.isLandscape \(swift: sign) true"
      return test.needing(.collectionView).named(Self.flag(orientation))
    case .compare(.textSize, let comparison, let bound):
      let size = TextSize.allCases[Int(bound)]
      guard size == .accessibilityMedium, comparison == .atLeast else {
        return Self.code(comparing: .textSize, comparison, .member(size))
      }
      return Code("\(traits).preferredContentSizeCategory.isAccessibilityCategory").named("isAccessibilitySize")
    case .compare(let measure, let comparison, let bound):
      return Self.code(comparing: measure, comparison, .number(bound))
    }
  }

  static func code(comparing measure: Measure, _ comparison: Comparison, _ bound: Code) -> Code {
    let value: Code =
      switch measure {
      case .width: Extent.window.width
      case .height: Extent.window.height
      case .textSize: Code("\(traits).preferredContentSizeCategory").named("textSize")
      case .ios: Code(#"Double(UIDevice.current.systemVersion.prefix { $0 != "." }) ?? 0"#).named("systemVersion")
      }
    return "\(value) \(swift: comparison.rawValue) \(bound)"
  }

  /// `isRegularWidth`.
  private static func flag(_ value: some RawRepresentable<String>, _ suffix: String = "") -> String {
    Names.identifier("is \(value.rawValue) \(suffix)", fallback: "is")
  }

  /// Whether it holds, if the answers to other traits leave no doubt: what is not `compact` is `regular`.
  func answer(given answers: [Trait: Bool]) -> Bool? {
    guard case .compare(let measure, let comparison, let bound) = self else {
      return answers[self] ?? answers.first { isAlternative(to: $0.key) }.map { !$0.value }
    }
    var known: [(comparison: Comparison, bound: Double, answer: Bool)] = []
    for case (.compare(measure, let comparison, let bound), let answer) in answers {
      known.append((comparison, bound, answer))
    }
    // An answer can only change at a bound, so these values stand for all.
    let values: [Double] = (known.map(\.bound) + [bound]).flatMap { [$0.nextDown, $0, $0.nextUp] }
    let possible = values.filter { value in known.allSatisfy { $0.comparison.holds(value, $0.bound) == $0.answer } }
    let results = Set(possible.map { comparison.holds($0, bound) })
    return results.count == 1 ? results.first : nil
  }

  private func isAlternative(to other: Trait) -> Bool {
    switch (self, other) {
    case (.horizontalSizeClass, .horizontalSizeClass), (.verticalSizeClass, .verticalSizeClass), (.idiom, .idiom),
      (.orientation, .orientation), (.appearance, .appearance), (.direction, .direction):
      true
    default: false
    }
  }
}
