import GalleyLayout
import GalleyScene
import GalleyScreen

// The keys that only some parts of a design have. Each is refused on a part where it would do nothing.
extension Forms {
  static let contentOptionKeys: [Key<CellNode>] = arrangementKeys + fontOptionKeys + labelKeys

  private static let arrangementKeys: [Key<CellNode>] = [
    Key("spacing", points, "The room between a stack's parts.") { node, spacing in
      guard case .stack(let axis, let parts, _, let align) = node.content else { return }
      node.content = .stack(axis, parts, spacing: spacing, align: align)
    },
    Key(
      "stackWhenTight", extent,
      "Turns a row whose parts do not fit side by side into a column, with this much room between them."
    ) { $0.style.stackWhenTight = $1 },
    Key(
      "align", Form.choice(alignmentNames.map { ($0, $0) }),
      """
      Across a row (`center` by default) or a column (`fill`), within an overlay (`center`), or of a label's lines \
      (`leading`).
      """, set: align),
    Key(
      "mode", Form<CellNode.ContentMode>.cases,
      "Whether a picture is cropped to `fill` its frame, as by default, or shown whole."
    ) {
      node, mode in
      guard case .image(let field, _) = node.content else { return }
      node.content = .image(field: field, mode: mode)
    },
    Key(
      "color", color, "The colour of a label, an icon, a divider, a progress bar, page dots or a toggle.", set: paint),
  ]

  private static let alignmentNames: [String] = ["fill"] + alignments.map(\.name).filter { $0 != "none" }

  @Sendable private static func align(_ node: inout CellNode, _ name: String) throws {
    func value<Value: RawRepresentable<String>>(among values: [Value], _ noun: String) throws -> Value {
      if let value = values.first(where: { $0.rawValue == name }) { return value }
      throw GalleyError("\(noun) cannot be aligned '\(name)'; expected \(values.map(\.rawValue).alternatives)")
    }
    switch node.content {
    case .stack(let axis, let parts, let spacing, _):
      let alignment: CellNode.StackAlignment =
        axis == .horizontal
        ? try value(among: [.fill, .top, .center, .bottom], "an hstack")
        : try value(among: [.fill, .leading, .center, .trailing], "a vstack")
      node.content = .stack(axis, parts, spacing: spacing, align: alignment)
    case .overlay(let parts, _):
      node.content = .overlay(
        parts, align: name == "center" ? .none : try value(among: RectAlignment.allCases, "an overlay"))
    case .text(var text):
      text.alignment = try value(among: TextBlock.Alignment.allCases, "a text")
      node.content = .text(text)
    default: break
    }
  }

  @Sendable private static func paint(_ node: inout CellNode, _ color: ColorValue) throws {
    switch node.content {
    case .text(var text):
      text.color = color
      node.content = .text(text)
    case .icon(let name, let font, _): node.content = .icon(name, font: font, color: color)
    case .divider: node.content = .divider(color: color)
    case .progress(let value, _): node.content = .progress(value, color: color)
    case .pageDots(let section, _): node.content = .pageDots(section: section, color: color)
    case .toggle(let value, _): node.content = .toggle(value, color: color)
    default: break
    }
  }

  /// Reports the keys that do nothing on this kind of part.
  static func checkOptions(of node: CellNode, _ given: GivenKeys, _ problems: Problems) {
    let fontNames = fontKeys.map(\.name)
    let usable: [String] =
      switch node.content {
      case .stack(.horizontal, _, _, _): ["spacing", "align", "stackWhenTight"]
      case .stack: ["spacing", "align"]
      case .overlay: ["align"]
      case .image: ["mode"]
      case .text: ["align", "color"] + fontNames + labelKeys.map(\.name)
      case .icon: ["color"] + fontNames
      case .divider, .progress, .pageDots, .toggle: ["color"]
      case .spacer, .placeholder, .box: []
      }
    for key in contentOptionKeys.map(\.name) where given.has(key) && !usable.contains(key) {
      let parts =
        switch key {
        case "spacing": "a stack"
        case "stackWhenTight": "an hstack"
        case "align": "a stack, an overlay or a text; within an overlay, use 'place'"
        case "mode": "an image"
        case "color": "a text, an icon or a control; for a background, use 'fill'"
        default: fontNames.contains(key) ? "a text or an icon" : "a text"
        }
      problems.error("'\(key)' applies only to \(parts)", at: given[key])
    }
  }

  // MARK: Text

  private static let fontKeys: [Key<FontStyle>] = [
    Key("style", textStyle, "The text style, which follows Dynamic Type; `body` by default.") { $0.style = $1 },
    Key("size", points(1...1000), "A font size. It is fixed, unless there is a `style` to grow with.") { $0.size = $1 },
    Key("maxSize", points(1...1000), "The size at which it stops growing with Dynamic Type.") { $0.maxSize = $1 },
    Key("weight", weight, "The font's weight.") { $0.weight = $1 },
    Key("font", name, "A font family, in place of the screen's.") { $0.family = $1 },
    Key("italic", flag, "Whether it slants.") { $0.isItalic = $1 },
  ]

  private static let textStyle: Form<TextStyle> =
    Form
    .choice(TextStyle.allCases.map { ($0.rawValue, $0) } + [("title", .title1), ("caption", .caption1)])
    .named("text style", "One of iOS's text styles.")

  private static let weight: Form<Int> = {
    let names = ["ultraLight", "thin", "light", "regular", "medium", "semibold", "bold", "heavy", "black"]
    return integer(100...900).or(.choice(names.enumerated().map { ($1, 100 * ($0 + 1)) }), if: startsLikeNumber)
      .named("weight", "A font's weight, by number or by name.")
  }()

  private static let fontOptionKeys: [Key<CellNode>] = fontKeys.map { $0.within(optional: \CellNode.font) }

  private static let labelKeys: [Key<CellNode>] = {
    let keys: [Key<TextContent>] = [
      Key("lines", integer(0...10_000), "A label's most lines; 0, the default, for no limit.") { $0.lineLimit = $1 },
      Key("truncation", Form<TextBlock.Truncation>.cases, "Where it is cut; `tail` by default.") { $0.truncation = $1 },
      Key("uppercase", flag, "Whether it is set in capitals.") { $0.isUppercased = $1 },
      Key("underline", flag, "Whether it is underlined.") { text, isOn in
        for index in text.runs.indices { text.runs[index].isUnderlined = isOn }
      },
      Key("strikethrough", flag, "Whether it is struck through.") { text, isOn in
        for index in text.runs.indices { text.runs[index].isStruckThrough = isOn }
      },
    ]
    return keys.map { $0.within(optional: \CellNode.label) }
  }()

  static let run: Form<TextContent.Run> = {
    let text = Key<TextContent.Run>("text", template, "The text.") { $0.text = $1 }.required
    let others: [Key<TextContent.Run>] = [
      Key("color", color, "Its colour.") { $0.color = $1 },
      Key("underline", flag, "Whether it is underlined.") { $0.isUnderlined = $1 },
      Key("strikethrough", flag, "Whether it is struck through.") { $0.isStruckThrough = $1 },
    ]
    let record = Record("a run of text", [text] + fontKeys.map { $0.within(\TextContent.Run.font) } + others)
    return template.map { TextContent.Run($0) }.or(record.form(from: TextContent.Run("")))
      .named(
        "run", "A stretch of a label: a template, or a mapping with its own style. What it leaves open is the label's.")
  }()
}

extension CellNode {
  /// The font of a text or an icon.
  fileprivate var font: FontStyle? {
    get { if case .icon(_, let font, _) = content { font } else { label?.font } }
    set {
      guard let newValue else { return }
      if case .icon(let name, _, let color) = content { content = .icon(name, font: newValue, color: color) }
      label?.font = newValue
    }
  }

  fileprivate var label: TextContent? {
    get { if case .text(let text) = content { text } else { nil } }
    set { if let newValue { content = .text(newValue) } }
  }
}
