/// A JSON value that is written the same way on every platform.
indirect enum JSON {
  case text(String)
  case number(Int)
  case flag(Bool)
  case array([JSON])
  case object([String: JSON])

  /// With sorted keys, on one line where it is short.
  func text(indent: String = "") -> String {
    let inner = indent + "  "
    func enclose(_ members: [String], _ open: String, _ close: String) -> String {
      let line = open + members.joined(separator: ", ") + close
      guard line.utf8.count > 100 else { return line }
      return open + "\n" + members.map { inner + $0 }.joined(separator: ",\n") + "\n" + indent + close
    }
    switch self {
    case .text(let text): return "\"" + text.map { $0 == "\"" || $0 == "\\" ? "\\\($0)" : String($0) }.joined() + "\""
    case .number(let number): return String(number)
    case .flag(let flag): return String(flag)
    case .array(let elements): return enclose(elements.map { $0.text(indent: inner) }, "[", "]")
    case .object(let members):
      let lines = members.sorted { $0.key < $1.key }.map {
        JSON.text($0.key).text() + ": " + $0.value.text(indent: inner)
      }
      return enclose(lines, "{", "}")
    }
  }
}
