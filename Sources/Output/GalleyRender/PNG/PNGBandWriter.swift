/// Builds an opaque PNG from the top down, so that a long picture is never whole in memory.
package struct PNGBandWriter {
  private let writer: PNGWriter
  private var stream = PNGWriter.Stream()
  private var file: [UInt8]

  package init(width: Int, height: Int) {
    writer = PNGWriter(width: width, height: height, hasAlpha: false)
    file = writer.header + PNGWriter.chunk("IDAT", PNGWriter.Stream.start)
  }

  /// Adds the next rows, which are as wide as the picture.
  package mutating func append(_ band: Bitmap) {
    file += PNGWriter.chunk("IDAT", stream.append(writer.compress(band.pixels, rows: band.height)))
  }

  /// The file, once every row has been added.
  package consuming func finished() -> [UInt8] {
    file += PNGWriter.chunk("IDAT", stream.end) + PNGWriter.end
    return file
  }
}
