import GalleyLayout
import GalleyScene

/// One part of a cell design, with the parts inside it.
package struct CellNode: Hashable, Sendable {
  package enum Content: Hashable, Sendable {
    /// Children in a row or a column. `align` places them across the axis: by default it is `fill` in a column and
    /// `center` in a row.
    case stack(Axis, [CellNode], spacing: Double = 0, align: StackAlignment? = nil)
    /// Children over one another, back to front.
    case overlay([CellNode], align: RectAlignment = .none)
    /// Takes the room left over in a stack.
    case spacer
    case text(TextContent)
    /// The picture in this field, else the item's colour, else generated art.
    case image(field: String = "image", mode: ContentMode = .fill)
    /// An icon by its SF Symbols name, as large as text in `font`.
    case icon(Template, font: FontStyle = FontStyle(), color: ColorValue? = nil)
    case divider(color: ColorValue? = nil)
    /// A bar filled to a value from 0 to 1, or to a percentage.
    case progress(Template, color: ColorValue? = nil)
    /// A dot for each rest position of the section with this id, or of the view's own section.
    case pageDots(section: String? = nil, color: ColorValue? = nil)
    /// A switch that is on when the text is true.
    case toggle(Template, color: ColorValue? = nil)
    /// A labelled box in place of a view that Galley cannot draw.
    case placeholder(Template)
    /// Nothing but the node's own fill, border and shadow.
    case box
  }

  package enum StackAlignment: String, CaseIterable, Sendable {
    case fill, leading, center, trailing, top, bottom
  }

  package enum ContentMode: String, CaseIterable, Sendable {
    case fill, fit
  }

  /// Holds when a field is true, which is any text but empty, `false`, `no`, `off` and `0`. The field `selected` is
  /// the item's selection.
  package struct Condition: Hashable, Sendable {
    package var field: String
    package var isNegated: Bool

    package init(_ field: String, isNegated: Bool = false) { (self.field, self.isNegated) = (field, isNegated) }
  }

  package var content: Content
  package var style: NodeStyle
  /// The layer's name in an editable SVG.
  package var name: String?
  /// The node is left out, with its spacing, unless all of these hold. So is a text, icon, progress bar or toggle
  /// whose fields are all empty, and a stack or overlay whose children, spacers aside, are all left out.
  package var conditions: [Condition] = []
  package var position: FilePosition?

  package init(_ content: Content, _ style: NodeStyle = NodeStyle()) { (self.content, self.style) = (content, style) }
}

/// What any part of a design can have.
package struct NodeStyle: Hashable, Sendable {
  package var padding = EdgeInsets.zero
  /// Sizes include the padding. Their fractions are of the parent's size inside its own padding.
  package var width, height, minWidth, minHeight, maxWidth, maxHeight: Length?
  /// Width over height.
  package var ratio: Double?
  /// Whether it takes a share of the room left over in a stack. Spacers do, and images with no length on that axis.
  package var grows = false
  /// If set, a row whose parts do not fit side by side becomes a column with this spacing.
  package var stackWhenTight: Double?
  /// Its place in an overlay, in place of the overlay's own alignment.
  package var place: RectAlignment?
  package var fill: Fill?
  /// Infinite for a capsule or a circle. Content is clipped to the corners.
  package var cornerRadius = 0.0
  package var border: Border?
  package var shadow: ShadowStyle?
  package var opacity = 1.0

  package init() {}

  package enum Fill: Hashable, Sendable {
    case color(ColorValue)
    /// Evenly spaced colours, running towards an edge or a corner.
    case gradient([ColorValue], to: RectAlignment = .bottom)
  }

  package struct Border: Hashable, Sendable {
    package var color: ColorValue
    package var width: Double

    package init(color: ColorValue = .system(.separator), width: Double = 1) {
      (self.color, self.width) = (color, width)
    }
  }

  package struct ShadowStyle: Hashable, Sendable {
    package var color = ColorValue.fixed(.black)
    package var opacity = 0.15
    package var radius = 8.0
    package var offset = Point(x: 0, y: 4)

    package init() {}
  }
}

/// A text style, which follows Dynamic Type, or a fixed size. What is left open comes from the enclosing text,
/// and last from `body`.
package struct FontStyle: Hashable, Sendable {
  package var style: TextStyle?
  /// A size in points. Beside a `style` it grows as that style does.
  package var size: Double?
  /// The size at which it stops growing.
  package var maxSize: Double?
  /// From 100 to 900.
  package var weight: Int?
  package var family: String?
  package var isItalic: Bool?

  package init(_ style: TextStyle? = nil, size: Double? = nil, maxSize: Double? = nil, weight: Int? = nil) {
    (self.style, self.size, self.maxSize, self.weight) = (style, size, maxSize, weight)
  }
}

/// A label.
package struct TextContent: Hashable, Sendable {
  package struct Run: Hashable, Sendable {
    package var text: Template
    package var font = FontStyle()
    package var color: ColorValue?
    package var isUnderlined = false
    package var isStruckThrough = false

    package init(_ text: Template) { self.text = text }
  }

  package var runs: [Run]
  package var font = FontStyle()
  package var color = ColorValue.system(.label)
  /// The most lines to show; 0 for no limit.
  package var lineLimit = 0
  package var truncation = TextBlock.Truncation.tail
  package var alignment = TextBlock.Alignment.leading
  package var isUppercased = false

  package init(_ runs: [Run]) { self.runs = runs }
}

extension CellNode {
  /// The parts directly within it.
  package var children: [CellNode] {
    switch content {
    case .stack(_, let children, _, _), .overlay(let children, _): children
    default: []
    }
  }
}
