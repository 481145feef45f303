import CDrawing
import GalleyLayout
import GalleySupport

/// Decodes a PNG from the top down, so that a long picture is never whole in memory. Its errors give only the cause.
package final class PNGBandReader {
  package private(set) var width = 0
  package private(set) var height = 0

  private let file: [UInt8]
  private let reader: OpaquePointer
  private var rowsRead = 0

  package init(_ file: [UInt8]) throws {
    guard let reader = galley_rows_create() else { throw GalleyError(Failure.outOfMemory.reason) }
    self.file = file
    self.reader = reader
    var width: Int32 = 0
    var height: Int32 = 0
    guard galley_rows_start(reader, file, file.count, &width, &height) else { throw failure }
    self.width = Int(width)
    self.height = Int(height)
    do {
      try PixelLimit.streamed.check(width: Double(width), height: Double(height))
    } catch let failure as Failure {
      throw GalleyError(failure.reason)
    }
  }

  deinit { galley_rows_free(reader) }

  /// The next `rows` rows, or as many as are left, which may be none.
  package func band(rows: Int) throws -> Bitmap {
    let count = min(rows, height - rowsRead)
    rowsRead += count
    return try Bitmap(width: width, height: count) { pixels in
      guard galley_rows_read(reader, file, file.count, pixels, Int32(count)) else { throw failure }
    }
  }

  private var failure: GalleyError { GalleyError(String(cString: galley_rows_error(reader))) }
}
