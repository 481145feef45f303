import GalleyLayout
import GalleyScene

/// The part of a picture that shows at one place in a scene. Its coordinates are fractions of the upright picture.
struct ShownArea: Hashable, Sendable {
  struct Edge: Hashable, Sendable {
    var outline: Outline
    var transform: Transform
  }

  /// Nothing shows outside this.
  var bounds: Rect
  /// Nothing shows outside any of these either.
  var clips: [Edge]
  /// The opaque things that are painted over it. Each is what lies inside all of its edges.
  var covers: [[Edge]]
  /// The size of the whole picture there, in points.
  var size: Size
}

/// Finds what shows of each picture of a scene.
struct ShownAreaFinder {
  private struct Placed {
    var layer: Layer
    /// The clips of the groups around it, in the scene's coordinates.
    var clips: [ShownArea.Edge]
  }

  private struct Cover {
    var edges: [ShownArea.Edge]
    var bounds: Rect
    /// The pictures that it can hide: those before it, as far back as the start of a see-through group around it.
    var pictures: Range<Int>
  }

  /// The most things over one picture that are looked at, which keeps a heap of them from taking quadratic time.
  private static let coverLimit = 64

  private let store: PictureStore
  private var pictures: [(image: ImageNode, placed: Placed)] = []
  private var covers: [Cover] = []

  /// Every picture of `layers`, in the order of drawing.
  static func areas(in layers: [Layer], store: PictureStore) throws -> [(image: ImageNode, area: ShownArea)] {
    var finder = ShownAreaFinder(store: store)
    try finder.visit(layers, clips: [], firstPicture: 0)
    guard let first = layers.first, !finder.pictures.isEmpty else { return [] }
    var strips = Strips<Cover>(across: layers.reduce(first.bounds) { $0.union($1.bounds) })
    for cover in finder.covers { strips.add(cover, in: cover.bounds) }
    return finder.pictures.enumerated().compactMap { index, picture in
      let bounds = picture.placed.layer.bounds
      let over = strips.first(coverLimit, near: bounds) { $0.pictures.contains(index) && $0.bounds.intersects(bounds) }
      return area(of: picture.image, picture.placed, under: over).map { (picture.image, $0) }
    }
  }

  private init(store: PictureStore) { self.store = store }

  private mutating func visit(_ layers: [Layer], clips: [ShownArea.Edge], firstPicture: Int) throws {
    for layer in layers {
      let placed = Placed(layer: layer, clips: clips)
      switch layer.node {
      case .group(let group):
        let own = group.clip.map { [ShownArea.Edge(outline: $0, transform: layer.transform)] } ?? []
        try visit(layer.children, clips: clips + own, firstPicture: group.opacity < 1 ? pictures.count : firstPicture)
      case .shape(let shape):
        guard let fill = shape.fill, fill.stops.allSatisfy({ $0.color.alpha >= 1 }) else { continue }
        addCover(shape.outline, placed, firstPicture: firstPicture)
      case .image(let image):
        if try !store.header(of: image.picture).hasAlpha {
          addCover(.rect(image.crop), placed, firstPicture: firstPicture)
        }
        pictures.append((image, placed))
      case .shadow, .text: break
      }
    }
  }

  private mutating func addCover(_ outline: Outline, _ placed: Placed, firstPicture: Int) {
    guard firstPicture < pictures.count else { return }
    let edges = placed.clips + [ShownArea.Edge(outline: outline, transform: placed.layer.transform)]
    covers.append(Cover(edges: edges, bounds: placed.layer.bounds, pictures: firstPicture..<pictures.count))
  }

  private static func area(of image: ImageNode, _ placed: Placed, under covers: [Cover]) -> ShownArea? {
    let layer = placed.layer
    guard let toFractions = Transform(fitting: 1, 1, in: image.frame).then(layer.transform).undoing,
      let bounds = toFractions.apply(to: layer.bounds).intersection(.unit)
    else { return nil }
    func moved(_ edges: [ShownArea.Edge]) -> [ShownArea.Edge] {
      edges.map { ShownArea.Edge(outline: $0.outline, transform: $0.transform.then(toFractions)) }
    }
    // The layer's bounds end at the scene's edge.
    let own = [
      ShownArea.Edge(outline: .rect(layer.bounds), transform: .identity),
      ShownArea.Edge(outline: .rect(image.crop), transform: layer.transform),
    ]
    return ShownArea(
      bounds: bounds, clips: moved(own + placed.clips), covers: covers.map { moved($0.edges) },
      size: layer.transform.sides(of: image.frame.size))
  }
}

/// Things sorted into strips along the longer side of a scene, so that those near a place are quick to find.
private struct Strips<Member> {
  private let axis: Axis
  private let start, stripLength: Double
  private var members: [Member] = []
  private var strips: [[Int]]

  init(across area: Rect) {
    axis = area.width > area.height ? .horizontal : .vertical
    start = area[axis].start
    stripLength = max(area[axis].length / 1000, 16)
    strips = Array(repeating: [], count: 1001)
  }

  mutating func add(_ member: Member, in bounds: Rect) {
    for strip in indices(of: bounds) { strips[strip].append(members.count) }
    members.append(member)
  }

  func first(_ limit: Int, near bounds: Rect, where isWanted: (Member) -> Bool) -> [Member] {
    var found: Set<Int> = []
    for index in strips[indices(of: bounds)].joined() where isWanted(members[index]) {
      found.insert(index)
      if found.count == limit { break }
    }
    return found.sorted().map { members[$0] }
  }

  private func indices(of bounds: Rect) -> ClosedRange<Int> {
    func strip(at place: Double) -> Int { Int(min(max((place - start) / stripLength, 0), Double(strips.count - 1))) }
    return strip(at: bounds[axis].start)...strip(at: bounds[axis].end)
  }
}
