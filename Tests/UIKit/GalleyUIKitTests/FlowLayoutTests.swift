import GalleyLayout
import GalleyUIKit
import Testing

struct FlowLayoutTests {
  private final class Widths: NSObject, UICollectionViewDelegateFlowLayout {
    func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt indexPath: IndexPath)
      -> CGSize
    {
      CGSize(width: [100, 120, 150, 40][indexPath.item], height: 30)
    }

    func collectionView(
      _ view: UICollectionView, layout: UICollectionViewLayout, minimumLineSpacingForSectionAt section: Int
    ) -> CGFloat { 4 }
  }

  private final class LeftAligned: UICollectionViewFlowLayout {
    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
      let all =
        NSArray(array: super.layoutAttributesForElements(in: rect) ?? [], copyItems: true)
        as? [UICollectionViewLayoutAttributes]
      let delegate = collectionView?.delegate as? any UICollectionViewDelegateFlowLayout
      guard let collectionView, let all else { return nil }
      let gap = delegate?.collectionView?(collectionView, layout: self, minimumInteritemSpacingForSectionAt: 0) ?? 5
      for (previous, next) in zip(all, all.dropFirst()) where previous.center.y == next.center.y {
        next.frame.origin.x = previous.frame.maxX + gap
      }
      return all
    }
  }

  /// Scales each cell by its distance from the centre, and comes to rest with one there.
  private final class Carousel: UICollectionViewFlowLayout {
    override func prepare() {
      super.prepare()
      (scrollDirection, minimumLineSpacing) = (.horizontal, 0)
      itemSize = CGSize(width: 200, height: collectionView?.frame.height ?? 0)
      sectionInset = UIEdgeInsets(top: 0, left: 50, bottom: 0, right: 50)
      collectionView?.decelerationRate = .fast
    }

    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { true }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
      super.layoutAttributesForElements(in: rect)?.compactMap { $0.copy() as? UICollectionViewLayoutAttributes }.map {
        let distance = abs($0.center.x - (collectionView?.contentOffset.x ?? 0) - 150)
        $0.transform = CGAffineTransform(translationX: 0, y: distance / 10).scaledBy(x: 1, y: 1 - distance / 400)
        return $0
      }
    }

    override func targetContentOffset(
      forProposedContentOffset proposed: CGPoint, withScrollingVelocity velocity: CGPoint
    ) -> CGPoint {
      CGPoint(x: (proposed.x / 200).rounded() * 200, y: proposed.y)
    }
  }

  @Test func linesAreJustifiedBetweenHeadersAndFooters() throws {
    let layout = UICollectionViewFlowLayout()
    (layout.itemSize, layout.sectionInset) = (
      CGSize(width: 80, height: 40), UIEdgeInsets(top: 5, left: 10, bottom: 5, right: 10)
    )
    (layout.headerReferenceSize, layout.footerReferenceSize) = (
      CGSize(width: 0, height: 30), CGSize(width: 0, height: 20)
    )
    layout.sectionHeadersPinToVisibleBounds = true
    let solution = try solve(layout, counts: [4])
    #expect(solution.frames() == [[10, 35, 80, 40], [110, 35, 80, 40], [210, 35, 80, 40], [10, 85, 80, 40]])
    #expect(solution.frames(of: "header") + solution.frames(of: "footer") == [[0, 0, 300, 30], [0, 130, 300, 20]])
    #expect(solution.elements(at: ScrollOffsets(screen: 40), in: nil)[0].screenFrame.y == 0)
  }

  @Test func theDelegateAnswersWhatItImplements() throws {
    let frames = try solve(UICollectionViewFlowLayout(), counts: [4], delegate: Widths()).frames()
    #expect(frames == [[0, 0, 100, 30], [180, 0, 120, 30], [0, 34, 150, 30], [160, 34, 40, 30]])
  }

  @Test func aSubclassAlignsCopies() throws {
    let solution = try solve(LeftAligned(), counts: [4], delegate: Widths())
    #expect(solution.frames().map { $0[0] } == [0, 105, 0, 155])
    #expect(solution.guides(at: ScrollOffsets(), in: Rect(size: plain.size)).map(\.rect.x) == [0, 105, 0, 155])
  }

  @Test func estimatedCellsAreMeasured() throws {
    func frames(estimate: CGSize) throws -> [[Double]] {
      let layout = UICollectionViewFlowLayout()
      layout.estimatedItemSize = estimate
      return try solve(layout, counts: [2]) { $0.id.item == 0 ? PartialSize(width: 70, height: 50) : PartialSize() }
        .frames()
    }
    #expect(try frames(estimate: UICollectionViewFlowLayout.automaticSize) == [[0, 0, 70, 50], [80, 0, 50, 50]])
    #expect(try frames(estimate: CGSize(width: 300, height: 9)) == [[0, 0, 300, 50], [0, 60, 300, 9]])
  }

  /// github.com/Instagram/IGListKit/issues/520.
  @Test func aSectionsOnlySelfSizedItemIsCentred() throws {
    let layout = UICollectionViewFlowLayout()
    layout.estimatedItemSize = UICollectionViewFlowLayout.automaticSize
    #expect(
      try solve(layout, counts: [1]) { _ in PartialSize(width: 100, height: 40) }.frames() == [[100, 0, 100, 40]])
  }

  /// forums.developer.apple.com/forums/thread/766161.
  @Test func aSidewaysRowOfMixedWidthsUsesTheInteritemSpacing() throws {
    let layout = UICollectionViewFlowLayout()
    layout.scrollDirection = .horizontal
    let row = Environment(device: Device(width: 300, height: 30, scale: 2))
    let widths = Widths()
    #expect(try solve(layout, counts: [3], in: row, delegate: widths).frames().map(\.[0]) == [0, 110, 240])
  }

  /// github.com/apptekstudios/ASCollectionView/issues/81.
  @Test func aSelfSizedItemThatWantsMoreThanItsLineMakesUIKitLog() throws {
    let layout = UICollectionViewFlowLayout()
    layout.estimatedItemSize = UICollectionViewFlowLayout.automaticSize
    let solution = try solve(layout, counts: [1]) { PartialSize(width: min(500, $0.widthLimit), height: 30) }
    #expect(solution.warnings.map(\.rule) == ["uikitLogs"])
  }

  @Test func theSectionInsetCountsFromItsReference() throws {
    let notched = Environment(device: Device(width: 300, height: 600, safeArea: EdgeInsets(leading: 30)))
    let references: [UICollectionViewFlowLayout.SectionInsetReference] = [
      .fromContentInset, .fromSafeArea, .fromLayoutMargins,
    ]
    let lefts = try references.map { reference in
      let layout = UICollectionViewFlowLayout()
      (layout.sectionInsetReference, layout.sectionInset.left) = (reference, 2)
      return try solve(layout, counts: [1], in: notched).frames()[0][0]
    }
    #expect(lefts == [2, 32, 48])
  }

  @Test func aSidewaysFlowKeepsClearOfTheSafeArea() throws {
    let layout = UICollectionViewFlowLayout()
    layout.scrollDirection = .horizontal
    let first = try solve(layout, counts: [1], in: Environment()).all[0]
    #expect(first.frame.numbers == [0, 0, 50, 50] && first.screenFrame.y == 59)
  }

  @Test func aCarouselIsAskedAgainAtEachOffsetAndSettles() throws {
    let solution = try solve(Carousel(), counts: [5])
    let scrolled = solution.elements(at: ScrollOffsets(screen: 100), in: Rect(size: plain.size))
    #expect(scrolled.map(\.screenFrame.numbers) == [[-50, 85, 200, 450], [150, 85, 200, 450]])
    var request = ScrollRequest()
    request.screen = ScrollRequest.Entry(.item(2))
    #expect(try solution.offsets(for: request).screen == 400)
  }

  @Test(arguments: [false, true])
  func rightToLeftStartsAtTheRight(flips: Bool) throws {
    final class Flipping: UICollectionViewFlowLayout {
      override var flipsHorizontallyInOppositeLayoutDirection: Bool { true }
    }
    let layout = flips ? Flipping() : UICollectionViewFlowLayout()
    (layout.scrollDirection, layout.itemSize) = (.horizontal, CGSize(width: 200, height: 600))
    let solution = try solve(layout, counts: [3], in: Environment(device: plain.device, direction: .rtl))
    #expect(solution.frames().map { $0[0] } == [420, 210, 0])
    #expect(
      solution.elements(at: ScrollOffsets(screen: 20), in: Rect(size: plain.size)).map(\.screenFrame.x) == [120, -90])
  }
}
