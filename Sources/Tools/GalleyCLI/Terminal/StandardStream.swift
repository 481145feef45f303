import Foundation

/// A colour or weight of terminal text.
enum Ink: String, Sendable {
  case bold = "1"
  case dim = "2"
  case red = "1;31"
  case green = "1;32"
  case yellow = "1;33"
}

/// Standard output or standard error.
struct StandardStream: Sendable {
  private let descriptor: Int32
  /// Whether a person is watching, on a terminal that can redraw a line.
  let isTerminal: Bool
  private let hasColor: Bool

  init(_ descriptor: Int32, environment: [String: String]) {
    self.descriptor = descriptor
    isTerminal = isatty(descriptor) == 1 && environment["TERM"] != "dumb"
    hasColor = isTerminal && environment["NO_COLOR", default: ""].isEmpty
  }

  /// Harmless `text` in `ink`, where the stream shows colour.
  func styled(_ text: String, _ ink: Ink?) -> String {
    guard let ink, hasColor else { return text.harmless }
    return "\u{1B}[\(ink.rawValue)m\(text.harmless)\u{1B}[0m"
  }

  /// Writes all of `text`, and returns the system's error number if that fails.
  @discardableResult
  func put(_ text: String) -> Int32? {
    var rest = Array(text.utf8)[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) }
      if count >= 0 {
        rest.removeFirst(count)
      } else if errno == EAGAIN {
        var request = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
        poll(&request, 1, -1)
      } else if errno != EINTR {
        return errno
      }
    }
    return nil
  }
}

extension String {
  /// The text on one line, with a visible stand-in for each character that would command a terminal or reorder text.
  var harmless: String {
    let scalars: [Unicode.Scalar] = unicodeScalars.map { scalar in
      switch scalar.value {
      case 0x09: " "
      case 0..<0x20: Unicode.Scalar(0x2400 + scalar.value) ?? "\u{FFFD}"
      case 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069: "\u{FFFD}"
      default: scalar
      }
    }
    return String(String.UnicodeScalarView(scalars))
  }
}
