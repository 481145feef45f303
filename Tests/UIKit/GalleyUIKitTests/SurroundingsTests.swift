import GalleyLayout
import GalleyUIKit
import Testing

/// What a layout reads from its collection view and its app, and what it asks them to do.
struct SurroundingsTests {
  private final class Source: NSObject, UICollectionViewDataSource {
    var count = 10
    func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { count }

    func collectionView(_ view: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell {
      UICollectionViewCell(frame: .zero)
    }
  }

  private let source = Source()

  /// Rows of 100 in a view of 300 × 400.
  private func makeView() -> UICollectionView {
    let view = UICollectionView(
      frame: CGRect(x: 0, y: 0, width: 300, height: 400),
      collectionViewLayout: UICollectionViewCompositionalLayout(section: cards()))
    view.dataSource = source
    view.layoutIfNeeded()
    return view
  }

  @Test func aLayoutReadsItsViewWhileItPrepares() throws {
    final class Reader: UICollectionViewLayout {
      var read: (UICollectionView) -> Void = { _ in }
      override func prepare() { collectionView.map(read) }
    }
    final class Delegate: NSObject, UICollectionViewDelegate {}
    let (layout, delegate) = (Reader(), Delegate())
    var readings = 0
    layout.read = { view in
      readings += 1
      #expect(view.frame == CGRect(x: 0, y: 0, width: 300, height: 600) && view.visibleSize == view.bounds.size)
      #expect(view.safeAreaInsets == UIEdgeInsets(top: 40, left: 30, bottom: 20, right: 0))
      // Only the ends of the scrolling axis are added to the inset, and the margins are 16 inside the safe area.
      #expect(view.contentInset == .zero && view.adjustedContentInset == UIEdgeInsetsMake(40, 0, 20, 0))
      #expect(view.contentOffset == CGPoint(x: 0, y: -40) && view.bounds.origin == view.contentOffset)
      #expect(view.layoutMargins == UIEdgeInsets(top: 40, left: 46, bottom: 20, right: 16))
      #expect(view.numberOfSections == 2 && view.numberOfItems(inSection: 1) == 5)
      #expect(view.dataSource?.collectionView(view, numberOfItemsInSection: 0) == 3 && view.delegate === delegate)
      #expect(view.traitCollection.horizontalSizeClass == .compact && view.traitCollection.displayScale == 2)
      #expect(view.decelerationRate == .normal && !view.isPagingEnabled && !view.isDragging && !view.isZooming)
      #expect(view.panGestureRecognizer.state == .possible && view.panGestureRecognizer.numberOfTouches == 0)
    }
    let safeArea = EdgeInsets(top: 40, leading: 30, bottom: 20)
    let environment = Environment(device: Device(width: 300, height: 600, scale: 2, safeArea: safeArea))
    _ = try solve(layout, counts: [3, 5], in: environment, delegate: delegate)
    #expect(readings == 1)
  }

  @Test func everyUpdateAsksForTheCountsAgain() {
    let view = makeView()
    let updates: [() -> Void] = [
      { view.insertItems(at: [[0, 0]]) }, { view.deleteItems(at: [[0, 0]]) }, { view.reloadItems(at: [[0, 0]]) },
      { view.reconfigureItems(at: [[0, 0]]) }, { view.moveItem(at: [0, 0], to: [0, 1]) }, { view.insertSections([0]) },
      { view.deleteSections([0]) }, { view.reloadSections([0]) }, { view.moveSection(0, toSection: 0) },
    ]
    for update in updates {
      source.count += 1
      update()
      view.layoutIfNeeded()
      #expect(view.contentSize.height == CGFloat(source.count) * 100)
    }
  }

  /// At an offset of 200 and under an inset of 50, y 250...600 of the 1,000 is clear.
  @Test(arguments: [
    (300.0, 100.0, 200.0), (650, 100, 350), (100, 100, 50), (0, 1000, 200), (300, 500, 250), (2000, 10, 600),
    (-500, 10, -50),
  ])
  func scrollingToARectangleMovesTheLeast(y: Double, height: Double, offset: Double) {
    let view = makeView()
    (view.contentInset.top, view.contentOffset.y) = (50, 200)
    view.scrollRectToVisible(CGRect(x: 0, y: y, width: 300, height: height), animated: true)
    #expect(view.contentOffset == CGPoint(x: 0, y: offset))
  }

  @Test func subviewsAreReordered() {
    let (parent, a, b, c) = (UIView(), UIView(), UIView(), UIView())
    for view in [a, b, c] { parent.insertSubview(view, at: 1) }
    #expect(parent.subviews == [a, c, b])
    parent.bringSubviewToFront(a)
    parent.sendSubviewToBack(b)
    parent.sendSubviewToBack(UIView())
    #expect(parent.subviews == [b, c, a] && a.superview === parent)
  }

  @Test func animationsFinishAtOnce() {
    var steps: [String] = []
    CATransaction.begin()
    CATransaction.setDisableActions(true)
    CATransaction.setAnimationDuration(1)
    UIView.setAnimationsEnabled(false)
    UIView.animate(withDuration: 1) { steps.append("plain") }
    UIView.animate(withDuration: 1, delay: 9, options: [.curveEaseOut, .allowUserInteraction]) {
      steps.append("late")
    } completion: {
      steps.append("\($0)")
    }
    UIView.animate(withDuration: 1, delay: 0, usingSpringWithDamping: 1, initialSpringVelocity: 0) {
      steps.append("spring")
    }
    CATransaction.commit()
    #expect(steps == ["plain", "late", "true", "spring"])
  }

  @Test func theAppLeadsToItsWindowAndDirection() {
    let device = Device(width: 300, height: 600, safeArea: EdgeInsets(top: 40, bottom: 20))
    Simulation(Environment(device: device, direction: .rtl)).run {
      let window = UIApplication.shared.delegate?.window
      #expect(window??.safeAreaInsets.bottom == 20 && UIScreen.main.focusedView == nil)
      #expect(window??.windowScene?.statusBarManager?.statusBarFrame == CGRect(x: 0, y: 0, width: 300, height: 40))
      #expect(UIView.userInterfaceLayoutDirection(for: UIView.appearance().semanticContentAttribute) == .rightToLeft)
    }
  }

  @Test func coordinateSpacesFollowTheTurnAndTheSplit() {
    var device = Device.iPadPro13
    (device.orientation, device.split) = (.landscape, .third)
    Simulation(Environment(device: device)).run {
      #expect(UIScreen.main.coordinateSpace.bounds == CGRect(x: 0, y: 0, width: 1376, height: 1032))
      #expect(UIScreen.main.fixedCoordinateSpace.bounds == CGRect(x: 0, y: 0, width: 1032, height: 1376))
      #expect(UIWindow().windowScene?.coordinateSpace.bounds == CGRect(x: 0, y: 0, width: 375, height: 1032))
    }
  }

  @Test func theAppsNotificationsDiffer() {
    let names: Set<Notification.Name> = [
      UIApplication.didReceiveMemoryWarningNotification, UIApplication.didBecomeActiveNotification,
      UIApplication.willResignActiveNotification, UIApplication.didEnterBackgroundNotification,
      UIApplication.willEnterForegroundNotification, UIApplication.didChangeStatusBarOrientationNotification,
    ]
    #expect(names.count == 6)
  }
}
