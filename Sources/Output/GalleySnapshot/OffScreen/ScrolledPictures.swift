import GalleyLayout
import GalleyRender
import GalleyScene
import GalleyScreen

/// The screen at one scroll position that shows a change which its own picture does not.
struct ScrolledView: Codable, Sendable {
  /// What one finding speaks of, on the earlier screen and on the new one.
  struct Outline: Codable, Sendable {
    var finding: Int
    var before: [Rect]
    var after: [Rect]
  }

  /// `With the screen scrolled to 440 and featured scrolled to 196.5`.
  var caption: String
  /// In points.
  var size: Size
  /// The places of its pictures in the file that holds them all, one below another. The earlier screen has none if the
  /// baseline says too little of it.
  var expectedRow: Int?
  var actualRow: Int
  var outlines: [Outline]
}

/// Draws a screen scrolled to each of its changes that lie out of sight.
struct ScrolledPictures {
  /// The most scroll positions that one snapshot shows.
  private static let limit = 6

  private(set) var views: [ScrolledView] = []
  /// `nil` if every change shows in the screen's own picture.
  private(set) var png: [UInt8]?

  private let solved: any SolvedScreen
  private let isFull: Bool

  init(
    of findings: [Finding], from old: ScreenDescription, to new: ScreenDescription, solved: any SolvedScreen,
    isFull: Bool, renderer: Renderer
  ) throws {
    self.solved = solved
    self.isFull = isFull
    let findings = Self.placingUnlistedViews(of: findings, in: solved)
    var scenes: [Scene] = []
    for (offsets, indices) in positions(showing: findings).prefix(Self.limit) {
      let actual = try solved.scene(SceneOptions(), at: offsets)
      let sample = findings[indices[0]].sample
      let rebuilt = RebuiltScreen(
        old: old, new: new, solved: solved, offsets: offsets, sample: sample, renderer: renderer)
      let expected = try rebuilt.scene(beside: actual)
      let outlines = indices.map { index in
        let places = findings[index].places
        let sampled = sample?.views ?? []
        let shown = solved.solution.elements(at: offsets, in: solved.viewport.frame)
        let frames = shown.filter { sampled.contains(ViewReference($0.id)) }.map(\.screenFrame)
        return ScrolledView.Outline(
          finding: index, before: visible(places.before.map { frame(of: $0, at: offsets) }),
          after: visible(places.after.map { frame(of: $0, at: offsets) } + frames))
      }
      let expectedRow = expected == nil ? nil : scenes.count
      scenes += [expected, actual].compactMap(\.self)
      views.append(
        ScrolledView(
          caption: caption(for: offsets), size: actual.size, expectedRow: expectedRow, actualRow: scenes.count - 1,
          outlines: outlines))
    }
    png = try Self.stack(scenes, renderer: renderer)
  }

  private static func stack(_ scenes: [Scene], renderer: Renderer) throws -> [UInt8]? {
    var writer: PNGBandWriter?
    for scene in scenes {
      // A report shows a phone at about its size in points, on a display that may have two pixels to each.
      let bitmap = try renderer.bitmap(scene, scale: scene.size.width <= 600 ? 2 : 1)
      if writer == nil { writer = PNGBandWriter(width: bitmap.width, height: bitmap.height * scenes.count) }
      writer?.append(bitmap)
    }
    return writer?.finished()
  }

  // MARK: Where to scroll

  /// Gives the findings about views that are not listed the places that those views have now.
  private static func placingUnlistedViews(of findings: [Finding], in solved: any SolvedScreen) -> [Finding] {
    guard findings.contains(where: { $0.unlisted != nil }) else { return findings }
    let table = ElementTable(solved)
    return findings.map { finding in
      guard let range = finding.unlisted,
        let members = table.families(inSection: finding.section).first(where: { $0.key == range.family })?.members
      else { return finding }
      var finding = finding
      let places = members[range.indices.clamped(to: members.indices)].map {
        ViewPlace(frame: $0.screenFrame, section: finding.section, movesWithCells: $0.movesWithCells)
      }
      finding.places.after += places
      finding.focus = Array(places.dropFirst(places.count / 2).prefix(1))
      return finding
    }
  }

  /// Each position with the findings that it shows. One that shows several serves them all.
  private func positions(showing findings: [Finding]) -> [(offsets: ScrollOffsets, findings: [Int])] {
    var positions: [(offsets: ScrollOffsets, findings: [Int])] = []
    for (index, finding) in findings.enumerated() {
      if let sample = finding.sample { positions.append((offsets(showing: sample), [index])) }
      guard finding.sample == nil, let first = finding.focus.first else { continue }
      if finding.focus.contains(where: { isInSight($0, at: solved.offsets, wholeLength: isFull) }) { continue }
      let shared = positions.firstIndex { position in
        findings[position.findings[0]].sample == nil && isInSight(first, at: position.offsets)
      }
      if let shared {
        positions[shared].findings.append(index)
      } else if case let offsets = offsets(showing: first), offsets != solved.offsets {
        positions.append((offsets, [index]))
      }
    }
    return positions
  }

  private func offsets(showing sample: ScrollSample) -> ScrollOffsets {
    var offsets = solved.offsets
    if let place = sample.place, !isInSight(place, at: offsets) {
      offsets.screen = self.offsets(showing: place).screen
    }
    offsets[section: sample.section] = sample.step.offset
    return offsets
  }

  private func offsets(showing place: ViewPlace) -> ScrollOffsets {
    var offsets = solved.offsets
    let window = solved.unobscuredFrame
    if !isInSight(place.frame, along: screen.axis) {
      let wanted = offsets.screen + screen.distance(centering: place.frame, in: window)
      offsets.screen = wanted.rounded().limited(to: solved.solution.scrollRange)
    }
    if let (section, carousel) = carousel(carrying: place) {
      let wanted = offsets[section: section] + carousels.distance(centering: place.frame, in: window)
      offsets[section: section] = carousel.restOffsets.min { abs($0 - wanted) < abs($1 - wanted) } ?? wanted
    }
    return offsets
  }

  /// With `wholeLength`, the picture shows all that the screen's own scrolling would.
  private func isInSight(_ place: ViewPlace, at offsets: ScrollOffsets, wholeLength: Bool = false) -> Bool {
    guard !place.isFixed else { return true }
    let frame = frame(of: place, at: offsets)
    return (wholeLength || isInSight(frame, along: screen.axis)) && isInSight(frame, along: carousels.axis)
  }

  /// Whether nearly all of a frame that could show does. A view that only peeks in may have its change out of sight.
  private func isInSight(_ frame: Rect, along axis: Axis) -> Bool {
    let span = frame[axis]
    let window = solved.unobscuredFrame[axis]
    return min(span.end, window.end) - max(span.start, window.start) >= 0.9 * min(span.length, window.length)
  }

  // MARK: Geometry

  private var screen: ScrollDirection { ScrollDirection(solved.solution.scrollDirection, in: solved.environment) }
  private var carousels: ScrollDirection { ScrollDirection(screen.axis.other, in: solved.environment) }

  private func carousel(carrying place: ViewPlace) -> (Int, Carousel)? {
    guard place.movesWithCells, let section = place.section else { return nil }
    return solved.solution.sections[section].carousel.map { (section, $0) }
  }

  private func frame(of place: ViewPlace, at offsets: ScrollOffsets) -> Rect {
    guard !place.isFixed else { return place.frame }
    let movement = solved.movement(to: offsets, withCarousel: carousel(carrying: place)?.0)
    return place.frame.offsetBy(dx: movement.x, dy: movement.y)
  }

  private func visible(_ frames: [Rect]) -> [Rect] {
    frames.compactMap { $0.intersection(Rect(size: solved.environment.size)) }.uniqued()
  }

  private func caption(for offsets: ScrollOffsets) -> String {
    var moves: [String] = []
    if offsets.screen != solved.offsets.screen { moves.append("the screen scrolled to \(offsets.screen.text())") }
    for (section, offset) in offsets.sections.sorted(by: { $0.key < $1.key })
    where offset != solved.offsets[section: section] {
      moves.append("\(solved.sectionName(section)) scrolled to \(offset.text())")
    }
    return moves.isEmpty ? "Where the screen rests" : "With " + Wording.list(moves)
  }
}

extension SolvedScreen {
  /// How far scrolling from the screen's own position to `offsets` carries a view, which may be in a carousel.
  func movement(to offsets: ScrollOffsets, withCarousel section: Int?) -> Point {
    let axis = solution.scrollDirection
    let along = ScrollDirection(axis, in: environment).movement(by: offsets.screen - self.offsets.screen)
    guard let section else { return along }
    let distance = offsets[section: section] - self.offsets[section: section]
    let across = ScrollDirection(axis.other, in: environment).movement(by: distance)
    return Point(x: along.x + across.x, y: along.y + across.y)
  }
}
