/// A kind of file that a screen can be drawn to.
public enum OutputFormat: Hashable, CaseIterable, Sendable {
  /// Pixels.
  case png
  /// Vectors, with text as outlines, which look the same in every viewer.
  case svg
  /// Vectors in named layers, with live text, for design tools.
  case editableSVG
  /// Vectors on one page, with text that can be searched.
  case pdf

  /// The format that a path's extension names, in any letter case.
  public init?(path: String) {
    guard let format = Self.allCases.first(where: { path.lowercased().hasSuffix("." + $0.fileExtension) }) else {
      return nil
    }
    self = format
  }

  /// The extension of such a file, without the dot.
  public var fileExtension: String {
    switch self {
    case .png: "png"
    case .svg, .editableSVG: "svg"
    case .pdf: "pdf"
    }
  }
}
