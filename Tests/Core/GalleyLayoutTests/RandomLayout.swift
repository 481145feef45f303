import GalleyLayout

/// Makes layouts from a seed. With `wildness`, that share of its numbers are ones that no layout should hold.
struct RandomLayout {
  private static let wildNumbers: [Double] = [0, -0.0, -1, -500, 1e-9, 1e7, 1e18, -1e300, .infinity, -.infinity, .nan]

  private var state: UInt64
  private let wildness: Double
  private var kinds = 0

  init(seed: Int, wildness: Double = 0) { (state, self.wildness) = (UInt64(seed), wildness) }

  mutating func trial() -> Trial {
    let sections = (0..<integer(1...3)).map { _ in randomSection() }
    var trial = Trial(
      sections, items: sections.map { _ in chance(0.1) ? 0 : integer(1...14) }, width: number(320...500).rounded(),
      height: number(300...600).rounded(), scale: pick([2, 3]))
    trial.viewport.environment.ios = pick([14, 16, 26, 26])
    (trial.viewport.safeArea, trial.viewport.contentInset) = (insets(), chance(0.2) ? insets() : .zero)
    trial.layout.scrollDirection = chance(0.15) ? .horizontal : .vertical
    trial.layout.interSectionSpacing = number(0...20)
    trial.layout.boundaryItems = chance(0.2) ? [boundaryItem()] : []
    let lengths = (0..<7).map { _ in number(20...120) }
    trial.content.fittingSize = { PartialSize(width: lengths[$0.id.item % 7], height: lengths[$0.id.item % 5]) }
    let sizings = (0..<5).map { _ in
      sizing(ratio: number(0.5...2), width: chance(0.3) ? number(20...200) : nil, span: pick([1, 1, 2]))
    }
    trial.content.sizing = { _, item in sizings[item % 5] }
    return trial
  }

  mutating func offsets() -> ScrollOffsets {
    ScrollOffsets(screen: number(-50...600), sections: [0: number(0...500), 1: number(-50...200)])
  }

  private mutating func randomSection() -> LayoutSection {
    let body: LayoutSection.Body =
      switch integer(0...6) {
      case 0:
        masonry(
          chance(0.5) ? .count(count()) : .minWidth(number(60...200)), spacing: pick([0, number(0...15)]),
          style: pickCase(), placement: pickCase())
      case 1: list(pickCase(), header: pickCase(), footer: pickCase())
      case 2: flow(dimension(.horizontal), dimension(.vertical), align: pickCase())
      default: .group(node(depth: 0))
      }
    var section = section(body, insets: insets())
    (section.interGroupSpacing, section.contentInsetsReference) = (number(-5...15), pickCase())
    section.orthogonalScrolling = chance(0.4) ? pickCase() : .none
    section.boundaryItems = (0..<integer(0...2)).map { _ in boundaryItem() }
    section.decorationItems = chance(0.2) ? [DecorationItem(kind: "card")] : []
    guard chance(0.2) else { return section }
    var effect = ScrollEffect()
    effect.scale = ScrollEffect.Falloff(min: number(0.5...1), max: number(1...1.3), slope: number(0...2))
    (effect.shift, effect.zIndexFollowsScale) = (number(-30...30), chance(0.5))
    section.effect = effect
    return section
  }

  private mutating func node(depth: Int) -> LayoutItem {
    var node =
      depth == 0 && chance(0.7)
      ? item(.fullWidth, .absolute(number(150...300))) : item(dimension(.horizontal), dimension(.vertical))
    if chance(0.3) { node.contentInsets = EdgeInsets(all: number(0...5)) }
    if chance(0.2) { (node.edgeSpacing.leading, node.edgeSpacing.bottom) = (spacing(), spacing()) }
    if chance(0.15) {
      node.supplementaryItems = [
        badge(
          kind(), number(5...30), at: [pickCase()], offset: .fractional(Point(x: number(-2...2), y: number(-2...2))))
      ]
    }
    guard depth == 0 || depth < 3 && chance(0.3) else { return node }
    if chance(0.1) {
      let frames = (0..<integer(1...3)).map { _ in
        Rect(x: number(-20...200), y: number(-20...200), width: number(1...99), height: 40)
      }
      node.group = .custom(frames.map { CustomFrame(frame: $0) })
    } else {
      let fill: LayoutGroup.Fill = pick([.cycle, .cycle, .count(count()), .repeating(count())])
      let subitems = (0..<integer(1...2)).map { _ in self.node(depth: depth + 1) }
      node.group = .linear(pickCase(), subitems: subitems, fill: fill, interItemSpacing: spacing())
    }
    return node
  }

  private mutating func boundaryItem() -> BoundaryItem {
    var item = boundary(
      kind(), dimension(.vertical), width: dimension(.horizontal), at: pickCase(), pinned: chance(0.5))
    (item.extendsBoundary, item.absoluteOffset.y) = (chance(0.8), chance(0.2) ? number(-20...20) : 0)
    if chance(wildness) { item.zIndex = .max }
    return item
  }

  private mutating func dimension(_ axis: Axis) -> LayoutDimension {
    switch integer(0...7) {
    case 0: .absolute(number(20...90))
    case 1: .estimated(number(20...90))
    case 2: .uniformAcrossSiblings(number(20...90))
    case 3: .fractionalWidth(number(0.2...0.4))
    default:
      axis == .horizontal
        ? .fractionalWidth(pick([1, 0.5, number(0.2...1)])) : .fractionalHeight(pick([1, 0.5, number(0.2...1)]))
    }
  }

  private mutating func kind() -> String {
    kinds += 1
    return "kind\(kinds)"
  }

  private mutating func insets() -> EdgeInsets {
    EdgeInsets(top: number(0...30), leading: number(0...30), bottom: number(0...30), trailing: number(0...30))
  }

  private mutating func spacing() -> Spacing { chance(0.7) ? .fixed(number(0...8)) : .flexible(number(0...8)) }
  private mutating func count() -> Int { chance(wildness) ? pick([0, -1, .max, .min]) : integer(1...4) }

  private mutating func number(_ range: ClosedRange<Double>) -> Double {
    chance(wildness) ? pick(Self.wildNumbers) : range.lowerBound + unit() * (range.upperBound - range.lowerBound)
  }

  private mutating func integer(_ range: ClosedRange<Int>) -> Int {
    range.lowerBound + Int(unit() * Double(range.count))
  }
  private mutating func chance(_ probability: Double) -> Bool { unit() < probability }
  private mutating func pick<Value>(_ values: [Value]) -> Value { values[integer(0...values.count - 1)] }
  private mutating func pickCase<Value: CaseIterable>() -> Value { pick(Array(Value.allCases)) }

  /// SplitMix64, brought into 0..<1.
  private mutating func unit() -> Double {
    state &+= 0x9E37_79B9_7F4A_7C15
    var bits = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
    return Double((bits ^ (bits >> 31)) >> 11) / Double(1 << 53)
  }
}
