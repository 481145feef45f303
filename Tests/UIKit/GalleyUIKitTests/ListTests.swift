import GalleyLayout
import GalleyUIKit
import Testing

/// The numbers are those of iOS 26: rows of 52, headers of 44.5, footers of 35, and 16 at the sides of this screen.
struct ListTests {
  private func solveList(
    _ configuration: UICollectionLayoutListConfiguration,
    changing change: @escaping (NSCollectionLayoutSection) -> Void = { _ in }
  ) throws -> any LayoutSolution {
    let layout = UICollectionViewCompositionalLayout { _, environment in
      let section = NSCollectionLayoutSection.list(using: configuration, layoutEnvironment: environment)
      change(section)
      return section
    }
    return try solve(layout, counts: [3])
  }

  @Test(arguments: [
    (UICollectionLayoutListConfiguration.Appearance.plain, [0.0, 0, 300, 52]), (.grouped, [0, 35, 300, 52]),
    (.insetGrouped, [16, 35, 268, 52]), (.sidebar, [16, 0, 268, 52]), (.sidebarPlain, [16, 0, 268, 52]),
  ])
  func appearances(appearance: UICollectionLayoutListConfiguration.Appearance, first: [Double]) throws {
    let layout = UICollectionViewCompositionalLayout.list(using: .init(appearance: appearance))
    #expect(try solve(layout, counts: [2]).frames().first == first)
  }

  @Test func headersAndFooters() throws {
    var list = UICollectionLayoutListConfiguration(appearance: .plain)
    (list.headerMode, list.footerMode, list.headerTopPadding) = (.supplementary, .supplementary, 10)
    let solution = try solveList(list)
    #expect(
      solution.frames(of: "header") + solution.frames(of: "footer") == [[0, 10, 300, 40.5], [0, 206.5, 300, 30]])

    func headerTop(_ solution: any LayoutSolution) -> Double? {
      solution.elements(at: ScrollOffsets(screen: 50), in: nil).first?.screenFrame.y
    }
    #expect(headerTop(solution) == 0)
    #expect(try headerTop(solveList(list) { $0.boundarySupplementaryItems[0].pinToVisibleBounds = false }) == -40)
    #expect(try solveList(list) { $0.boundarySupplementaryItems = [] }.all.count == 3)
  }

  @Test func insetsReplaceTheSystemsEvenWithZero() throws {
    let list = UICollectionLayoutListConfiguration(appearance: .insetGrouped)
    #expect(try solveList(list) { $0.contentInsets.top = 0 }.frames()[0] == [16, 0, 268, 52])
    #expect(try solveList(list) { $0.contentInsets.leading += 4 }.frames()[0] == [20, 35, 264, 52])
    #expect(try solveList(list) { $0.contentInsets = .zero }.frames()[0] == [0, 0, 300, 52])
  }

  @Test func separatorsFollowTheConfigurationAndTheHandler() throws {
    var list = UICollectionLayoutListConfiguration(appearance: .plain)
    list.separatorConfiguration.bottomSeparatorInsets = NSDirectionalEdgeInsets(
      top: 0, leading: 40, bottom: 0, trailing: 8)
    list.itemSeparatorHandler = { indexPath, separators in
      var separators = separators
      if indexPath.row == 1 { separators.bottomSeparatorVisibility = .hidden }
      return separators
    }
    let solved = try #require(try solveList(list).sections[0].list)
    #expect((0..<3).map { solved.forRow($0).showsSeparators } == [true, false, true])
    #expect(solved.forRow(0).separatorInsets == EdgeInsets(leading: 40, trailing: 8))
    list.showsSeparators = false
    #expect(try solveList(list).sections[0].list?.forRow(0).showsSeparators == false)
  }

  @Test func swipeActionsChangeNoFrame() throws {
    var list = UICollectionLayoutListConfiguration(appearance: .plain)
    list.trailingSwipeActionsConfigurationProvider = { _ in
      let delete = UIContextualAction(style: .destructive, title: "Delete") { _, _, done in done(true) }
      (delete.image, delete.backgroundColor) = (UIImage(systemName: "trash"), .systemRed)
      return UISwipeActionsConfiguration(actions: [delete])
    }
    list.leadingSwipeActionsConfigurationProvider = list.trailingSwipeActionsConfigurationProvider
    #expect(
      list.leadingSwipeActionsConfigurationProvider?(IndexPath(row: 0, section: 0))?.actions.first?.title == "Delete")
    #expect(try solveList(list).frames().map { $0[1] } == [0, 52, 104])
  }
}
