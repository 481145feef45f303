import CFiles

/// A quick fingerprint of some bytes (XXH64). It notices changes; it is no defence against forgery.
package struct Digest: Hashable, Sendable, CustomStringConvertible {
  package let value: UInt64

  package init(_ bytes: [UInt8]) { value = galley_digest(bytes, bytes.count) }

  package init(_ text: String) { value = galley_digest(text, text.utf8.count) }

  init(_ bytes: UnsafeRawBufferPointer) { value = galley_digest(bytes.baseAddress, bytes.count) }

  /// Sixteen hexadecimal digits.
  package var description: String {
    let digits = String(value, radix: 16)
    return String(repeating: "0", count: 16 - digits.utf8.count) + digits
  }
}
