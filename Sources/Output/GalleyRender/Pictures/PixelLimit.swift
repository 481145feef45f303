import GalleyLayout
import GalleySupport

/// The most pixels that one picture may have.
package struct PixelLimit: Sendable {
  package let megapixels: Int
  package let side = 1_000_000

  /// For a picture that is held whole: one that is read, compared or animated.
  package static let inMemory = PixelLimit(megapixels: 250)
  /// For a PNG that is written band by band.
  package static let streamed = PixelLimit(megapixels: 1000)

  /// For all the frames of an animation together.
  private static let animationMegapixels = 2000

  static func checkAnimation(frames: Int, width: Double, height: Double) throws {
    guard Double(frames) * width * height > Double(animationMegapixels) * 1e6 else { return }
    throw Failure(
      "\(frames) frames of \(width.text()) × \(height.text()) pixels are over the limit of \(animationMegapixels) "
        + "megapixels; use a smaller scale, or fewer frames")
  }

  func check(width: Double, height: Double, advice: String = "") throws {
    guard width <= Double(side), height <= Double(side), width * height <= Double(megapixels) * 1e6 else {
      throw Failure(
        "\(width.text()) × \(height.text()) pixels is over the limit of \(megapixels) megapixels, "
          + "or \(side) pixels a side\(advice)")
    }
  }
}
