import Foundation
import GalleyRender
import GalleySupport

/// What a snapshot is called, which is also the path of its files below the folder of baselines, less the extension:
/// `shop/home@dense+iphone-se+dark`.
///
/// Each part is escaped, so different parts give different names, and no name leads out of the folder.
package struct SnapshotName: Hashable, Comparable, Sendable, CustomStringConvertible {
  package let description: String

  /// With an extension, it stays within the 255 bytes that file systems allow for a name.
  private static let lengthLimit = 200

  /// `path` is the folders and the spec's or test's own name; `settings` are the device, the appearance and their kin.
  package init(path: [String], variant: String? = nil, settings: [String] = []) {
    let whole =
      path.map(Self.escaped).joined(separator: "/") + (variant.map { "@" + Self.escaped($0) } ?? "")
      + settings.map { "+" + Self.escaped($0) }.joined()
    guard whole.utf8.count > Self.lengthLimit else {
      description = whole
      return
    }
    var start = whole.unicodeScalars.prefix(Self.lengthLimit)
    while Substring(start).utf8.count > Self.lengthLimit - 20 { start.removeLast() }
    description = "\(Substring(start))=\(Digest(whole))"
  }

  /// A name that was read from a file's. `nil` if it could lead out of the folder or to a hidden file.
  package init?(validating text: String) {
    let parts = text.utf8.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false)
    guard parts.allSatisfy({ $0.first != nil && $0.first != UInt8(ascii: ".") }) else { return nil }
    description = text.precomposedStringWithCanonicalMapping
  }

  /// The folders and the spec's or test's own name, as they were given.
  package var path: String { stem.description.removingPercentEncoding ?? stem.description }

  /// What the names of all of a spec's or a test's snapshots start with: `shop/home`.
  package var stem: SnapshotName { SnapshotName(description, before: "@+") }

  /// The name less its settings: `shop/home@dense`.
  package var design: SnapshotName { SnapshotName(description, before: "+") }

  /// Whether a digest stands for the end of a name that was too long.
  package var isCutShort: Bool { description.utf8.contains(UInt8(ascii: "=")) }

  private init(_ name: String, before marks: String) {
    description = String(decoding: name.utf8.prefix { !marks.utf8.contains($0) }, as: UTF8.self)
  }

  /// The name without folders, for a file in the one folder of results.
  var flat: String { Self.replacing("/", with: "~", in: description) }

  init?(flat: String) { self.init(validating: Self.replacing("~", with: "/", in: flat)) }

  /// The same for any two names that one file would answer to on a Mac.
  package var caseless: String { description.uppercased().lowercased() }

  package static func < (a: SnapshotName, b: SnapshotName) -> Bool { a.description < b.description }

  /// Keeps letters, digits, `_`, and after the start `-` and `.`; writes the bytes of anything else as `%2F`.
  private static func escaped(_ part: String) -> String {
    let scalars =
      part.utf8.allSatisfy { $0 < 128 }
      ? part.unicodeScalars : part.precomposedStringWithCanonicalMapping.unicodeScalars
    var result = ""
    for scalar in scalars {
      let isWord = scalar.properties.isAlphabetic || ("0"..."9").contains(scalar) || scalar == "_"
      if isWord || (!result.isEmpty && (scalar == "-" || scalar == ".")) {
        result.unicodeScalars.append(scalar)
      } else {
        for byte in String(scalar).utf8 {
          result += "%" + String(256 + Int(byte), radix: 16, uppercase: true).dropFirst()
        }
      }
    }
    return result.isEmpty ? "%" : result
  }

  private static func replacing(_ old: Unicode.Scalar, with new: Unicode.Scalar, in text: String) -> String {
    String(String.UnicodeScalarView(text.unicodeScalars.map { $0 == old ? new : $0 }))
  }
}

extension SnapshotName: Codable {
  package init(from decoder: any Decoder) throws {
    let text = try String(from: decoder)
    guard let name = SnapshotName(validating: text) else { throw GalleyError("\(text) is not a snapshot's name") }
    self = name
  }

  package func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}
