import GalleyLayout
import GalleyScene

/// A generated picture, for an item that has none: a landscape that follows from a seed.
struct Artwork {
  /// If not, its group names it and is left empty.
  var isComposed = true
  private let seed: Seed
  private let palette: Int
  private let motif: Landscape.Motif

  /// Creates the picture for `seed`, or the `index`th of its series, in which neighbours never look alike.
  init(_ seed: Seed, index: Int = 0) {
    var numbers = seed
    let (palettes, motifs) = (Palette.all.count, Landscape.Motif.allCases)
    let index = max(0, index)
    palette = (numbers.index(below: palettes) + index % palettes) % palettes
    motif = motifs[(numbers.index(below: motifs.count) + index % motifs.count) % motifs.count]
    self.seed = seed.branch(index)
  }

  func group(named name: String, in frame: Rect) -> Group {
    let role = NodeRole.artwork("\(motif.rawValue)-\(seed.text)")
    guard isComposed else { return Group(name, role: role, clip: .rect(frame), children: []) }
    var landscape = Landscape(frame: frame, palette: Palette.all[palette], seed: seed)
    // A screen can hold tens of thousands of pictures that are too small to show anything but a colour.
    let isSpeck = max(frame.width, frame.height) < 16
    let nodes = isSpeck ? [.fill("Sky", .rect(frame), landscape.palette.zenith)] : landscape.nodes(motif)
    return Group(name, role: role, clip: .rect(frame), children: nodes)
  }
}
