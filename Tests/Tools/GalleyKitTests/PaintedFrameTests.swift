import GalleyKit
import Testing

/// The picture and the frames come from one solution, and must agree to the pixel.
struct PaintedFrameTests {
  private static let colors: [UInt32] = [0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xff00ff, 0x00ffff]
  private static let spec = """
    device: {width: 120, height: 160, scale: 2, safeArea: {top: 10}}
    scroll: 7
    cells: {flat: {image: image}}
    sections:
      - items: [{color: "#ff0000"}, {color: "#00ff00"}]
        cell: flat
        orthogonalScrolling: continuous
        scroll: 20
        effect: {scale: {min: 0.8}}
        group: {width: 70, height: 40, subitems: [{width: 100%, height: 100%}]}
      - items: [{color: "#0000ff"}, {color: "#ffff00"}]
        cell: flat
        contentInsets: 5
        group: {width: 100%, height: 30, count: 3, interItemSpacing: 4, subitems: [{width: 100%, height: 100%}]}
      - items: [{color: "#ff00ff", ratio: 2}, {color: "#00ffff", height: 45}]
        cell: flat
        masonry: {columns: 2, spacing: 6, style: padded}
    """

  @Test(arguments: LayoutDirection.allCases) func paintLiesWhereTheFramesSay(direction: LayoutDirection) throws {
    var options = SpecOptions()
    options.direction = direction
    let (galley, screen) = (Galley(), try Spec(text: Self.spec).screen(options))
    let bitmap = try Bitmap(png: Array(galley.data(of: screen)))
    let cells = try galley.frames(of: screen).elements
    try #require(cells.count == Self.colors.count)

    for (cell, color) in zip(cells, Self.colors) {
      let painted = bitmap.pixels.indices.filter { bitmap.pixels[$0] & 0xffffff == color }
      let (xs, ys) = (painted.map { $0 % bitmap.width }, painted.map { $0 / bitmap.width })
      let edges: [Int] = try [#require(xs.min()), #require(ys.min()), #require(xs.max()) + 1, #require(ys.max()) + 1]
      let frame = try #require(cell.screenFrame.intersection(Rect(x: 0, y: 0, width: 120, height: 160)))
      // A scaled cell's edge can fall inside a pixel, which is then not of the pure colour.
      let slack: Double = cell.id.section == 0 ? 1 : 0.01
      let expected: [Double] = [frame.x, frame.y, frame.maxX, frame.maxY]
      #expect(zip(edges, expected).allSatisfy { abs(Double($0) - 2 * $1) < slack }, "\(edges), \(frame)")
    }
  }
}
