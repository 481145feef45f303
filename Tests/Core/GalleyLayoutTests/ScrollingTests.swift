import GalleyLayout
import Testing

struct ScrollingTests {
  /// Five groups of 200, 10 apart, seen through 400 − 2 × 20 = 360: the row is 1040 long and scrolls by 680.
  private func shelf(_ behavior: OrthogonalScrolling, effect: ScrollEffect? = nil) -> Trial {
    let group = row(.absolute(200), .absolute(100))
    let insets = EdgeInsets(leading: 20, trailing: 20)
    return Trial(section(group, insets: insets, spacing: 10, scrolling: behavior) { $0.effect = effect }, items: 5)
  }

  private func offset(_ trial: Trial, section target: ScrollTarget) throws -> Double? {
    var request = ScrollRequest()
    request.sections[0] = ScrollRequest.Entry(target)
    return try trial.solve().offsets(for: request).sections[0]
  }

  private func offset(_ trial: Trial, screen target: ScrollTarget) throws -> Double {
    var request = ScrollRequest()
    request.screen = ScrollRequest.Entry(target, at: FilePosition(file: "a.yaml", line: 7))
    return try trial.solve().offsets(for: request).screen
  }

  @Test func restPositions() throws {
    let starts: [Double] = [0, 210, 420, 630, 680]
    let expected: [OrthogonalScrolling: [Double]] = [
      .continuous: starts, .continuousGroupLeadingBoundary: starts, .groupPaging: starts, .paging: [0, 360, 680],
      .groupPagingCentered: [0, 210, 420, 630, 840],
    ]
    for (behavior, stops) in expected {
      expect(try shelf(behavior).solve().sections[0].carousel?.restOffsets, stops)
      expect(try offset(shelf(behavior), section: .page(2)), stops[2])
      expect(try offset(shelf(behavior), section: .end), stops.last)
      expect(try offset(shelf(behavior), section: .item(3)), behavior == .paging ? 680 : 630)
      expect(try offset(shelf(behavior), section: .distance(9999)), 9999)
    }
  }

  @Test func aCentredCarouselRestsWithItsFirstGroupCentred() throws {
    expect(try shelf(.groupPagingCentered).frames().xs[0], 20)
    expect(try shelf(.groupPagingCentered).screenFrames().xs[0], 100)
    expect(try shelf(.groupPagingCentered).screenFrames(across: 840).xs[4], 100)
  }

  @Test func theScreensTargets() throws {
    let rows = section(row(.fullWidth, .absolute(100)))
    let trial = Trial([rows, rows, rows], items: [5, 14, 1]).with {
      $0.viewport.safeArea = EdgeInsets(top: 60, bottom: 40)
    }
    let expected: [(ScrollTarget, Double)] = [
      (.end, 1300), (.section(1), 500), (.section(2), 1300), (.page(1), 700), (.page(2), 1300), (.item(7), 700),
      (.distance(-30), -30),
    ]
    for (target, distance) in expected { expect(try offset(trial, screen: target), distance) }
    let error = #expect(throws: GalleyError.self) { try offset(trial, screen: .page(3)) }
    expect(error?.description, "a.yaml:7:1: error: cannot scroll to page 3: the screen has pages 0 to 2")
  }

  @Test(arguments: [ScrollTarget.page(5), .page(-1), .item(5), .section(0), .distance(.nan), .distance(.infinity)])
  func aTargetThatDoesNotExistIsRefused(target: ScrollTarget) {
    #expect(throws: GalleyError.self) { try offset(shelf(.groupPaging), section: target) }
  }

  @Test func onlyACarouselScrollsOnItsOwn() {
    #expect(throws: GalleyError.self) { try offset(shelf(.none), section: .distance(10)) }
  }

  @Test func effectsFollowTheDistanceFromTheCentre() throws {
    var effect = ScrollEffect()
    effect.scale = ScrollEffect.Falloff(min: 0.7, max: 1.1, slope: 0.4)
    (effect.alpha, effect.shift, effect.zIndexFollowsScale) = (ScrollEffect.Falloff(min: 0.2), 40, true)
    // The cells are 0, 210 / 400 = 0.525 and 1.05 from the centre.
    let cells = Array(try shelf(.groupPagingCentered, effect: effect).elements().prefix(3))
    expect(frames: cells.map(\.screenFrame.numbers), [90, -5, 220, 110], [321, 26.5, 178, 89], [550, 55, 140, 70])
    expect(cells.map { ($0.alpha * 1000).rounded() }, [1000, 475, 200])
    #expect(cells[0].zIndex > cells[1].zIndex && cells[1].zIndex > cells[2].zIndex)
  }

  @Test func anEffectLeavesBadgesAlone() throws {
    var effect = ScrollEffect()
    effect.scale = ScrollEffect.Falloff()
    let group = row(.fullWidth, .absolute(400), [item { $0.supplementaryItems = [badge()] }])
    let trial = Trial(section(group) { $0.effect = effect }, items: 1)
    expect(frames: try trial.screenFrames(), [50, 50, 300, 300])
    expect(frames: try trial.screenFrames("badge"), [380, 0, 20, 20])
  }
}
