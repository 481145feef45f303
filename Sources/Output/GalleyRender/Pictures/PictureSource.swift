import GalleyLayout
import GalleySupport

/// Decodes a file once for all the crops and sizes that are cut from it in a row. It belongs to one thread.
final class PictureSource {
  private var file: InputFile?
  /// By their reduction.
  private var decoded: [Int: DecodedPicture] = [:]

  func bitmap(_ request: PictureRequest, of file: InputFile, header: PictureHeader) throws -> Bitmap {
    if file != self.file { decoded = [:] }
    self.file = file
    let reduction = header.reduction(of: request.window, width: request.width, height: request.height)
    let picture =
      try decoded[reduction] ?? file.contents().withUnsafeBytes { try PictureDecoder($0).decode(reduction: reduction) }
    decoded[reduction] = picture
    return try picture.bitmap(of: request.window, width: request.width, height: request.height)
  }
}
