import GalleyLayout
import GalleyScene
import GalleyScreen

/// A screen or one of its carousels at a series of scroll positions.
package struct Film {
  /// One picture of an animation.
  package struct Frame: Hashable, Sendable {
    package var offset: Double
    package var seconds: Double
  }

  private let solved: any SolvedScreen
  private let options: FilmOptions
  private let drawing: SceneOptions
  let scrollPath: ScrollPath
  /// Where all that the film does not scroll stands.
  private var offsets: ScrollOffsets
  /// The part of the screen that shows a carousel alone; `nil` for the whole screen.
  private var crop: Rect?

  private static let stripLength = 6
  private static let restLimit = 12
  private static let pointsPerSecond = 420.0
  private static let frameSeconds = 0.04
  private static let pauseSeconds = 0.8
  private static let glideFrames = 12
  /// The room around a carousel that is shown alone.
  private static let margin = 12.0

  package init(_ solved: any SolvedScreen, options: FilmOptions, drawing: SceneOptions) throws {
    if let frames = options.frames, !FilmOptions.frameCounts.contains(frames) {
      throw GalleyError("a film has from 1 to \(FilmOptions.frameCounts.upperBound) frames, not \(frames)")
    }
    guard !drawing.full else { throw GalleyError("a film scrolls a screen, so it cannot show the full length at once") }
    (self.solved, self.options, self.drawing, offsets) = (solved, options, drawing, solved.offsets)
    scrollPath = try ScrollPath(solved, options: options)
    guard let section = scrollPath.carousel else { return }
    try bringIntoView(section)
    if !drawing.bezel { crop = band(of: section) }
  }

  /// Says so when every frame is the same.
  package var remark: Diagnostic? {
    guard scrollPath.distance < 0.5, options.from == nil, options.to == nil else { return nil }
    return .warning("\(scrollPath.subject) has nowhere to scroll, so the film is still", at: solved.position)
  }

  /// The positions that a strip shows.
  package var positions: [Double] {
    if options.atRest { return Array(scrollPath.rests.prefix(options.frames ?? Self.restLimit)) }
    return scrollPath.evenlySpaced(options.frames ?? (scrollPath.distance < 0.5 ? 1 : Self.stripLength))
  }

  /// The frames of an animation: at a steady speed, or gliding from rest to rest as after a swipe.
  package var frames: [Frame] {
    guard options.atRest else {
      let seconds = min(max(scrollPath.distance / Self.pointsPerSecond, 1.5), 8)
      let count = options.frames ?? (scrollPath.distance < 0.5 ? 1 : Int(seconds / Self.frameSeconds))
      let each = min(max(seconds / Double(count), 0.02), Self.pauseSeconds)
      return scrollPath.evenlySpaced(count).map { Frame(offset: $0, seconds: each) }
    }
    let rests = positions
    let glides: [Frame] = zip(rests, rests.dropFirst()).flatMap { from, to in
      (1...Self.glideFrames).map { step -> Frame in
        let time = Double(step) / Double(Self.glideFrames)
        let eased = time * time * (3 - 2 * time)
        return Frame(offset: from + (to - from) * eased, seconds: time < 1 ? Self.frameSeconds : Self.pauseSeconds)
      }
    }
    return [Frame(offset: rests[0], seconds: Self.pauseSeconds)] + glides
  }

  /// The picture at one position.
  package func scene(at offset: Double) throws -> Scene {
    var scene = try solved.scene(drawing, at: offsets(at: offset))
    guard let crop, let section = scrollPath.carousel else { return scene }
    let layers: [Node] = scene.nodes.compactMap { node in
      guard case .group(var layer) = node, layer.role == .content || layer.role == .guides else { return nil }
      layer.children.removeAll { child in
        if case .group(let group) = child, let id = group.element { id.section != section } else { false }
      }
      return .group(layer)
    }
    let frame = Outline.rect(Rect(size: crop.size))
    scene.size = crop.size
    scene.nodes = [
      .shape(Shape("Background", frame, fill: .color(solved.background))),
      .group(Group("Section", transform: .translation(-crop.x, -crop.y), children: layers)),
    ]
    return scene
  }

  /// The positions side by side, each with its distance from rest.
  package func strip(typesetter: any Typesetter) throws -> Scene {
    let environment = solved.environment
    let radius: Double? = drawing.bezel ? nil : crop == nil ? environment.device.cornerRadius : 10
    let panels: [SheetPanel] = try positions.map { offset in
      let progress =
        scrollPath.range.length > 0 ? (offset - scrollPath.range.lowerBound) / scrollPath.range.length : nil
      return SheetPanel(
        scene: try scene(at: offset), cornerRadius: radius, title: "\(offset.text(places: 1)) pt", progress: progress)
    }
    let spacing = options.atRest ? "\(panels.count) of \(scrollPath.rests.count) rest positions" : "Evenly spaced"
    let settings = Setting.allCases.filter { !$0.isUsual(in: environment) }.map { $0.title(in: environment) }
    let sheet = Sheet(
      title: solved.title + (options.section == nil ? "" : " · \(scrollPath.subject)"),
      subtitle: ([spacing] + settings).joined(separator: " · "), rows: Sheet.wrapped(panels, at: options.columns))
    return sheet.scene(SheetStyle(typesetter: typesetter, isDark: environment.appearance == .dark))
  }

  private func offsets(at offset: Double) -> ScrollOffsets {
    var offsets = offsets
    if let section = scrollPath.carousel { offsets.sections[section] = offset } else { offsets.screen = offset }
    return offsets
  }

  /// Scrolls the screen to put a section in its middle, unless all of it shows already.
  private mutating func bringIntoView(_ section: Int) throws {
    let axis = solved.solution.scrollDirection
    let window = solved.unobscuredFrame
    let (own, shown) = (frame(of: section)[axis], window[axis])
    guard own.start < shown.start - 0.5 || own.end > shown.end + 0.5 else { return }
    let room = max(0, window[axis].length - solved.solution.sections[section].frame[axis].length)
    let start = try solved.offset(ofSection: section)
    let isAtEnd = start >= solved.solution.scrollRange.upperBound
    offsets.screen = isAtEnd ? start : (start - room / 2).rounded().limited(to: solved.solution.scrollRange)
  }

  /// A section's frame on the screen.
  private func frame(of section: Int) -> Rect {
    let origin = solved.contentOrigin(at: offsets)
    return solved.solution.sections[section].frame.offsetBy(dx: origin.x, dy: origin.y)
  }

  /// The strip of the screen that holds a section, and its cells wherever an effect takes them.
  private func band(of section: Int) -> Rect {
    let cells = scrollPath.evenlySpaced(Self.stripLength).flatMap {
      solved.elements(ofCarousel: section, at: offsets(at: $0))
    }
    let reach = cells.reduce(frame(of: section)) { $0.union($1.screenFrame) }
    let (axis, size) = (solved.solution.scrollDirection, solved.environment.size)
    let span = reach.extended(axis, by: Self.margin)[axis]
    let (start, length) = (
      span.start.rounded(.down), min(span.end - span.start, Rect(size: size)[axis].length).rounded(.up)
    )
    return axis == .vertical
      ? Rect(x: 0, y: start, width: size.width, height: length)
      : Rect(x: start, y: 0, width: length, height: size.height)
  }
}
