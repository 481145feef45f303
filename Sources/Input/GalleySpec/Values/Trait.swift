import Foundation
import GalleyLayout

/// One question about the environment, on which an adaptive value can depend.
package enum Trait: Hashable, Sendable {
  package enum Measure: String, CaseIterable, Sendable {
    /// The window's size in points.
    case width, height
    case ios
    /// The rank of the Dynamic Type setting.
    case textSize
  }

  /// The longer signs come first, so that the first one found is the whole sign.
  package enum Comparison: String, CaseIterable, Sendable {
    case atLeast = ">="
    case atMost = "<="
    case equal = "=="
    case above = ">"
    case below = "<"

    package func holds(_ a: Double, _ b: Double) -> Bool {
      switch self {
      case .atLeast: a >= b
      case .atMost: a <= b
      case .equal: a == b
      case .above: a > b
      case .below: a < b
      }
    }
  }

  case horizontalSizeClass(SizeClass)
  case verticalSizeClass(SizeClass)
  case idiom(Device.Idiom)
  case orientation(Device.Orientation)
  case appearance(Appearance)
  case direction(LayoutDirection)
  case compare(Measure, Comparison, Double)

  /// The traits that are one word.
  static let words: KeyValuePairs<String, Trait> = [
    "compact": .horizontalSizeClass(.compact), "regular": .horizontalSizeClass(.regular),
    "compactHeight": .verticalSizeClass(.compact), "regularHeight": .verticalSizeClass(.regular),
    "phone": .idiom(.phone), "pad": .idiom(.pad),
    "portrait": .orientation(.portrait), "landscape": .orientation(.landscape),
    "light": .appearance(.light), "dark": .appearance(.dark), "ltr": .direction(.ltr), "rtl": .direction(.rtl),
    "accessibility": .compare(.textSize, .atLeast, Double(TextSize.accessibilityMedium.rank)),
  ]

  private static let byFoldedWord: [String: Trait] = Dictionary(uniqueKeysWithValues: words.map { ($0.folded, $1) })

  /// Reads a word, or a comparison such as `width >= 700` or `textSize > large`.
  init?(_ text: String) {
    guard Self.hasComparison(text) else {
      guard let trait = Self.byFoldedWord[text.folded] else { return nil }
      self = trait
      return
    }
    guard let comparison = Comparison.allCases.first(where: { text.contains($0.rawValue) }) else { return nil }
    let sides = text.components(separatedBy: comparison.rawValue)
    guard sides.count == 2, let measure = Measure.allCases.first(where: { $0.rawValue.folded == sides[0].folded })
    else { return nil }
    let rank = TextSize.allCases.firstIndex { $0.rawValue.folded == sides[1].folded }
    guard let bound = measure == .textSize ? rank.map(Double.init) : (try? Formula.quantity(sides[1]))?.number
    else { return nil }
    self = .compare(measure, comparison, bound)
  }

  static func hasComparison(_ text: String) -> Bool {
    text.utf8.contains { (UInt8(ascii: "<")...UInt8(ascii: ">")).contains($0) }
  }

  func holds(in environment: Environment) -> Bool {
    switch self {
    case .horizontalSizeClass(let sizeClass): environment.device.horizontalSizeClass == sizeClass
    case .verticalSizeClass(let sizeClass): environment.device.verticalSizeClass == sizeClass
    case .idiom(let idiom): environment.device.idiom == idiom
    case .orientation(let orientation): environment.device.orientation == orientation
    case .appearance(let appearance): environment.appearance == appearance
    case .direction(let direction): environment.direction == direction
    case .compare(.width, let comparison, let bound): comparison.holds(environment.size.width, bound)
    case .compare(.height, let comparison, let bound): comparison.holds(environment.size.height, bound)
    case .compare(.ios, let comparison, let bound): comparison.holds(Double(environment.ios), bound)
    case .compare(.textSize, let comparison, let bound): comparison.holds(Double(environment.textSize.rank), bound)
    }
  }

  /// Whether `other` holds wherever this trait does.
  func implies(_ other: Trait) -> Bool {
    guard case .compare(let measure, let comparison, let bound) = self,
      case .compare(measure, let otherComparison, let otherBound) = other
    else { return self == other }
    let probes = [bound, otherBound].flatMap { [$0.nextDown, $0, $0.nextUp] }
    return probes.allSatisfy { !comparison.holds($0, bound) || otherComparison.holds($0, otherBound) }
  }
}
