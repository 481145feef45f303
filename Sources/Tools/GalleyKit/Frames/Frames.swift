import GalleySupport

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
    var json = JSONWriter(.spaced)
    json.write(syntax: "{\n  \"version\": 1,\n  \"contentSize\": ")
    json.write(["width": .length(contentSize.width), "height": .length(contentSize.height)])
    json.write(syntax: ",\n  \"elements\": [")
    for index in elements.indices {
      json.write(syntax: index == 0 ? "\n    " : ",\n    ")
      json.write(elements[index].json)
      if json.isFull { write(json.take()) }
    }
    json.write(syntax: elements.isEmpty ? "]\n}\n" : "\n  ]\n}\n")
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

extension Element {
  fileprivate var json: JSON {
    var members: [(String, JSON)] = []
    members.reserveCapacity(8)
    members.append(("category", .string(id.category.rawValue)))
    if let kind = id.kind { members.append(("kind", .string(kind))) }
    if let section = id.section { members.append(("section", .integer(section))) }
    members.append(("item", .integer(id.item)))
    members.append(("frame", .frame(frame)))
    members.append(("screenFrame", .frame(screenFrame)))
    members.append(("zIndex", .integer(zIndex)))
    members.append(("alpha", .number(alpha, places: 4)))
    return .members(members)
  }
}

extension JSON {
  fileprivate static func length(_ points: Double) -> JSON { .number(points, places: 4) }

  fileprivate static func frame(_ rect: Rect) -> JSON {
    [.length(rect.x), .length(rect.y), .length(rect.width), .length(rect.height)]
  }
}
