import GalleyLayout
import Testing

struct GroupTests {
  @Test func gapsComeOffFractionsFromIOS17() throws {
    let trial = Trial(
      section(row(.fullWidth, .absolute(50), [item(.fractionalWidth(0.5))], gap: .fixed(10))), items: 2, width: 320)
    expect(frames: try trial.frames(), [0, 0, 155, 50], [165, 0, 155, 50])
    expect(frames: try trial.on(ios: 16).frames(), [0, 0, 160, 50], [0, 50, 160, 50])
  }

  @Test func absoluteItemsWrapAndComputedOnesIgnoreGaps() throws {
    let half = LayoutDimension.computed(.sum(points: -10, ofWidth: 0.5))
    for width in [.absolute(190), half] {
      let group = row(.fullWidth, .absolute(50), [item(width)], gap: .fixed(15))
      expect(
        frames: try Trial(section(group), items: 3).frames(), [0, 0, 190, 50], [205, 0, 190, 50], [0, 50, 190, 50])
    }
  }

  @Test func anItemFitsAGroupThatOnlyRoundingMadeSmaller() throws {
    let group = row(.fractionalWidth(0.5), .absolute(50), [item(.absolute(196.5))])
    expect(frames: try Trial(section(group), items: 1, width: 393, scale: 3).frames(), [0, 0, 196.67, 50])
  }

  @Test func repeatKeepsTheItemsOwnLength() throws {
    let group = row(.fullWidth, .absolute(50), [item(.absolute(300))], fill: .repeating(2), gap: .fixed(10))
    expect(frames: try Trial(section(group), items: 2).frames(), [0, 0, 300, 50], [310, 0, 300, 50])
  }

  @Test func flexibleEdgesAndGapsShareWhatIsLeft() throws {
    let cell = item(.absolute(150), .absolute(20)) {
      ($0.edgeSpacing.leading, $0.edgeSpacing.top, $0.edgeSpacing.bottom) = (.flexible(5), .flexible(0), .flexible(0))
    }
    // 400 − 2 × 155 − 30 leaves 60, for three shares of 20.
    let trial = Trial(section(row(.fullWidth, .absolute(50), [cell], gap: .flexible(30))), items: 3)
    expect(frames: try trial.frames(), [25, 15, 150, 20], [250, 15, 150, 20], [25, 65, 150, 20])
  }

  @Test func aGroupsOwnEdgeSpacing() throws {
    var group = row(.absolute(440), .absolute(50))
    (group.edgeSpacing.leading, group.edgeSpacing.top, group.edgeSpacing.bottom) = (.flexible(0), .fixed(3), .fixed(4))
    let trial = Trial(section(group, spacing: 10), items: 2)
    expect(frames: try trial.frames(), [-40, 3, 440, 50], [-40, 70, 440, 50])
    expect(try trial.solve().contentSize, Size(width: 440, height: 124))
  }

  @Test func insetsLargerThanTheSlotLeaveTheDifference() throws {
    let cell = item(.absolute(9.5), insets: EdgeInsets(leading: 7, trailing: 7))
    expect(frames: try Trial(section(row(.fullWidth, .absolute(50), [cell])), items: 1).frames(), [7, 0, 4.5, 50])
  }

  @Test func aPartialGroupIsTrimmed() throws {
    let cells = [item(.fullWidth, .absolute(30))]
    expect(try Trial(section(column(.fullWidth, .absolute(100), cells)), items: 5).solve().contentSize.height, 170)
    let inset = column(.fullWidth, .absolute(110), cells, insets: EdgeInsets(all: 5))
    expect(try Trial(section(inset), items: 5).solve().contentSize.height, 180)
    let nested = column(.fullWidth, .absolute(200), [column(.fullWidth, .absolute(100), cells)])
    expect(try Trial(section(nested), items: 4).solve().contentSize.height, 140)
    let shelf = section(row(.fullWidth, .absolute(50), fill: .count(4)), scrolling: .continuous)
    expect(try Trial(shelf, items: 5).solve().sections[0].carousel?.scrollRange, 0...100)
  }

  @Test func customFramesRepeatAndKeepTheirOrder() throws {
    let frames = [
      CustomFrame(frame: Rect(x: 0, y: 5, width: 100, height: 50), zIndex: 3),
      CustomFrame(frame: Rect(x: 50, y: 30, width: 100, height: 60)),
    ]
    let group = item(.fullWidth, .absolute(100), insets: EdgeInsets(all: 9)) { $0.group = .custom(frames) }
    let trial = Trial(section(group, insets: EdgeInsets(leading: 10)), items: 3)
    expect(frames: try trial.frames(), [10, 5, 100, 50], [60, 30, 100, 60], [10, 105, 100, 50])
    expect(try trial.elements().map(\.zIndex), [3, 0, 3])
  }

  @Test func badgesCountThroughTheSectionAndKnowTheirHosts() throws {
    let half = LayoutDimension.fractionalWidth(0.5)
    let group = row(.fullWidth, .absolute(50), [item(half), item(half) { $0.supplementaryItems = [badge()] }])
    let badges = try Trial(section(group), items: 7).elements("badge")
    expect(badges.map(\.id.item), [0, 1, 2])
    expect(badges.map(\.host), [.item(1), .item(3), .item(5)])
  }

  @Test func aGroupOfNoSizeStillPlacesEveryItem() throws {
    let trial = Trial(section(row(.absolute(0), .absolute(0))), items: 2)
    expect(frames: try trial.frames(), [0, 0, 0, 0], [0, 0, 0, 0])
  }

  // MARK: Self-sizing

  @Test func anEstimatedRowIsAsTallAsItsTallestItem() throws {
    func trial(_ height: LayoutDimension) -> Trial {
      Trial(section(row(.fullWidth, .estimated(44), [item(.fractionalWidth(0.5), height)])), items: 3)
        .measuring(heights: [30, 70])
    }
    expect(frames: try trial(.estimated(44)).frames(), [0, 0, 200, 30], [200, 0, 200, 70], [0, 70, 200, 44])
    expect(try trial(.uniformAcrossSiblings(44)).frames().heights, [70, 70, 44])
  }

  @Test func aUniformOutermostGroupSharesItsSizeThroughTheSection() throws {
    let uniform = LayoutDimension.uniformAcrossSiblings(44)
    let tall = section(row(.absolute(100), uniform, [item(.fullWidth, uniform)]), scrolling: .continuous)
    expect(try Trial(tall, items: 3).measuring(heights: [30, 70, 50]).frames().heights, [70, 70, 70])
    let wide = section(row(uniform, .absolute(30), [item(uniform)]), spacing: 8, scrolling: .continuous)
    expect(frames: try Trial(wide, items: 2).measuring(widths: [60, 90]).frames(), [0, 0, 90, 30], [98, 0, 90, 30])
  }

  @Test func aGroupEstimatedAlongItsAxisHoldsEachSubitemOnce() throws {
    let cell = item(.fullWidth, .absolute(30))
    let trial = Trial(section(column(.fullWidth, .estimated(1000), [cell, cell], gap: .fixed(5))), items: 3)
    expect(try trial.frames().ys, [0, 35, 65])
    expect(try trial.solve().contentSize.height, 95)
  }

  @Test func aFixedGroupKeepsItsSizeAroundMeasuredItems() throws {
    let trial = Trial(section(row(.fullWidth, .absolute(50), [item(.fullWidth, .estimated(40))])), items: 2)
    expect(frames: try trial.measuring(heights: [80, 20]).frames(), [0, 0, 400, 80], [0, 50, 400, 20])
  }

  @Test func estimatedWidthsWrapLikeTags() throws {
    func frames(_ width: LayoutDimension) throws -> [[Double]] {
      let group = row(.fullWidth, .absolute(30), [item(width)], gap: .fixed(10))
      return try Trial(section(group), items: 5).measuring(widths: [100, 150, 130, 60, 200]).frames()
    }
    expect(try frames(.estimated(300)).xs, [0, 110, 270, 0, 70])
    expect(try frames(.estimated(20)).ys, [0, 0, 0, 30, 30])
    expect(try frames(.uniformAcrossSiblings(20)).widths, [150, 150, 130, 130, 200])
  }

  @Test func aViewIsAskedWithItsSettledLength() throws {
    var requests: [FittingRequest] = []
    let cell = item(.fractionalWidth(0.5), .estimated(44), insets: EdgeInsets(leading: 8, trailing: 12))
    var trial = Trial(section(row(.fullWidth, .estimated(44), [cell])), items: 1)
    trial.content.fittingSize = {
      requests.append($0)
      return PartialSize(width: 999, height: .nan)
    }
    expect(frames: try trial.frames(), [8, 0, 180, 44])
    expect(requests.map(\.size), [PartialSize(width: 180)])
  }

  @Test func aLoneUniformItemInTheLastColumnKeepsItsHeight() throws {
    let cell = item(.fullWidth, .uniformAcrossSiblings(40))
    let group = column(.absolute(100), .uniformAcrossSiblings(80), [cell], fill: .repeating(2))
    let trial = Trial(section(group, scrolling: .continuous), items: 3).measuring(heights: [50, 50, 50])
    expect(frames: try trial.frames(), [0, 0, 100, 50], [0, 50, 100, 50], [100, 0, 100, 50])
  }

  /// 30 + 3 × 30 is more than 100, however few items are left for the nested group.
  @Test func aNestedGroupThatNeverFitsIsNotUsedForTheLastItems() throws {
    let nested = column(.fullWidth, .estimated(90), [item(.fullWidth, .estimated(30))], fill: .repeating(3))
    let group = column(.fullWidth, .absolute(100), [item(.fullWidth, .absolute(30)), nested])
    expect(try Trial(section(group), items: 5).frames().ys, [0, 100, 200, 300, 400])
  }

  @Test func aPartlyFilledNestedGroupIsTrimmedInAnEstimatedOne() throws {
    let nested = column(.fullWidth, .absolute(200), fill: .count(2))
    let group = column(.fullWidth, .estimated(300), [item(.fullWidth, .absolute(100)), nested])
    expect(try Trial(section(group), items: 2).solve().contentSize.height, 200)
  }

  /// A full row of 120, then a partial one without its insets of 10 and 10.
  @Test(arguments: [LayoutDimension.absolute(100), .estimated(100)])
  func aPartialRowLosesItsInsetsWhetherOrNotItIsMeasured(height: LayoutDimension) throws {
    let group = row(.fullWidth, .absolute(120), [item(.fractionalWidth(0.5), height)], insets: EdgeInsets(all: 10))
    expect(try Trial(section(group), items: 3).solve().contentSize.height, 220)
  }
}
