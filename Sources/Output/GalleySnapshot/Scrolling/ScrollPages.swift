import GalleyLayout

/// The pages of a screen or a carousel, and the steps at which they are sampled.
struct ScrollPages {
  /// Up to this many pages, every one is sampled.
  static let sampledLimit = 500

  let count: Int
  private let range: Double
  /// The length that shows at once. No step is longer than an eighth of it.
  private let window: Double
  /// From 0 to `range`; `nil` for pages that are each one window long.
  private let rests: [Double]?

  /// Pages of one window each.
  init(range: Double, window: Double) {
    self.range = range
    self.window = max(window, 1)
    rests = nil
    count = Int((range / self.window - 1e-6).rounded(.up).limited(to: 0...1e12))
  }

  /// Pages that run from one of the ascending `rests` to the next.
  init(range: Double, window: Double, rests: [Double]) {
    self.range = range
    self.window = max(window, 1)
    let stops = [0] + rests.filter { $0 > 0.001 && $0 < range - 0.001 } + [range]
    self.rests = stops
    count = range > 0 ? stops.count - 1 : 0
  }

  /// Every step, in order. Of very many pages it takes the first, the last, some that are evenly spread, and those
  /// around each of the offsets in `landmarks`.
  func steps(landmarks: [Double] = []) -> [ScrollStep] {
    sampledPages(landmarks: landmarks).flatMap(steps(ofPage:)) + [step(page: Double(count), offset: range)]
  }

  private func sampledPages(landmarks: [Double]) -> [Int] {
    guard count > Self.sampledLimit else { return Array(0..<count) }
    let share = Self.sampledLimit / 5
    var pages = Set(0..<2 * share).union(count - share..<count)
    pages.formUnion((0..<2 * share).map { count / (2 * share) * $0 })
    for offset in landmarks {
      let page = Int((offset / window).limited(to: 0...Double(count)))
      pages.formUnion((page - 1...page + 1).filter((0..<count).contains))
    }
    return pages.sorted()
  }

  private func steps(ofPage page: Int) -> [ScrollStep] {
    let start = rests?[page] ?? Double(page) * window
    let length = rests.map { $0[page + 1] - start } ?? window
    let parts = 8 * Int((length / window - 0.01).rounded(.up).limited(to: 1...Double(Self.sampledLimit)))
    return (0..<parts).compactMap { part in
      let share = Double(part) / Double(parts)
      let offset = start + share * length
      return offset < range - 0.001 ? step(page: Double(page) + share, offset: offset) : nil
    }
  }

  /// It is rounded as a baseline states it, so that the report can scroll to the very place.
  private func step(page: Double, offset: Double) -> ScrollStep {
    ScrollStep(page: page.rounded(places: 4), offset: offset.rounded(places: 4))
  }
}

/// The way in which scrolling moves the views of a screen or of one carousel.
struct ScrollDirection {
  let axis: Axis
  private let isReversed: Bool

  init(_ axis: Axis, in environment: Environment) {
    self.axis = axis
    isReversed = axis == .horizontal && environment.direction == .rtl
  }

  /// How far the views move on the screen when the offset grows by `distance`.
  func movement(by distance: Double) -> Point {
    let length = isReversed ? distance : -distance
    return axis == .horizontal ? Point(x: length, y: 0) : Point(x: 0, y: length)
  }

  /// How much the offset must grow to bring the middle of `frame` to the middle of `window`.
  func distance(centering frame: Rect, in window: Rect) -> Double {
    let gap = axis == .horizontal ? frame.midX - window.midX : frame.midY - window.midY
    return isReversed ? -gap : gap
  }
}

extension ScrollOffsets {
  /// The offset of a carousel, or for `nil` of the screen.
  subscript(section section: Int?) -> Double {
    get { section.map { sections[$0] ?? 0 } ?? screen }
    set {
      if let section { sections[section] = newValue } else { screen = newValue }
    }
  }
}
