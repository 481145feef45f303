import CDrawing
import Dispatch
import GalleyLayout
import GalleyScene
import GalleySupport

/// A part of a picture at one size in pixels.
struct PictureRequest: Hashable, Sendable {
  var picture: PictureFile
  /// As fractions of the upright picture.
  var window: Rect
  var width, height: Int
}

/// A picture file to put inside a vector document.
struct EmbeddedPicture: Sendable {
  var format: PictureFormat
  var bytes: [UInt8]
  var width, height: Int
}

/// Reads the pictures on disk, and keeps the recent ones at the size that they were shown.
package final class PictureStore: PictureCatalog {
  private struct Key: Hashable {
    var file: InputFile
    var window: Rect
    var width, height: Int
  }

  private let headers = Cache<InputFile, PictureHeader>(budget: 20_000)
  private let digests = Cache<InputFile, Digest>(budget: 20_000)
  private let bitmaps = Cache<Key, Bitmap>(budget: 64 << 20) { 4 * $0.pixels.count + 256 }
  /// Decoding a large photo briefly takes up to 90 MB, so only a few may at once, however many cores there are.
  private let largeDecodes = DispatchSemaphore(value: 3)

  package func pixelSize(of picture: PictureFile) throws -> Size {
    try reading(picture) { try header(of: $0).uprightSize }
  }

  /// A fingerprint of the file's bytes.
  package func digest(of picture: PictureFile) throws -> String {
    try reading(picture) { file in try digests.value(for: file) { try file.peek(Digest.init) }.description }
  }

  /// What to ask for to show `window` of `picture` on `shown` pixels. Enlarging is left to the painter.
  func request(for picture: PictureFile, window: Rect, shown: Size) throws -> PictureRequest {
    let size = try pixelSize(of: picture)
    func count(_ shown: Double, _ available: Double) -> Int {
      Int(max(1, min(shown.rounded(), available.rounded(.up), Double(Surface.sideLimit))))
    }
    return PictureRequest(
      picture: picture, window: window, width: count(shown.width, size.width * window.width),
      height: count(shown.height, size.height * window.height))
  }

  func bitmap(_ request: PictureRequest) throws -> Bitmap {
    try reading(request.picture) { file in
      try bitmaps.value(for: Key(file: file, window: request.window, width: request.width, height: request.height)) {
        let header = try header(of: file)
        let isLarge = header.width * header.height > 4_000_000
        if isLarge { largeDecodes.wait() }
        defer { if isLarge { largeDecodes.signal() } }
        return try file.contents().withUnsafeBytes {
          try PictureDecoder($0).bitmap(of: request.window, width: request.width, height: request.height)
        }
      }
    }
  }

  /// What to ask for to embed the whole of `picture`: its own size if that is near `shown`, so that it can go as it is.
  func requestToEmbed(_ picture: PictureFile, shown: Size) throws -> PictureRequest {
    let size = try pixelSize(of: picture)
    let isNear = size.width <= shown.width * 1.25 && size.height <= shown.height * 1.25
    return try request(for: picture, window: .unit, shown: isNear ? size : shown)
  }

  /// The file's own bytes if they are what is asked for. Else a photo becomes a JPEG, and anything else a PNG.
  func embedded(_ request: PictureRequest) throws -> EmbeddedPicture {
    let bitmap = try bitmap(request)
    let (format, bytes): (PictureFormat, [UInt8]) = try reading(request.picture) { file in
      let header = try header(of: file)
      if header.isPlain, header.format != .webp, header.width == bitmap.width, header.height == bitmap.height {
        return (header.format, try file.contents())
      }
      guard header.format != .png, bitmap.isOpaque else { return (.png, bitmap.png()) }
      guard let bytes = galley_write_jpeg(bitmap.pixels, Int32(bitmap.width), Int32(bitmap.height), 90).take() else {
        throw Failure.outOfMemory
      }
      return (.jpeg, bytes)
    }
    return EmbeddedPicture(format: format, bytes: bytes, width: bitmap.width, height: bitmap.height)
  }

  private func header(of file: InputFile) throws -> PictureHeader {
    try headers.value(for: file) { try file.peek { try PictureDecoder($0).header } }
  }

  private func reading<Value>(_ picture: PictureFile, _ body: (InputFile) throws -> Value) throws -> Value {
    try Failure.reported(as: "read the picture '\(picture.name)'", at: picture.position) {
      try body(InputFile(picture.path))
    }
  }
}
