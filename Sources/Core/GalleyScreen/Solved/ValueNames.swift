/// The screen's values that the explanation of a change treats specially.
package enum ScreenValue {
  package static let device = "device"
  package static let ios = "ios"
  package static let appearance = "appearance"
  package static let direction = "direction"
  package static let textSize = "text size"
  package static let tint = "tint colour"
  package static let background = "background colour"
  package static let systemFont = "font family"
  package static let scroll = "scroll"
  package static let safeArea = "safe area"
  package static let largeTitle = "large title"
  package static let selectedTab = "selected tab"
  package static let fullLength = "full length"

  /// A change to one of these can move or restyle anything.
  package static let sweeping: Set<String> = [
    device, ios, appearance, direction, textSize, systemFont, tint, fullLength,
  ]
}

/// The values of a section that the explanation of a change treats specially.
package enum SectionValue {
  package static let design = "cell design"
  package static let layout = "layout"
  /// The paddings and the stacks' spacings of the section's design, if it is the screen's own.
  package static let designLengths = (padding: "cell padding", spacing: "cell spacing")
}
