import Foundation
import GalleyKit
import GalleySnapshot
import GalleyTestSupport
import GalleyTesting
import GalleyUIKit
import Testing

/// Full-width pages that shrink as they leave the centre. Without a `slope` there is no handler.
private func pager(slope: CGFloat?, usesOffset: Bool = true) -> UICollectionViewLayout {
  let whole = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .absolute(100))
  let section = NSCollectionLayoutSection(
    group: .horizontal(layoutSize: whole, subitems: [NSCollectionLayoutItem(layoutSize: whole)]))
  section.orthogonalScrollingBehavior = .groupPaging
  if let slope {
    section.visibleItemsInvalidationHandler = { items, offset, environment in
      let width = environment.container.contentSize.width
      for item in items {
        let scale = max(0.8, 1 - slope * abs(item.center.x - (usesOffset ? offset.x : 0) - width / 2) / width)
        item.transform = CGAffineTransform(scaleX: scale, y: scale)
      }
    }
  }
  return UICollectionViewCompositionalLayout(section: section)
}

/// Rows that fade as the screen scrolls, and that snap to multiples of `pitch`.
private final class FadingLayout: UICollectionViewFlowLayout {
  var fade: CGFloat = 0
  var pitch: CGFloat?
  var serialNumber = 0
  private let createdAt = Date().timeIntervalSince1970

  override func prepare() {
    itemSize = CGSize(width: 300, height: 400)
    super.prepare()
  }

  override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { true }

  override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    let all = super.layoutAttributesForElements(in: rect)
    let isScrolled = collectionView.map { $0.contentOffset.y > 0 } ?? false
    for attributes in all ?? [] { attributes.alpha = isScrolled ? 1 - fade : 1 }
    return all
  }

  override func targetContentOffset(forProposedContentOffset proposed: CGPoint, withScrollingVelocity velocity: CGPoint)
    -> CGPoint
  {
    guard let pitch, let top = collectionView?.adjustedContentInset.top else { return proposed }
    return CGPoint(x: proposed.x, y: ((proposed.y + top) / pitch).rounded() * pitch - top)
  }
}

struct ScrollingSnapshotTests {
  private let galley = Galley()

  private func describe(_ screen: Screen) throws -> ScreenDescription {
    try ScreenDescription(galley.solve(screen), renderer: galley.renderer)
  }

  private func findings(_ old: UICollectionViewLayout, _ new: UICollectionViewLayout) throws -> [String] {
    try describe(Screen(new, items: [4])).findings(since: describe(Screen(old, items: [4]))).map(\.sentence)
  }

  private func fading(_ adjust: (FadingLayout) -> Void = { _ in }) -> FadingLayout {
    let layout = FadingLayout()
    adjust(layout)
    return layout
  }

  @Test func aHandlerIsHeldBetweenRests() throws {
    #expect(try findings(pager(slope: 1), pager(slope: 1)).isEmpty)
    #expect(try findings(pager(slope: 1), pager(slope: nil)) == ["section 0: scale at half a page 0.8 → 1"])
    #expect(try findings(pager(slope: 1), pager(slope: 0.25)) == ["section 0: scale at half a page 0.8 → 0.88"])
    let stuck = try findings(pager(slope: 1), pager(slope: 1, usesOffset: false))
    #expect(stuck.count == 1 && stuck[0].hasPrefix("section 0: scale at "), "\(stuck)")
  }

  @Test func aSubclassIsHeldByWhatItDoesAndNotByWhatItStores() throws {
    #expect(try findings(fading(), fading { $0.serialNumber = 7 }).isEmpty)
    #expect(try findings(fading(), fading { $0.fade = 0.5 }) == ["fade 0 → 0.5; opacity at half a page 1 → 0.5"])
  }

  @Test func whereTheScreenRestsIsHeld() throws {
    let snapping = try findings(fading { $0.pitch = 410 }, fading { $0.pitch = 400 })
    #expect(snapping == ["pitch 410 → 400; rest positions 0, 410, 820 → 0, 400, 800"])
    let paging = Screen(fading(), items: [4]) { $0.isPagingEnabled = true }
    let found = try describe(paging).findings(since: describe(Screen(fading(), items: [4]))).map(\.sentence)
    #expect(found.count == 1 && found[0].hasPrefix("rest positions none → 0, 852"), "\(found)")
  }
}
