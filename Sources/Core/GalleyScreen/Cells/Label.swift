import GalleyLayout
import GalleyScene

/// A text that is measured and cut short as `UILabel` does it.
final class Label {
  let block: TextBlock
  /// The line of the item whose text it shows, else of the design.
  let position: FilePosition?
  /// `nil` in a built-in design.
  var design: TextDesign?
  private let context: DrawingContext
  private lazy var unwrapped = context.layout(block, maxWidth: .infinity, at: position)
  private var wrapped: TextLayout?
  private var wrappedWidth = 0.0

  init(_ block: TextBlock, position: FilePosition?, context: DrawingContext) {
    (self.block, self.position, self.context) = (block, position, context)
  }

  func width(limit: Double) -> Double {
    limit > 0 ? min(limit, layout(width: limit).size.width.ceiledToPixel(context.environment.scale)) : 0
  }

  func height(width: Double, isCompressed: Bool) -> Double {
    let layout = isCompressed ? self.layout(in: Size(width: width, height: 0)) : self.layout(width: width)
    return layout.size.height.ceiledToPixel(context.environment.scale)
  }

  /// As many lines as fit in `size`, and at least one.
  func layout(in size: Size) -> TextLayout {
    let whole = layout(width: size.width)
    let excess = whole.size.height - size.height - context.hairline
    guard excess > 0, whole.lines.count > 1, let last = whole.lines.last else { return whole }
    var shortened = block
    shortened.lineLimit = max(1, whole.lines.count { last.baseline - $0.baseline >= excess })
    return context.layout(shortened, maxWidth: max(1, size.width + Self.slack), at: position)
  }

  private func layout(width: Double) -> TextLayout {
    guard unwrapped.size.width > width + Self.slack else { return unwrapped }
    if let wrapped, wrappedWidth == width { return wrapped }
    let layout = context.layout(block, maxWidth: max(1, width + Self.slack), at: position)
    (wrapped, wrappedWidth) = (layout, width)
    return layout
  }

  /// Keeps a rounding error from breaking a line that fits exactly.
  private static let slack = 0.001
}
