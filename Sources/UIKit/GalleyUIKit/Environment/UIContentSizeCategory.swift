import Foundation
import GalleyLayout

/// A Dynamic Type setting.
public struct UIContentSizeCategory: RawRepresentable, Hashable, Sendable {
  /// The value behind the name.
  public let rawValue: String

  /// Wraps a value.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// Wraps a value.
  public init(_ rawValue: String) { self.rawValue = rawValue }

  /// No setting.
  public static let unspecified: UIContentSizeCategory = UIContentSizeCategory("_UICTContentSizeCategoryUnspecified")
  /// Standard size 1 of 7.
  public static let extraSmall: UIContentSizeCategory = UIContentSizeCategory("UICTContentSizeCategoryXS")
  /// Standard size 2 of 7.
  public static let small: UIContentSizeCategory = UIContentSizeCategory("UICTContentSizeCategoryS")
  /// Standard size 3 of 7.
  public static let medium: UIContentSizeCategory = UIContentSizeCategory("UICTContentSizeCategoryM")
  /// Standard size 4 of 7, the default.
  public static let large: UIContentSizeCategory = UIContentSizeCategory("UICTContentSizeCategoryL")
  /// Standard size 5 of 7.
  public static let extraLarge: UIContentSizeCategory = UIContentSizeCategory("UICTContentSizeCategoryXL")
  /// Standard size 6 of 7.
  public static let extraExtraLarge: UIContentSizeCategory = UIContentSizeCategory("UICTContentSizeCategoryXXL")
  /// Standard size 7 of 7.
  public static let extraExtraExtraLarge: UIContentSizeCategory = UIContentSizeCategory("UICTContentSizeCategoryXXXL")
  /// Accessibility size 1 of 5.
  public static let accessibilityMedium: UIContentSizeCategory = UIContentSizeCategory(
    "UICTContentSizeCategoryAccessibilityM")
  /// Accessibility size 2 of 5.
  public static let accessibilityLarge: UIContentSizeCategory = UIContentSizeCategory(
    "UICTContentSizeCategoryAccessibilityL")
  /// Accessibility size 3 of 5.
  public static let accessibilityExtraLarge: UIContentSizeCategory = UIContentSizeCategory(
    "UICTContentSizeCategoryAccessibilityXL")
  /// Accessibility size 4 of 5.
  public static let accessibilityExtraExtraLarge: UIContentSizeCategory = UIContentSizeCategory(
    "UICTContentSizeCategoryAccessibilityXXL")
  /// Accessibility size 5 of 5.
  public static let accessibilityExtraExtraExtraLarge: UIContentSizeCategory = UIContentSizeCategory(
    "UICTContentSizeCategoryAccessibilityXXXL")
}

extension UIContentSizeCategory: Comparable {
  /// In the order of `TextSize.allCases`.
  private static let ascending: [UIContentSizeCategory] = [
    .extraSmall, .small, .medium, .large, .extraLarge, .extraExtraLarge, .extraExtraExtraLarge, .accessibilityMedium,
    .accessibilityLarge, .accessibilityExtraLarge, .accessibilityExtraExtraLarge, .accessibilityExtraExtraExtraLarge,
  ]

  init(_ textSize: TextSize) { self = Self.ascending[textSize.rank] }

  var textSize: TextSize? { Self.ascending.firstIndex(of: self).map { TextSize.allCases[$0] } }

  /// Never posted.
  public static let didChangeNotification: Notification.Name = .init("UIContentSizeCategoryDidChange")

  /// Whether this is one of the accessibility sizes.
  public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }

  /// Whether `a` is the smaller setting.
  public static func < (a: UIContentSizeCategory, b: UIContentSizeCategory) -> Bool {
    (a.textSize?.rank ?? -1) < (b.textSize?.rank ?? -1)
  }
}
