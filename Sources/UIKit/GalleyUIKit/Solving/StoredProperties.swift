import Foundation
import GalleyLayout

/// The stored properties that an app's class adds to a layout, read by reflection.
struct StoredProperties {
  /// Those that are numbers, sizes, insets, flags or cases, for a snapshot to name as the cause of a change that shows.
  /// They never fail a snapshot by themselves.
  private(set) var values: [LayoutValue] = []
  /// All of them. Reflection turns a weak reference into a strong one, so these keep a layout's delegate alive.
  private(set) var objects: [Any] = []

  init(of layout: UICollectionViewLayout) {
    for mirror in sequence(first: Mirror(reflecting: layout), next: \.superclassMirror) {
      if UICollectionViewLayout.ownClasses.contains(where: { $0 == mirror.subjectType }) { break }
      for (label, value) in mirror.children {
        objects.append(value)
        if let label, label.first != "$", let text = Self.text(of: value) {
          values.append(LayoutValue(.property(label), text))
        }
      }
    }
  }

  /// A number beyond this is no length or count on a screen, but a time, an address or a hash, which would make a
  /// baseline's text differ from one recording to the next.
  private static let largestSetting = 1e6

  private static func text(of value: Any) -> String? {
    func list(_ numbers: CGFloat...) -> String { numbers.map { Double($0).text() }.joined(separator: ", ") }
    func setting(_ number: Double) -> String? { abs(number) <= largestSetting ? number.text() : nil }
    let mirror = Mirror(reflecting: value)
    if mirror.displayStyle == .optional { return mirror.children.first.flatMap { text(of: $0.value) } }
    return switch value {
    case let flag as Bool where type(of: value) == Bool.self: String(flag)
    case let number as Int: setting(Double(number))
    case let number as CGFloat: setting(Double(number))
    case let number as Double: setting(number)
    case let size as CGSize: "\(list(size.width)) × \(list(size.height))"
    case let insets as UIEdgeInsets: list(insets.top, insets.left, insets.bottom, insets.right)
    case let insets as NSDirectionalEdgeInsets: list(insets.top, insets.leading, insets.bottom, insets.trailing)
    default: mirror.displayStyle == .enum && mirror.children.isEmpty ? String(describing: value) : nil
    }
  }
}
