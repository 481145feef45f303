import GalleyLayout
import GalleyScene
import GalleySupport

/// Turns a scene into pixels, in bands. The bands are the same on any number of threads, and so are the pixels.
struct Rasterizer: Sendable {
  private typealias Pictures = [PictureRequest: Bitmap]

  /// How many bands are worked on before their results are handed over and their pictures let go.
  private static let bandsPerWave = 32

  private let width, height: Int
  private let scale: Double
  private let layers: [Layer]
  /// The colour of the bottom layer, if that is opaque and covers the scene.
  private let background: Color?
  private let store: PictureStore
  private let glyphs: GlyphCache
  private let workers: Workers

  init(_ scene: Scene, scale: Double, limit: PixelLimit, store: PictureStore, glyphs: GlyphCache, workers: Workers)
    throws
  {
    let (width, height) = ((scene.size.width * scale).ceiledToPixel(1), (scene.size.height * scale).ceiledToPixel(1))
    try limit.check(width: width, height: height, advice: "; use a smaller scale, or fewer items")
    (self.width, self.height, self.scale) = (max(Int(width), 1), max(Int(height), 1), scale)
    (self.store, self.glyphs, self.workers) = (store, glyphs, workers)
    let layers = Layer.visible(in: scene)
    background = layers.first?.opaqueColor(covering: Rect(size: scene.size))
    self.layers = background == nil ? layers : Array(layers.dropFirst())
  }

  func bitmap() throws -> Bitmap {
    try Bitmap(width: width, height: height) {
      // Each band is written by one thread.
      nonisolated(unsafe) let pixels = $0
      try forEachBand({ try paint($0, to: pixels + $0.lowerBound * width, pictures: $1) }, consume: { _ in })
    }
  }

  /// Streams the PNG, holding no more than one wave of compressed bands.
  func writePNG(to sink: FileGate.Sink) throws {
    let writer = PNGWriter(width: width, height: height, hasAlpha: background == nil)
    var stream = PNGWriter.Stream()
    var start = PNGWriter.Stream.start
    try sink(writer.header)
    try forEachBand { rows, pictures in
      let band = try Bitmap(width: width, height: rows.count) { try paint(rows, to: $0, pictures: pictures) }
      return writer.compress(band.pixels, rows: rows.count)
    } consume: { bands in
      for band in bands {
        try sink(PNGWriter.chunk("IDAT", start + stream.append(band)))
        start = []
      }
    }
    try sink(PNGWriter.chunk("IDAT", stream.end) + PNGWriter.end)
  }

  private func forEachBand<Result: Sendable>(
    _ work: @Sendable (Range<Int>, Pictures) throws -> Result, consume: ([Result]) throws -> Void
  ) throws {
    let bands = PNGWriter.bands(width: width, height: height)
    var held = Pictures()
    for start in stride(from: 0, to: bands.count, by: Self.bandsPerWave) {
      let wave = Array(bands[start...].prefix(Self.bandsPerWave))
      held = try pictures(in: wave[0].lowerBound..<wave[wave.count - 1].upperBound, reusing: held)
      try consume(workers.map(wave) { [held] in try work($0, held) })
    }
  }

  private func pictures(in rows: Range<Int>, reusing held: Pictures) throws -> Pictures {
    let area = Rect(x: 0, y: Double(rows.lowerBound), width: Double(width), height: Double(rows.count))
    let images = layers.images(in: Transform.scale(1 / scale).apply(to: area))
    let requests = try images.map { try request(for: $0.node, in: $0.layer) }.uniqued()
    return Dictionary(
      uniqueKeysWithValues: zip(requests, try workers.map(requests) { try held[$0] ?? store.bitmap($0) }))
  }

  private func request(for image: ImageNode, in layer: Layer) throws -> PictureRequest {
    let (frame, crop) = (image.frame, image.crop)
    // Rounded, so that the same crop at another place on the screen is the same request.
    func fraction(_ part: Double, of whole: Double) -> Double { (part / whole).roundedToPixel(Double(1 << 24)) }
    let window = Rect(
      x: fraction(crop.x - frame.x, of: frame.width), y: fraction(crop.y - frame.y, of: frame.height),
      width: fraction(crop.width, of: frame.width), height: fraction(crop.height, of: frame.height))
    return try store.request(
      for: image.picture, window: window, shown: layer.transform.then(.scale(scale)).sides(of: crop.size))
  }

  private func paint(_ rows: Range<Int>, to pixels: UnsafeMutablePointer<UInt32>, pictures: Pictures) throws {
    let tileWidth = Surface.sideLimit / 2
    for left in stride(from: 0, to: width, by: tileWidth) {
      let tile = PixelBox(x: left, y: rows.lowerBound, width: min(tileWidth, width - left), height: rows.count)
      let target = Surface(pixels: pixels + left, width: tile.width, height: tile.height, stride: width)
      let painter = RasterPainter(target: target, tile: tile, scale: scale, glyphs: glyphs) { image, layer in
        let request = try request(for: image, in: layer)
        return try pictures[request] ?? store.bitmap(request)
      }
      painter.canvas.setSource(background ?? .clear)
      painter.canvas.replacing { painter.canvas.paint() }
      try painter.paint(layers)
      try painter.canvas.check()
    }
  }
}

extension Layer {
  fileprivate func opaqueColor(covering area: Rect) -> Color? {
    guard case .shape(let shape) = node, case .rect(let rect) = shape.outline, case .color(let color) = shape.fill,
      color.alpha >= 1, shape.stroke == nil, rect.encloses(area)
    else { return nil }
    return color
  }
}
