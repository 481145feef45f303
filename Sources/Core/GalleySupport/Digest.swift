import CXXHash

/// A quick fingerprint of some bytes (XXH64). It notices changes; it is no defence against forgery.
package struct Digest: Hashable, Sendable, CustomStringConvertible {
  package let value: UInt64

  package init(_ bytes: [UInt8]) { value = XXH64(bytes, bytes.count, 0) }

  package init(_ text: String) { value = XXH64(text, text.utf8.count, 0) }

  package init(_ bytes: UnsafeRawBufferPointer) { value = XXH64(bytes.baseAddress, bytes.count, 0) }

  /// Sixteen hexadecimal digits.
  package var description: String {
    let digits = String(value, radix: 16)
    return String(repeating: "0", count: 16 - digits.utf8.count) + digits
  }
}
