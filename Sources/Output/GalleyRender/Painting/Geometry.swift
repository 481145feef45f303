import GalleyLayout

/// A rectangle of whole pixels.
struct PixelBox: Hashable, Sendable {
  var x, y, width, height: Int

  var rect: Rect { Rect(x: Double(x), y: Double(y), width: Double(width), height: Double(height)) }

  /// The pixels of this box that `other` touches.
  func intersection(_ other: Rect) -> PixelBox? { rect.intersection(other).flatMap(PixelBox.init(covering:)) }
}

extension PixelBox {
  /// The pixels that `rect` touches, forgiving the error of floating-point sums; `nil` if there are none.
  init?(covering rect: Rect) {
    guard let left = Int(exactly: rect.x.flooredToPixel(1)), let right = Int(exactly: rect.maxX.ceiledToPixel(1)),
      let top = Int(exactly: rect.y.flooredToPixel(1)), let bottom = Int(exactly: rect.maxY.ceiledToPixel(1)),
      left < right, top < bottom
    else { return nil }
    self.init(x: left, y: top, width: right - left, height: bottom - top)
  }
}

extension Rect {
  static let unit = Rect(x: 0, y: 0, width: 1, height: 1)

  var hasFiniteEdges: Bool { maxX.isFinite && maxY.isFinite }

  /// Whether `other` lies within, forgiving the error of floating-point sums.
  func encloses(_ other: Rect) -> Bool {
    x - 1e-4 <= other.x && y - 1e-4 <= other.y && other.maxX <= maxX + 1e-4 && other.maxY <= maxY + 1e-4
  }

  func outset(by distance: Double) -> Rect { insetBy(dx: -distance, dy: -distance) }
}

extension Transform {
  /// Maps a picture of `width` by `height` pixels onto `rect`.
  init(fitting width: Int, _ height: Int, in rect: Rect) {
    self.init(a: rect.width / Double(width), d: rect.height / Double(height), tx: rect.x, ty: rect.y)
  }

  var keepsAxes: Bool { b == 0 && c == 0 }

  /// Whether it neither rotates, mirrors nor stretches.
  var isZoom: Bool { keepsAxes && a > 0 && abs(a - d) < 1e-9 }

  /// `nil` for a transform that leaves nothing to see.
  package var undoing: Transform? {
    let determinant = a * d - b * c
    guard abs(determinant) > 1e-12, abs(determinant) < 1e18, tx.isFinite, ty.isFinite else { return nil }
    let linear = Transform(a: d / determinant, b: -b / determinant, c: -c / determinant, d: a / determinant)
    return Transform.translation(-tx, -ty).then(linear)
  }

  /// The lengths of the sides of `size` once they are mapped.
  func sides(of size: Size) -> Size {
    Size(width: size.width * (a * a + b * b).squareRoot(), height: size.height * (c * c + d * d).squareRoot())
  }
}
