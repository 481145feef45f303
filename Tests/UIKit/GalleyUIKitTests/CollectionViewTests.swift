import GalleyLayout
import GalleyUIKit
import Testing

/// A collection view that a test builds itself, as it would on iOS.
struct CollectionViewTests {
  private final class Measured: UICollectionViewCell {
    var height: CGFloat?
    override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: size.width, height: height ?? size.height) }
  }

  private final class Source: NSObject, UICollectionViewDataSource {
    func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 20 }

    func collectionView(_ view: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell {
      let cell = view.dequeueReusableCell(withReuseIdentifier: "cell", for: indexPath)
      (cell as? Measured)?.height = indexPath.item == 0 ? 50 : nil
      return cell
    }
  }

  private let source = Source()

  private func makeView(_ section: NSCollectionLayoutSection) -> UICollectionView {
    let view = UICollectionView(
      frame: CGRect(x: 0, y: 0, width: 300, height: 400),
      collectionViewLayout: UICollectionViewCompositionalLayout(section: section))
    view.register(Measured.self, forCellWithReuseIdentifier: "cell")
    view.dataSource = source
    return view
  }

  @Test func realCellsSizeThemselves() {
    let view = makeView(cards(.fractionalWidth(1), .estimated(100)))
    view.layoutIfNeeded()
    #expect(view.layoutAttributesForItem(at: [0, 1])?.frame == CGRect(x: 0, y: 50, width: 300, height: 100))
    #expect(view.contentSize == CGSize(width: 300, height: 1950) && view.layoutError == nil)
    #expect(view.numberOfSections == 1 && view.dataSource?.numberOfSections?(in: view) == nil)
    let fitted = Measured(frame: CGRect(x: 0, y: 0, width: 9, height: 9))
    fitted.height = 31
    #expect(fitted.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize).height == 31)
  }

  @Test func viewsHaveUIKitsIndexPaths() {
    let section = cards()
    section.boundarySupplementaryItems = [
      boundary(UICollectionView.elementKindSectionHeader, at: .top), boundary("footer", at: .bottom),
    ]
    section.boundarySupplementaryItems[0].pinToVisibleBounds = true
    section.decorationItems = [.background(elementKind: "paper"), .background(elementKind: "card")]
    let view = makeView(section)
    view.contentOffset.y = 250
    view.layoutIfNeeded()
    #expect(
      view.layoutAttributesForSupplementaryElement(ofKind: UICollectionView.elementKindSectionHeader, at: [0, 0])?.frame
        .minY == 250)
    #expect(view.layoutAttributesForSupplementaryElement(ofKind: "footer", at: [0, 0])?.frame.minY == 2030)
    #expect(
      view.collectionViewLayout.layoutAttributesForDecorationView(ofKind: "card", at: [0, 1])?.size.height == 2060)
    #expect(view.indexPathsForVisibleItems.map(\.item) == [2, 3, 4, 5, 6] && view.visibleCells.count == 5)
    #expect(
      view.cellForItem(at: [0, 3]).flatMap(view.indexPath(for:)) == [0, 3] && view.cellForItem(at: [0, 9]) == nil)
  }

  @Test func aWindowGivesTheSafeArea() {
    let (window, view) = (UIWindow(frame: UIScreen.main.bounds), makeView(cards()))
    window.addSubview(view)
    (view.frame, view.contentInset.top, view.isPagingEnabled) = (window.bounds, 10, true)
    window.layoutIfNeeded()
    #expect(view.safeAreaInsets == UIEdgeInsets(top: 59, left: 0, bottom: 34, right: 0))
    #expect(view.adjustedContentInset.top == 69 && view.contentOffset == CGPoint(x: 0, y: -69))
    #expect(view.layoutMargins.left == 16 && view.readableContentGuide.layoutFrame.width == 361)
    #expect(view.visibleSize == CGSize(width: 393, height: 852) && !view.isDragging && view.isPagingEnabled)
    view.scrollToItem(at: [0, 10], at: .centeredVertically, animated: false)
    #expect(view.convert(CGPoint(x: 0, y: 1050), to: nil).y == 443.5)
  }

  @Test func traitOverridesReachTheSolver() {
    let view = makeView(cards(.fractionalWidth(0.333)))
    (view.traitOverrides.displayScale, view.traitOverrides.layoutDirection) = (1, .rightToLeft)
    view.layoutIfNeeded()
    #expect(view.layoutAttributesForItem(at: [0, 0])?.frame == CGRect(x: 201, y: 0, width: 99, height: 100))
    #expect(view.traitCollection.displayScale == 1 && view.effectiveUserInterfaceLayoutDirection == .rightToLeft)
  }

  @Test func resizingLaysOutAgain() {
    let view = makeView(cards())
    view.layoutIfNeeded()
    view.frame.size.width = 200
    view.layoutIfNeeded()
    #expect(view.layoutAttributesForItem(at: [0, 0])?.size.width == 200)
  }

  @Test func anUnregisteredCellIsAnError() {
    let view = makeView(cards(.fractionalWidth(1), .estimated(100)))
    view.register(nil, forCellWithReuseIdentifier: "cell")
    view.layoutIfNeeded()
    #expect("\(view.layoutError as Any)".contains("no class of cell is registered"))
  }

  @Test func aDiffableDataSourceShowsItsSnapshot() {
    let view = makeView(cards(.fractionalWidth(1), .estimated(100)))
    let cells = UICollectionView.CellRegistration<Measured, Int> { cell, _, height in cell.height = CGFloat(height) }
    let source = UICollectionViewDiffableDataSource<String, Int>(collectionView: view) {
      $0.dequeueConfiguredReusableCell(using: cells, for: $1, item: $2)
    }
    var snapshot = source.snapshot()
    snapshot.appendSections(["b", "c"])
    snapshot.insertSections(["a"], beforeSection: "b")
    snapshot.appendItems([10, 20, 30], toSection: "a")
    snapshot.appendItems([40, 50])
    snapshot.moveItem(10, afterItem: 40)
    snapshot.moveSection("a", afterSection: "c")
    snapshot.deleteItems([50])
    snapshot.deleteSections(["b"])
    source.apply(snapshot, animatingDifferences: false)
    view.layoutIfNeeded()
    #expect(snapshot.sectionIdentifiers == ["c", "a"] && snapshot.itemIdentifiers == [40, 10, 20, 30])
    #expect(source.indexPath(for: 30) == [1, 1] && view.layoutAttributesForItem(at: [1, 1])?.frame.minY == 70)

    snapshot.appendItems([1], toSection: "missing")
    source.apply(snapshot)
    #expect("\(view.layoutError as Any)".contains("there is no section missing"))
  }
}
