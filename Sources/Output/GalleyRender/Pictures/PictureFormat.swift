import GalleySupport

/// The kinds of picture file that can be read.
enum PictureFormat: String, Sendable {
  case png = "PNG"
  case jpeg = "JPEG"
  case webp = "WebP"

  static let pngSignature: [UInt8] = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]

  /// Tells the format from the first bytes. For another kind of file, the failure says how to convert it.
  init(_ bytes: UnsafeRawBufferPointer) throws {
    if bytes.starts(with: Self.pngSignature) {
      guard !bytes.has("CgBI", at: 12) else { throw Self.compressedByXcode }
      self = .png
    } else if bytes.starts(with: [0xff, 0xd8, 0xff]) {
      self = .jpeg
    } else if bytes.has("RIFF") && bytes.has("WEBP", at: 8) {
      self = .webp
    } else {
      throw Self.refusal(of: bytes)
    }
  }

  var mediaType: String { "image/" + rawValue.lowercased() }

  private static let compressedByXcode = Failure(
    "Xcode has compressed it for an app, in Apple's own kind of PNG; use the original file, or undo that with "
      + "`xcrun -sdk iphoneos pngcrush -revert-iphone-optimizations IN.png OUT.png` on a Mac")

  private static func refusal(of bytes: UnsafeRawBufferPointer) -> Failure {
    func convert(_ kind: String, with command: String) -> Failure {
      Failure("it is \(kind) file, and Galley reads PNG, JPEG and WebP; convert it with \(command)")
    }
    if bytes.isEmpty { return Failure("the file is empty") }
    if bytes.isLFSPointer { return .lfsPointer }
    if bytes.has("ftypavi", at: 4) { return convert("an AVIF", with: "`avifdec IN.avif OUT.png`") }
    if ["hei", "hev", "mif1", "msf1"].contains(where: { bytes.has("ftyp" + $0, at: 4) }) {
      return convert(
        "a HEIC", with: "`sips -s format jpeg IN.heic --out OUT.jpg` on a Mac, or `heif-convert IN.heic OUT.jpg`")
    }
    if bytes.has("%PDF") { return convert("a PDF", with: "`pdftoppm -png -singlefile -r 216 IN.pdf OUT`") }
    if (0..<min(bytes.count, 512)).contains(where: { bytes.has("<svg", at: $0) }) {
      return convert("an SVG", with: "`rsvg-convert --zoom 3 IN.svg -o OUT.png`")
    }
    let others = [
      ("GIF8", "a GIF"), ("II*\0", "a TIFF"), ("MM\0*", "a TIFF"), ("BM", "a BMP"), ("8BPS", "a Photoshop"),
    ]
    guard let other = others.first(where: { bytes.has($0.0) }) else {
      return Failure("it is not a PNG, JPEG or WebP file")
    }
    return convert(other.1, with: "`sips -s format png IN --out OUT.png` on a Mac, or `magick 'IN[0]' OUT.png`")
  }
}
