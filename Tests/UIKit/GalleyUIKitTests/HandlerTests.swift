import GalleyLayout
import GalleyUIKit
import Testing

struct HandlerTests {
  private func carousel(
    _ behavior: UICollectionLayoutSectionOrthogonalScrollingBehavior = .continuous,
    height: NSCollectionLayoutDimension = .absolute(100),
    handler: @escaping NSCollectionLayoutSectionVisibleItemsInvalidationHandler
  ) -> NSCollectionLayoutSection {
    let section = cards(.absolute(200), height)
    (section.orthogonalScrollingBehavior, section.visibleItemsInvalidationHandler) = (behavior, handler)
    return section
  }

  @Test func itIsHandedTheVisibleCellsThenTheSupplementaryViews() throws {
    var (names, offset): ([String], CGPoint) = ([], .zero)
    let section = carousel { items, told, _ in
      names = items.map { "\($0.representedElementKind ?? "cell") \($0.indexPath.item) at \($0.frame.minX)" }
      offset = told
    }
    section.boundarySupplementaryItems = [boundary("title", at: .top)]
    _ = try solve(section, counts: [9]).elements(at: ScrollOffsets(sections: [0: 450]), in: nil)
    #expect(names == ["cell 2 at 400.0", "cell 3 at 600.0", "title 0 at 0.0"])
    #expect(offset.x == 450)
  }

  /// A card of 200 in a view of 300 is centred at an offset of -50, whichever way the row runs.
  @Test(arguments: [(LayoutDirection.ltr, -50.0), (.rtl, 50)])
  func aCentredCarouselStartsOffset(direction: LayoutDirection, expected: Double) throws {
    var offset = CGPoint.zero
    let section = carousel(.groupPagingCentered) { _, told, _ in offset = told }
    _ = try solve(section, counts: [3], in: Environment(device: plain.device, direction: direction))
    #expect(offset.x == CGFloat(expected))
  }

  @Test func itsChangesMoveTheScreenFrameAndNotTheFrame() throws {
    let section = carousel { items, offset, environment in
      for item in items where item.representedElementCategory == .cell {
        let distance = abs(item.center.x - offset.x - environment.container.contentSize.width / 2)
        item.transform3D = CATransform3DMakeScale(1 - distance / 500, 1 - distance / 500, 1)
        (item.alpha, item.zIndex, item.isHidden) = (1 - distance / 200, -Int(distance), item.indexPath.item == 0)
        item.center.y += 10
      }
    }
    let elements = try solve(section, counts: [3]).elements(at: ScrollOffsets(sections: [0: 50]), in: nil)
    #expect(elements[1].frame.numbers == [200, 0, 200, 100])
    #expect(elements[1].screenFrame.numbers == [170, 20, 160, 80])
    #expect(elements.map(\.alpha) == [0, 0.5, 1] && elements[1].zIndex == -100)
  }

  @Test func handlersRunLastSectionFirstAndOutOfSightToo() throws {
    var order: [Int] = []
    let section = carousel(height: .absolute(500)) { items, _, _ in order.append(items[0].indexPath.section) }
    _ = try solve(section, counts: [1, 1, 1])
    #expect(order == [2, 1, 0])
  }

  @Test func changingEstimatedItemsIsAWarning() throws {
    func warnings(_ handler: @escaping NSCollectionLayoutSectionVisibleItemsInvalidationHandler) throws -> [String] {
      try solve(carousel(height: .estimated(50), handler: handler), counts: [2]).warnings.map(\.message)
    }
    #expect(try warnings { items, _, _ in items[0].alpha = 0.5 }.contains { $0.contains("UIKit logs") })
    #expect(try warnings { _, _, _ in }.isEmpty)
  }
}
