import GalleyTestSupport
import GalleyTesting
import Testing

/// A `Screen` that is made from a UIKit layout.
struct UIKitScreenTests {
  private static let galley = Galley()

  private func rows(height: NSCollectionLayoutDimension = .absolute(100)) -> NSCollectionLayoutSection {
    let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: height)
    return NSCollectionLayoutSection(group: .horizontal(layoutSize: size, subitems: [.init(layoutSize: size)]))
  }

  private func layout(height: NSCollectionLayoutDimension = .absolute(100)) -> UICollectionViewLayout {
    UICollectionViewCompositionalLayout(section: rows(height: height))
  }

  private func pixel(of screen: Screen, x: Int, y: Int) throws -> UInt32 {
    let bitmap = try Self.galley.renderer.bitmap(Self.galley.solve(screen).scene(), scale: 1)
    return bitmap.pixels[y * bitmap.width + x] & 0xffffff
  }

  @Test func theLayoutIsMadeOnTheScreensDevice() throws {
    func squares() -> UICollectionViewLayout { layout(height: .absolute(UIScreen.main.bounds.width)) }
    let element = try #require(try Self.galley.elements(of: Screen(squares(), items: 1, device: .iPhoneSE)).first)
    #expect(element.screenFrame == Rect(x: 0, y: 20, width: 375, height: 375))
    #expect(Environment(device: .iPadPro13).simulate { UIDevice.current.userInterfaceIdiom } == .pad)
  }

  @Test func countsComeInManyForms() throws {
    final class Source: NSObject, UICollectionViewDataSource, UICollectionViewDelegate {
      func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 3 }
      func collectionView(_ view: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell {
        .init()
      }
    }
    let screens: [(Screen, [Int])] = [
      (Screen(layout(), items: 4), [4]), (Screen(layout(), items: [2, 0, 5]), [2, 0, 5]),
      (Screen(layout(), items: .counts([1, 2])), [1, 2]), (Screen(layout(), items: [[Item(title: "A")], 2]), [1, 2]),
      (Screen(layout(), items: .dataSource(Source())), [3]), (Screen(layout(), delegate: Source()), [3]),
    ]
    for (screen, counts) in screens {
      #expect(screen.sections.map(\.items.count) == counts)
      #expect(try Self.galley.elements(of: screen).count == counts.reduce(0, +))
    }
  }

  @Test func aSnapshotNamesWhatIsStableAndIsTheDataSource() throws {
    enum Section { case news }
    var snapshot = NSDiffableDataSourceSnapshot<Section, AnyHashable>()
    snapshot.appendSections([.news])
    snapshot.appendItems(["lead", UUID()])
    var source: UICollectionViewDiffableDataSource<Section, AnyHashable>?
    let screen = Screen(layout(), items: .snapshot(snapshot) { _ in Item(title: "Story") }) {
      source = $0.dataSource as? UICollectionViewDiffableDataSource
    }
    #expect(screen.sections[0].id == "news")
    #expect(screen.sections[0].items.map(\.id) == ["lead", nil])
    #expect(source?.itemIdentifier(for: IndexPath(item: 0, section: 0)) == AnyHashable("lead"))
  }

  @Test func aSpecsDesignSizesTheCells() throws {
    let spec = try Spec(
      text: """
        cells: {tall: {text: "{title}", height: 70}}
        sections: [{id: news, cell: tall, items: 1, masonry: {columns: 3}}]
        """)
    let screen = Screen(layout(height: .estimated(20)), items: [[Item(title: "A"), Item(title: "B")]], spec: spec)
    #expect(try Self.galley.elements(of: screen).map(\.frame.maxY) == [70, 140])
  }

  @Test func scrollingAndInsetsMoveTheScreenFrames() throws {
    let tops: [(ScrollPosition, Double)] = [(120, -61), (.item(3), -241), (.section(1), -941), (.end, -1182)]
    for (position, top) in tops {
      #expect(
        try Self.galley.elements(of: Screen(layout(), items: [10, 10], scroll: position))[0].screenFrame.y == top)
    }
    let inset = Screen(layout(), items: 1) { view in
      view.contentInset = UIEdgeInsets(top: 4, left: 10, bottom: 0, right: 20)
      view.contentInsetAdjustmentBehavior = .never
    }
    #expect(try Self.galley.elements(of: inset)[0].screenFrame == Rect(x: 10, y: 4, width: 363, height: 100))
  }

  @Test func badInputIsAnErrorAtTheCallersLine() {
    var repeated = NSDiffableDataSourceSnapshot<Int, Int>()
    repeated.appendSections([0])
    repeated.appendItems([7, 7])
    let cases: [(Screen, String)] = [
      (Screen(layout()), "has no content"), (Screen(layout(), items: [-1]), "cannot have -1 items"),
      (Screen(layout(), items: .counts([.max, .max])), "use fewer"), (Screen(layout(), items: 1, ios: 3), "ios is 3"),
      (Screen(layout(), items: .snapshot(repeated)), "7 is repeated"),
      (Screen(layout(), items: 1, sectionScroll: [0: 10]), "does not scroll on its own"),
      (Screen(layout(), items: 1, scroll: .points(.nan)), "scroll"),
      (Screen(UICollectionViewCompositionalLayout { _, _ in nil }, items: 1), "returned nil for section 0"),
    ]
    for (screen, message) in cases {
      let problem = Self.galley.check(screen).first
      #expect(problem?.severity == .error && problem?.message.contains(message) == true, "\(problem as Any)")
      #expect(problem?.position?.file == #fileID)
    }
  }

  @Test func aHandlersChangesAreDrawn() throws {
    let size = NSCollectionLayoutSize(widthDimension: .absolute(200), heightDimension: .absolute(200))
    let section = NSCollectionLayoutSection(group: .horizontal(layoutSize: size, subitems: [.init(layoutSize: size)]))
    section.orthogonalScrollingBehavior = .continuous
    section.visibleItemsInvalidationHandler = { items, _, _ in
      (items[0].center.x, items[0].zIndex, items[0].alpha) = (200, 5, 0.5)
      items[1].transform = CGAffineTransform(scaleX: 1, y: 0.5)
    }
    let spec = try Spec(text: "sections: [{masonry: {columns: 1}, items: [{color: '#ff0000'}, {color: '#0000ff'}]}]")
    let screen = Screen(
      UICollectionViewCompositionalLayout(section: section), device: Device(width: 400, height: 200), spec: spec)
    let expected: [(x: Int, y: Int, color: UInt32)] = [
      (50, 100, 0xffffff), (150, 100, 0xff7f7f), (250, 100, 0x80007f), (350, 100, 0x0000ff), (350, 20, 0xffffff),
    ]
    for (x, y, color) in expected {
      let found = try pixel(of: screen, x: x, y: y)
      let levels: [Int] = [0, 8, 16].map { Int(found >> $0 & 255) - Int(color >> $0 & 255) }
      #expect(levels.allSatisfy { abs($0) <= 1 }, "\(String(found, radix: 16)) at \(x), \(y)")
    }
  }

  @Test func backgroundColoursAreDrawn() throws {
    final class Card: UICollectionReusableView {
      override init(frame: CGRect) {
        super.init(frame: frame)
        backgroundColor = UIColor { $0.userInterfaceStyle == .dark ? .green : .red }
        layer.cornerRadius = 20
      }

      @available(*, unavailable)
      required init?(coder: NSCoder) { nil }
    }
    let section = rows()
    section.contentInsets.top = 100
    section.decorationItems = [.background(elementKind: "card")]
    let cards = UICollectionViewCompositionalLayout(section: section)
    cards.register(Card.self, forDecorationViewOfKind: "card")
    let device = Device(width: 300, height: 300)
    let screen = Screen(cards, items: 1, device: device, appearance: .dark) { $0.backgroundColor = .blue }
    #expect(try [pixel(of: screen, x: 150, y: 50), pixel(of: screen, x: 0, y: 0)] == [0x00ff00, 0x0000ff])

    var list = UICollectionLayoutListConfiguration(appearance: .insetGrouped)
    list.backgroundColor = .systemPink
    #expect(
      try pixel(of: Screen(UICollectionViewCompositionalLayout.list(using: list), items: 1, device: device), x: 2, y: 2)
        == 0xff2d55)
  }

  @Test func textIsMeasuredWithTheFontsThatDrawIt() {
    func width(of text: String) -> CGFloat {
      Environment().simulate { text.size(withAttributes: [.font: UIFont.systemFont(ofSize: 17)]).width }
    }
    #expect(width(of: "WWWW") > 3 * width(of: "iiii"))
  }
}
