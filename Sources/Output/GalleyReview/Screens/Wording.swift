import GalleyLayout

extension String {
  /// The text on one line, cut to `limit` characters with an ellipsis.
  func shortened(to limit: Int) -> String {
    let line = prefix(limit + 1).map { $0.isNewline ? " " : $0 }
    return line.count > limit ? String(line.prefix(limit - 1)) + "…" : String(line)
  }
}

extension Double {
  /// A fraction as a whole percentage.
  var percent: String { (self * 100).text(places: 0) + "%" }
}

extension FilePosition {
  /// `FILE:LINE`, without `root` before the file.
  func fileAndLine(below root: String) -> String { "\(file.trimmingPrefix(root)):\(line)" }
}
