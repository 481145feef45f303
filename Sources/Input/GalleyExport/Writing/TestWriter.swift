import GalleyLayout
import GalleyScreen

/// Writes the XCTest case that holds a real collection view to Galley's frames.
struct TestWriter {
  private let test: TestCase
  private let layout: LayoutWriter

  init(_ test: TestCase, layout: LayoutWriter) { (self.test, self.layout) = (test, layout) }

  var lines: [String] {
    let environment = test.viewport.environment
    let heading: [String] = [
      "/// Holds UIKit to the frames that Galley gives for \(environment.device.title.commentText) on iOS \(environment.ios).",
      "@available(iOS 17, *)", "@MainActor", "final class \(layout.typeName)Tests: XCTestCase {",
    ]
    let members: [[String]] = [Self.member(Self.test), setUp, data, Self.member(Self.support)]
    return heading + members.joined(separator: [""]) + ["}"]
  }

  private var setUp: [String] {
    let (viewport, environment) = (test.viewport, test.viewport.environment)
    let traits: [(name: String, value: Code)] = [
      ("horizontalSizeClass", .member(environment.device.horizontalSizeClass)),
      ("verticalSizeClass", .member(environment.device.verticalSizeClass)),
      ("userInterfaceIdiom", .member(environment.device.idiom)),
      ("userInterfaceStyle", .member(environment.appearance)),
      ("preferredContentSizeCategory", .member(environment.textSize)), ("displayScale", .number(environment.scale)),
    ]
    let window = Code.object(
      "window", .call("UIWindow", .init("frame", Self.code(for: Rect(size: environment.size)))),
      traits.map { .init("traitOverrides.\($0.name)", $0.value) })
    let view = Code.object(
      "collectionView",
      .call(
        "CollectionView", .init("frame", Self.code(for: viewport.frame)),
        .init("collectionViewLayout", "UICollectionViewFlowLayout()")),
      [
        .init("safeArea", Self.code(for: viewport.safeArea)),
        .init("contentInset", Self.code(for: viewport.contentInset), usual: Self.code(for: EdgeInsets.zero)),
      ])

    var body = FunctionBody(indent: "    ", avoiding: Names())
    body.add("", .call("\(body.declaring(window).inline).addSubview", of: view))
    body.add("collectionView.collectionViewLayout = ", makeLayout)
    body.add("return (window, collectionView)")
    return ["  private func makeViews() -> (UIWindow, UICollectionView) {"] + body.lines + ["  }"]
  }

  private var makeLayout: Code {
    let all: [(isNeeded: Bool, argument: Code.Field)] = [
      (layout.takesCollectionView, .init("for", "collectionView")),
      (layout.needs.contains(.masonry), .init("masonryItems", "{ Self.masonryItems(in: $0) }")),
      (layout.needs.contains(.flow), .init("flowItemSizes", "{ section, _ in Self.cellSizes(in: section) }")),
    ]
    return .call("\(layout.typeName)().makeLayout", all.filter(\.isNeeded).map(\.argument))
  }

  private var data: [String] {
    var lines = Code.array(test.itemCounts.map(Code.integer))
      .lines(indent: "  ", prefix: "private static let itemCounts: [Int] = ")
    lines +=
      [""] + Code.array(test.elements.map(code)).lines(indent: "  ", prefix: "private static let views: [View] = ")
    if layout.needs.contains(.flow) { lines += [""] + Self.member(Self.cellSizes) }
    guard layout.needs.contains(.masonry) else { return lines }

    var body = FunctionBody(indent: "    ", avoiding: Names())
    body.add("switch section {")
    for (section, tiles) in test.tiles.sorted(by: { $0.key < $1.key }) {
      body.addCase("case \(section):", returning: .array(tiles.map(code)))
    }
    body.addCase("default:", returning: "[]")
    body.add("}")
    let signature = FunctionBody.signature(
      "private static func masonryItems", ["in section: Int"], returning: "[\(layout.typeName).MasonryItem]")
    return lines + [""] + signature + body.lines + ["  }"]
  }

  private func code(for element: Element) -> Code {
    // The test's views report these sizes, and a size that is cut short can tip a later view to another pixel.
    let size = [element.frame.width, element.frame.height].map { Code.number($0).inline }
    let frame = [element.frame.x, element.frame.y].map { $0.text(places: 3) } + size
    let kind: Code? = element.id.kind.map { kind in
      ["header", "footer"].contains(kind) ? layout.layout.views.code(for: kind) : Code(.text([kind.swiftLiteral]))
    }
    return Code.call(
      "View", .init("kind", kind ?? "nil", usual: "nil"),
      .init("section", element.id.section.map(Code.integer) ?? "nil"),
      .init("item", .integer(element.id.item)), .init("frame", "(\(swift: frame.joined(separator: ", ")))"),
      .init("exactSize", exactSize(of: element) ?? .unset),
      .init("isPinned", .flag(element.isPinned), usual: "false")
    )
  }

  /// What follows a view is placed by its unrounded size, and so is a flow's own line.
  private func exactSize(of element: Element) -> Code? {
    let frame = element.frame.size
    let measured = test.measuredSizes[element.id] ?? PartialSize()
    let width = measured.width.flatMap { abs($0 - frame.width) < 0.5 ? $0 : nil } ?? frame.width
    let height = measured.height.flatMap { abs($0 - frame.height) < 0.5 ? $0 : nil } ?? frame.height
    guard abs(width - frame.width) + abs(height - frame.height) > 1e-6 else { return nil }
    return .call("CGSize", .init("width", .number(width)), .init("height", .number(height)))
  }

  private func code(for tile: TestCase.Tile) -> Code {
    let height = test.axis == .vertical ? tile.sizing.size.height : tile.sizing.size.width
    return Code.call(
      ".init", .init("aspectRatio", .number(tile.sizing.ratio)),
      .init("pictureHeight", height.map(Code.number) ?? "nil", usual: "nil"),
      .init("span", .integer(tile.sizing.span), usual: .integer(1)),
      .init("captionHeight", "{ _ in \(Code.number(tile.caption)) }", usual: "{ _ in \(Code.number(0)) }")
    )
  }

  private static func code(for rect: Rect) -> Code {
    .rect([rect.x, rect.y, rect.width, rect.height].map(Code.number))
  }

  private static func code(for insets: EdgeInsets) -> Code {
    let lengths: [Edge: Double] = [
      .top: insets.top, .leading: insets.leading, .bottom: insets.bottom, .trailing: insets.trailing,
    ]
    return .viewInsets { .number(lengths[$0] ?? 0) }
  }

  private static func member(_ text: String) -> [String] {
    text.split(separator: "\n", omittingEmptySubsequences: false).map { $0.isEmpty ? "" : "  \($0)" }
  }
}

// MARK: What every test has

extension TestWriter {
  private static let test = """
    func testFrames() {
      let (window, collectionView) = makeViews()
      let dataSource = DataSource()
      (dataSource.itemCounts, dataSource.views) = (Self.itemCounts, Self.views)
      collectionView.register(Cell.self, forCellWithReuseIdentifier: "view")
      for kind in Set(Self.views.compactMap(\\.kind)) {
        collectionView.register(
          Cell.self,
          forSupplementaryViewOfKind: kind,
          withReuseIdentifier: "view"
        )
      }
      collectionView.dataSource = dataSource
      window.makeKeyAndVisible()
      window.layoutIfNeeded()

      // UIKit measures a view only once it has been on screen.
      let restingOffset = collectionView.contentOffset
      for view in Self.views where view.kind == nil {
        let position: UICollectionView.ScrollPosition = [.centeredVertically, .centeredHorizontally]
        collectionView.scrollToItem(at: view.indexPath, at: position, animated: false)
        collectionView.layoutIfNeeded()
      }
      collectionView.contentOffset = restingOffset
      collectionView.layoutIfNeeded()

      for view in Self.views where view.section != nil && !view.isPinned {
        let name = "\\(view.kind ?? "cell") at \\(view.indexPath)"
        guard let actual = view.attributes(in: collectionView) else {
          XCTFail("There is no \\(name).")
          continue
        }
        let (center, size) = (actual.center, actual.size)
        XCTAssertEqual(center.x - size.width / 2, view.frame.x, accuracy: 0.01, "x of \\(name)")
        XCTAssertEqual(center.y - size.height / 2, view.frame.y, accuracy: 0.01, "y of \\(name)")
        XCTAssertEqual(size.width, view.frame.width, accuracy: 0.01, "width of \\(name)")
        XCTAssertEqual(size.height, view.frame.height, accuracy: 0.01, "height of \\(name)")
      }
      withExtendedLifetime(dataSource) { window.isHidden = true }
    }
    """

  private static let cellSizes = """
    private static func cellSizes(in section: Int) -> [CGSize] {
      views.filter { $0.kind == nil && $0.section == section }.map(\\.size)
    }
    """

  private static let support = """
    /// A cell or a supplementary view. The layout's own header and footer have no section.
    private struct View {
      var kind: String?
      var section: Int?
      var item: Int
      var frame: (x: CGFloat, y: CGFloat, width: CGFloat, height: CGFloat)
      /// The size that it asks for, where the frame gives that rounded.
      var exactSize: CGSize?
      /// Whether pinning holds it away from its frame when the screen is at rest.
      var isPinned = false

      var indexPath: IndexPath { IndexPath(item: item, section: section ?? 0) }
      var size: CGSize { exactSize ?? CGSize(width: frame.width, height: frame.height) }

      @MainActor
      func attributes(in view: UICollectionView) -> UICollectionViewLayoutAttributes? {
        guard let kind else { return view.layoutAttributesForItem(at: indexPath) }
        return view.layoutAttributesForSupplementaryElement(ofKind: kind, at: indexPath)
      }
    }

    /// Has the design's safe area, whatever the simulator's is.
    private final class CollectionView: UICollectionView {
      var safeArea = UIEdgeInsets.zero
      override var safeAreaInsets: UIEdgeInsets { safeArea }
    }

    /// Measures what Galley measured, where the layout asks.
    private final class Cell: UICollectionViewCell {
      var measuredSize: CGSize?

      override func preferredLayoutAttributesFitting(
        _ attributes: UICollectionViewLayoutAttributes
      ) -> UICollectionViewLayoutAttributes {
        attributes.size = measuredSize ?? attributes.size
        return attributes
      }
    }

    private final class DataSource: NSObject, UICollectionViewDataSource {
      var itemCounts: [Int] = []
      var views: [View] = []

      func numberOfSections(in view: UICollectionView) -> Int { itemCounts.count }

      func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        itemCounts[section]
      }

      func collectionView(
        _ view: UICollectionView,
        cellForItemAt indexPath: IndexPath
      ) -> UICollectionViewCell {
        let cell = view.dequeueReusableCell(withReuseIdentifier: "view", for: indexPath)
        (cell as? Cell)?.measuredSize = size(ofKind: nil, at: indexPath)
        return cell
      }

      func collectionView(
        _ view: UICollectionView,
        viewForSupplementaryElementOfKind kind: String,
        at indexPath: IndexPath
      ) -> UICollectionReusableView {
        let cell = view.dequeueReusableSupplementaryView(
          ofKind: kind,
          withReuseIdentifier: "view",
          for: indexPath
        )
        (cell as? Cell)?.measuredSize = size(ofKind: kind, at: indexPath)
        return cell
      }

      private func size(ofKind kind: String?, at indexPath: IndexPath) -> CGSize? {
        views.first { $0.kind == kind && ($0.section == nil || $0.indexPath == indexPath) }?.size
      }
    }
    """
}
