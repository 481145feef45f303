import GalleyLayout
import GalleyScene

/// The colours and the type of a sheet.
struct SheetStyle {
  enum Role {
    case heading, subheading, title, note, reference, label, value, changedValue
  }

  let typesetter: any Typesetter
  let isDark: Bool

  var paper: Color { Color(isDark ? 0x202024 : 0xf1f1f4) }
  var accent: Color { Color(isDark ? 0x6cb0ff : 0x0a5fd6) }
  var rule: Color { Color(isDark ? 0x38383f : 0xdcdce2) }
  var edge: Color { Color(isDark ? 0x4a4a52 : 0xcfcfd6) }
  private var ink: Color { Color(isDark ? 0xf2f2f5 : 0x17171b) }
  private var quiet: Color { Color(isDark ? 0xa6a6b1 : 0x5f5f6a) }

  func text(_ text: String, _ role: Role, width: Double, lines: Int) -> Block {
    let (size, weight, color): (Double, Int, Color) =
      switch role {
      case .heading: (34, 700, ink)
      case .subheading: (17, 400, quiet)
      case .title: (20, 600, ink)
      case .note: (16, 500, accent)
      case .reference: (16, 400, quiet)
      case .label: (15, 400, quiet)
      case .value: (15, 500, ink)
      case .changedValue: (15, 600, accent)
      }
    var block = TextBlock([TextRun(text.shortened(to: 400), font: Font(size: size, weight: weight), color: color)])
    block.lineLimit = lines
    let layout = typesetter.layout(block, maxWidth: width)
    let node = TextNode(text.shortened(to: 40), layout: layout, origin: .zero)
    return Block(nodes: [.text(node)], width: layout.size.width, height: layout.size.height.rounded(.up))
  }
}
