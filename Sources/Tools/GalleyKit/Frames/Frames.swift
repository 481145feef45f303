/// The geometry of a screen at its scroll position.
public struct Frames: Sendable {
  /// The size of the scrollable content.
  public let contentSize: Size
  /// Every cell, header, badge and background, on screen or off, in the order of the content.
  public let elements: [Element]
  /// What solving the layout warned of.
  public let warnings: [Diagnostic]

  /// The document that `galley frames` prints.
  public var json: String {
    var text = ""
    writeJSON { text += $0 }
    return text
  }

  /// Hands `json` over in pieces, so that a long feed is never held as text all at once.
  package func writeJSON(_ write: (String) -> Void) {
    var json = JSONBuffer()
    json.append("{\n  \"version\": 1,\n  \"contentSize\": {\"width\": ")
    json.append(number: contentSize.width)
    json.append(", \"height\": ")
    json.append(number: contentSize.height)
    json.append("},\n  \"elements\": [")
    for index in elements.indices {
      json.append(index == 0 ? "\n    " : ",\n    ")
      json.append(elements[index])
      if json.isFull { write(json.take()) }
    }
    json.append(elements.isEmpty ? "]\n}\n" : "\n  ]\n}\n")
    write(json.take())
  }
}

extension Galley {
  /// Solves a screen, and draws nothing. Throws a `GalleyError` where UIKit would raise.
  public func frames(of screen: Screen) throws -> Frames {
    let solved = try solve(screen)
    return Frames(contentSize: solved.solution.contentSize, elements: solved.elements(), warnings: solved.warnings)
  }
}

extension JSONBuffer {
  fileprivate mutating func append(_ element: Element) {
    let id = element.id
    append("{\"category\": ")
    append(string: id.category.rawValue)
    if let kind = id.kind {
      append(", \"kind\": ")
      append(string: kind)
    }
    if let section = id.section {
      append(", \"section\": ")
      append(integer: section)
    }
    append(", \"item\": ")
    append(integer: id.item)
    append(", \"frame\": ")
    append(element.frame)
    append(", \"screenFrame\": ")
    append(element.screenFrame)
    append(", \"zIndex\": ")
    append(integer: element.zIndex)
    append(", \"alpha\": ")
    append(number: element.alpha)
    append("}")
  }

  private mutating func append(_ rect: Rect) {
    append("[")
    append(number: rect.x)
    append(", ")
    append(number: rect.y)
    append(", ")
    append(number: rect.width)
    append(", ")
    append(number: rect.height)
    append("]")
  }
}
