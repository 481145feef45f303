import GalleyLayout
import GalleyUIKit
import Testing

struct CompositionalTests {
  private let row = size(.fractionalWidth(1), .absolute(50))

  @Test func groupsFillInThreeWays() throws {
    let narrow = item(.absolute(80), .fractionalHeight(1))
    let cases: [(NSCollectionLayoutGroup, second: [Double], third: [Double])] = [
      (.horizontal(layoutSize: row, subitems: [narrow]), [90, 0, 80, 50], [180, 0, 80, 50]),
      (.horizontal(layoutSize: row, subitem: narrow, count: 2), [155, 0, 145, 50], [0, 50, 145, 50]),
      (.horizontal(layoutSize: row, repeatingSubitem: narrow, count: 2), [90, 0, 80, 50], [0, 50, 80, 50]),
      (.vertical(layoutSize: row, subitem: narrow, count: 2), [0, 30, 80, 20], [0, 50, 80, 20]),
    ]
    for (group, second, third) in cases {
      group.interItemSpacing = .fixed(10)
      let frames = try solve(NSCollectionLayoutSection(group: group), counts: [4]).frames()
      #expect(Array(frames[1...2]) == [second, third])
    }
  }

  @Test func groupsNestAndSpaceTheirItems() throws {
    let small = item(.absolute(40), .absolute(20))
    small.edgeSpacing = NSCollectionLayoutEdgeSpacing(leading: .fixed(5), top: nil, trailing: nil, bottom: nil)
    let column = NSCollectionLayoutGroup.vertical(
      layoutSize: size(.absolute(100), .fractionalHeight(1)), subitems: [small])
    let group = NSCollectionLayoutGroup.horizontal(
      layoutSize: row, subitems: [item(.absolute(150), .fractionalHeight(1)), column])
    group.interItemSpacing = .flexible(0)
    let section = NSCollectionLayoutSection(group: group)
    section.interGroupSpacing = 7
    #expect(
      try solve(section, counts: [4]).frames() == [
        [0, 0, 150, 50], [205, 0, 40, 20], [205, 20, 40, 20], [0, 57, 150, 50],
      ])
  }

  @Test func groupsAndSectionsKeepCopiesButShareBoundaryItems() throws {
    let (cell, header) = (item(.fractionalWidth(1), .fractionalHeight(1)), boundary("title", at: .top))
    let group = NSCollectionLayoutGroup.horizontal(layoutSize: row, subitems: [cell])
    let section = NSCollectionLayoutSection(group: group)
    section.boundarySupplementaryItems = [header]
    (cell.contentInsets.leading, group.contentInsets.leading, header.contentInsets.leading) = (1, 2, 3)
    let solution = try solve(try #require(section.copy() as? NSCollectionLayoutSection), counts: [1])
    #expect(solution.frames() == [[0, 30, 300, 50]])
    #expect(solution.frames(of: "title") == [[3, 0, 297, 30]])
  }

  @Test func sizesReadBack() {
    let dimensions: [NSCollectionLayoutDimension] = [
      .fractionalWidth(0.5), .fractionalHeight(0.5), .absolute(0.5), .estimated(0.5),
      .uniformAcrossSiblings(estimate: 0.5),
    ]
    #expect(
      dimensions.map {
        [$0.isFractionalWidth, $0.isFractionalHeight, $0.isAbsolute, $0.isEstimated].firstIndex(of: true)
      } == [0, 1, 2, 3, 3])
    #expect(item(.absolute(44), .estimated(2)).layoutSize.widthDimension.dimension == 44)
    #expect(size(.absolute(1), .estimated(2)) == size(.absolute(1), .estimated(2)))
  }

  @Test func estimatesAreMeasured() throws {
    func frames(_ cell: NSCollectionLayoutItem) throws -> [[Double]] {
      let group = NSCollectionLayoutGroup.horizontal(
        layoutSize: size(.fractionalWidth(1), .estimated(10)), subitems: [cell])
      let layout = UICollectionViewCompositionalLayout(section: NSCollectionLayoutSection(group: group))
      return try solve(layout, counts: [2]) { PartialSize(width: 60, height: $0.id.item == 0 ? 20 : 35) }.frames()
    }
    #expect(try frames(item(.estimated(10), .estimated(10))) == [[0, 0, 60, 20], [60, 0, 60, 35]])
    #expect(
      try frames(item(.absolute(100), .uniformAcrossSiblings(estimate: 10))) == [[0, 0, 100, 35], [100, 0, 100, 35]])
  }

  @Test func aCustomGroupIsToldItsOwnSize() throws {
    let group = NSCollectionLayoutGroup.custom(layoutSize: size(.fractionalWidth(0.5), .absolute(40))) { environment in
      [
        NSCollectionLayoutGroupCustomItem(
          frame: CGRect(origin: .zero, size: environment.container.effectiveContentSize), zIndex: 3)
      ]
    }
    group.contentInsets.trailing = 10
    let solution = try solve(NSCollectionLayoutSection(group: group), counts: [2])
    #expect(solution.frames() == [[0, 0, 140, 40], [0, 40, 140, 40]])
    #expect(solution.all.map(\.zIndex) == [3, 3])
  }

  @Test func theConfigurationActsOnlyWhenAssigned() throws {
    let layout = UICollectionViewCompositionalLayout(section: cards())
    layout.configuration.interSectionSpacing = 99
    let configuration = layout.configuration
    #expect(configuration.interSectionSpacing == 0)
    (configuration.interSectionSpacing, configuration.boundarySupplementaryItems) = (20, [boundary("banner", at: .top)])
    layout.configuration = configuration
    let solution = try solve(layout, counts: [1, 1])
    #expect(solution.frames() == [[0, 30, 300, 100], [0, 150, 300, 100]])
    #expect(solution.all.first?.id == ElementID(.supplementary, kind: "banner", section: nil, item: 0))
  }

  @Test func aLayoutScrollsSideways() throws {
    let configuration = UICollectionViewCompositionalLayoutConfiguration()
    configuration.scrollDirection = .horizontal
    let section = cards(.absolute(200), .fractionalHeight(1))
    section.boundarySupplementaryItems = [
      .init(layoutSize: size(.absolute(40), .fractionalHeight(1)), elementKind: "side", alignment: .leading)
    ]
    func make() -> UICollectionViewLayout {
      UICollectionViewCompositionalLayout(section: section, configuration: configuration)
    }
    let solution = try solve(make(), counts: [2])
    #expect(solution.frames() == [[40, 0, 200, 600], [240, 0, 200, 600]])
    #expect(solution.scrollRange == 0...140)

    var mirrored = plain
    mirrored.direction = .rtl
    let scrolled = try solve(make(), counts: [2], in: mirrored).elements(
      at: ScrollOffsets(screen: 100), in: Rect(size: plain.size))
    #expect(scrolled.map(\.screenFrame.x) == [160, -40])
  }

  @Test func theProviderIsToldTheContainerAndTraits() throws {
    var device = Device.iPhone17ProMax
    device.orientation = .landscape
    var told: (any NSCollectionLayoutEnvironment)?
    let layout = UICollectionViewCompositionalLayout(sectionProvider: { index, environment in
      told = environment
      return index == 0 ? cards() : nil
    })
    #expect(try solve(layout, counts: [1, 0], in: Environment(device: device)).frames() == [[62, 0, 832, 100]])
    #expect(told?.container.contentSize == CGSize(width: 956, height: 440))
    #expect(told?.container.effectiveContentSize == CGSize(width: 832, height: 440))
    #expect(told?.container.contentInsets == NSDirectionalEdgeInsets(top: 0, leading: 62, bottom: 0, trailing: 62))
    #expect(
      told?.traitCollection.horizontalSizeClass == .regular && told?.traitCollection.verticalSizeClass == .compact)
  }

  @Test(arguments: [
    (UIContentInsetsReference.none, 0.0), (.safeArea, 30), (.layoutMargins, 50), (.readableContent, 164),
  ])
  func insetsReferences(reference: UIContentInsetsReference, x: Double) throws {
    let section = cards()
    (section.contentInsetsReference, section.supplementaryContentInsetsReference) = (reference, .none)
    section.boundarySupplementaryItems = [boundary("title", at: .top)]
    let wide = Environment(device: Device(width: 1000, height: 600, safeArea: EdgeInsets(leading: 30, trailing: 30)))
    let solution = try solve(section, counts: [1], in: wide)
    #expect(solution.frames() == [[x, 30, 1000 - 2 * x, 100]])
    #expect(solution.frames(of: "title") == [[0, 0, 1000, 30]])
  }

  @Test func boundaryItemsAlignOffsetAndPin() throws {
    let header = boundary(UICollectionView.elementKindSectionHeader, at: .topLeading)
    (header.pinToVisibleBounds, header.zIndex) = (true, 2)
    let footer = NSCollectionLayoutBoundarySupplementaryItem(
      layoutSize: size(.absolute(100), .absolute(20)), elementKind: UICollectionView.elementKindSectionFooter,
      alignment: .bottom, absoluteOffset: CGPoint(x: 5, y: 0))
    footer.extendsBoundary = false
    let anchored = NSCollectionLayoutBoundarySupplementaryItem(
      layoutSize: size(.absolute(10), .absolute(10)), elementKind: "corner",
      containerAnchor: .init(edges: [.bottom, .trailing]))
    let section = cards()
    (section.contentInsets.leading, section.supplementariesFollowContentInsets) = (20, false)
    section.boundarySupplementaryItems = [header, footer, anchored]
    let solution = try solve(section, counts: [10])
    #expect(solution.frames(of: "footer") == [[105, 1010, 100, 20]])
    #expect(solution.frames(of: "corner") == [[290, 1020, 10, 10]])
    let pinned = try #require(solution.elements(at: ScrollOffsets(screen: 200), in: nil).first)
    #expect(pinned.frame.numbers == [0, 0, 300, 30] && pinned.screenFrame.y == 0 && pinned.zIndex == 1_000_000_002)
  }

  @Test func badgesAndBackgrounds() throws {
    let dot = size(.absolute(20), .absolute(20))
    let corner = NSCollectionLayoutSupplementaryItem(
      layoutSize: dot, elementKind: "corner",
      containerAnchor: .init(edges: [.top, .trailing], fractionalOffset: CGPoint(x: 0.5, y: -0.5)))
    let below = NSCollectionLayoutSupplementaryItem(
      layoutSize: dot, elementKind: "below", containerAnchor: .init(edges: .bottom), itemAnchor: .init(edges: .top))
    let cell = NSCollectionLayoutItem(
      layoutSize: size(.absolute(100), .absolute(50)), supplementaryItems: [corner, below])
    let section = NSCollectionLayoutSection(group: .horizontal(layoutSize: row, subitems: [cell]))
    section.contentInsets = NSDirectionalEdgeInsets(top: 20, leading: 0, bottom: 30, trailing: 0)
    section.decorationItems = [.background(elementKind: "paper"), .background(elementKind: "card")]
    section.decorationItems[1].contentInsets.top = 5
    let solution = try solve(section, counts: [1])
    #expect(
      ["corner", "below", "card"].flatMap(solution.frames) == [[90, 10, 20, 20], [40, 70, 20, 20], [0, 5, 300, 95]])
  }

  @Test(arguments: [
    (UICollectionLayoutSectionOrthogonalScrollingBehavior.continuous, 0.0), (.continuousGroupLeadingBoundary, 0),
    (.groupPaging, 0), (.paging, -100), (.groupPagingCentered, 50),
  ])
  func carouselsRest(behavior: UICollectionLayoutSectionOrthogonalScrollingBehavior, x: Double) throws {
    let section = cards(.absolute(200))
    section.orthogonalScrollingBehavior = behavior
    section.orthogonalScrollingProperties.bounce = .never
    let solution = try solve(section, counts: [5])
    var request = ScrollRequest()
    request.sections[0] = ScrollRequest.Entry(.page(1))
    #expect(try solution.elements(at: solution.offsets(for: request), in: nil)[1].screenFrame.x == x)
  }

  @Test func aSubclassChangesWhatTheSolverGives() throws {
    final class Staggered: UICollectionViewCompositionalLayout {
      override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        let all = super.layoutAttributesForElements(in: rect)
        for attributes in all ?? [] { attributes.frame.origin.y += CGFloat(attributes.indexPath.item) }
        return all
      }
    }
    let section = cards(.absolute(200))
    section.orthogonalScrollingBehavior = .continuous
    let last = try solve(Staggered(section: section), counts: [3]).elements(
      at: ScrollOffsets(sections: [0: 250]), in: nil)[2]
    #expect(last.frame.numbers == [400, 2, 200, 100] && last.screenFrame.numbers == [150, 2, 200, 100])
  }

  @Test func whatUIKitRaisesOnIsAnError() {
    let cell = item(.absolute(10), .absolute(10))
    let twice = cards()
    twice.boundarySupplementaryItems = [boundary("title", at: .top), boundary("title", at: .bottom)]
    let cases: [(NSCollectionLayoutSection, String)] = [
      (.init(group: .horizontal(layoutSize: row, subitems: [])), "no subitems"),
      (.init(group: .vertical(layoutSize: row, repeatingSubitem: cell, count: 0)), "0 times"),
      (cards(.absolute(.nan)), "width is nan"), (twice, "'title'"),
    ]
    for (section, message) in cases { #expect(failure { try solve(section, counts: [1]) }.contains(message)) }
  }

  @Test func awkwardShippingInputsLayOut() throws {
    let overhanging = cards()
    overhanging.contentInsets.leading = -10
    #expect(try solve(overhanging, counts: [1]).frames() == [[-10, 0, 310, 100]])
    #expect(try solve(cards(.absolute(0), .absolute(0)), counts: [0]).contentSize.height == 0)
    #expect(
      try solve(NSCollectionLayoutSection(group: NSCollectionLayoutGroup(layoutSize: row)), counts: [0]).all.isEmpty)

    let third = item(.fractionalWidth(1 / 3), .fractionalHeight(1))
    let group = NSCollectionLayoutGroup.horizontal(
      layoutSize: size(.fractionalWidth(1), .estimated(80)), subitem: third, count: 3)
    group.interItemSpacing = .fixed(15)
    #expect(try solve(NSCollectionLayoutSection(group: group), counts: [3]).frames()[2] == [210, 0, 90, 80])
  }
}
