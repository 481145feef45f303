import CCairo
import GalleyLayout
import GalleySupport

/// Something that Cairo draws on or from. It belongs to one thread.
final class Surface {
  /// The most pixels on a side of one of Cairo's images.
  static let sideLimit = 32_767

  let pointer: OpaquePointer?

  /// Takes over a reference.
  init(_ pointer: OpaquePointer?) { self.pointer = pointer }

  /// An image over pixels that must outlive it. `stride` is in pixels.
  convenience init(pixels: UnsafePointer<UInt32>?, width: Int, height: Int, stride: Int? = nil) {
    self.init(UnsafeRawPointer(pixels), CAIRO_FORMAT_ARGB32, width, height, rowBytes: 4 * (stride ?? width))
  }

  /// An image over a mask's coverage, which must outlive it.
  convenience init(coverage: UnsafePointer<UInt8>?, width: Int, height: Int) {
    self.init(UnsafeRawPointer(coverage), CAIRO_FORMAT_A8, width, height, rowBytes: Mask.stride(for: width))
  }

  /// An image with its own copy of the pixels, which a vector document can keep until it is finished.
  convenience init(copying bitmap: Bitmap) {
    let format = bitmap.isOpaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32
    self.init(cairo_image_surface_create(format, Int32(bitmap.width), Int32(bitmap.height)))
    guard let data = cairo_image_surface_get_data(pointer) else { return }
    UnsafeMutableRawPointer(data).copyMemory(from: bitmap.pixels, byteCount: 4 * bitmap.pixels.count)
    cairo_surface_mark_dirty(pointer)
  }

  /// An image that only stands for the file to be attached to it. Its pixels are never touched, and take no memory.
  convenience init(standingFor picture: EmbeddedPicture) {
    self.init(cairo_image_surface_create(CAIRO_FORMAT_RGB24, Int32(picture.width), Int32(picture.height)))
    cairo_surface_mark_dirty(pointer)
  }

  /// Maps an image's pixels onto `rect`.
  func placement(in rect: Rect) -> Transform {
    let (width, height) = (cairo_image_surface_get_width(pointer), cairo_image_surface_get_height(pointer))
    return Transform(fitting: Int(width), Int(height), in: rect)
  }

  private convenience init(
    _ data: UnsafeRawPointer?, _ format: cairo_format_t, _ width: Int, _ height: Int, rowBytes: Int
  ) {
    let bytes = UnsafeMutableRawPointer(mutating: data)?.assumingMemoryBound(to: UInt8.self)
    self.init(cairo_image_surface_create_for_data(bytes, format, Int32(width), Int32(height), Int32(rowBytes)))
  }

  deinit { cairo_surface_destroy(pointer) }

  /// Gives an image the file that it came from, which a vector document then embeds in place of the pixels.
  func attach(_ bytes: [UInt8], as mediaType: String) {
    let copy = UnsafeMutablePointer<UInt8>.allocate(capacity: bytes.count)
    copy.initialize(from: bytes, count: bytes.count)
    let status = cairo_surface_set_mime_data(pointer, mediaType, copy, UInt(bytes.count), { $0?.deallocate() }, copy)
    if status != CAIRO_STATUS_SUCCESS { copy.deallocate() }
  }
}

/// How much of each pixel of a box is covered, from 0 to 255.
struct Mask: Sendable {
  let box: PixelBox
  let coverage: [UInt8]

  /// `fill` gets zeros, in rows of `stride(for:)` bytes.
  init(box: PixelBox, fill: (UnsafeMutablePointer<UInt8>?) throws -> Void) rethrows {
    var coverage = [UInt8](repeating: 0, count: Self.stride(for: box.width) * box.height)
    try coverage.withUnsafeMutableBufferPointer { try fill($0.baseAddress) }
    (self.box, self.coverage) = (box, coverage)
  }

  static func stride(for width: Int) -> Int { (width + 3) / 4 * 4 }
}

extension Bitmap {
  /// Lends the pixels to Cairo to draw from.
  func withSurface(_ body: (Surface) -> Void) {
    pixels.withUnsafeBufferPointer { body(Surface(pixels: $0.baseAddress, width: width, height: height)) }
  }
}

extension cairo_status_t {
  func check() throws {
    guard self != CAIRO_STATUS_SUCCESS else { return }
    throw Failure("Cairo reports \(String(cString: cairo_status_to_string(self)))")
  }
}
