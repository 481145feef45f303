import GalleyLayout
import Testing

/// What holds for every layout, tried on seeded random ones.
struct PropertyTests {
  private struct Sample {
    var trial: Trial
    var solution: any LayoutSolution
    var offsets: ScrollOffsets
    var elements: [Element]
  }

  /// Checks the layouts that solve, which must be at least `least` of them.
  private func check(
    _ seeds: Range<Int>, wildness: Double = 0, least: Int, at place: SourceLocation = #_sourceLocation,
    _ holds: (Sample) throws -> Bool
  ) throws {
    var (solved, failures) = (0, [Int]())
    for seed in seeds {
      var random = RandomLayout(seed: seed, wildness: wildness)
      let (trial, offsets) = (random.trial(), random.offsets())
      guard let solution = try? trial.solve() else { continue }
      solved += 1
      let elements = solution.elements(at: offsets, in: nil)
      if try !holds(Sample(trial: trial, solution: solution, offsets: offsets, elements: elements)) {
        failures.append(seed)
      }
    }
    #expect(failures.isEmpty, "seeds", sourceLocation: place)
    #expect(solved >= least, sourceLocation: place)
  }

  private func isSound(_ sample: Sample) -> Bool {
    let cells = sample.trial.content.itemCounts.enumerated().flatMap { section, count in
      (0..<count).map { ElementID.cell(section: section, item: $0) }
    }
    let ids = sample.elements.map(\.id)
    return ids.filter { $0.category == .cell } == cells && Set(ids).count == ids.count
      && sample.elements.allSatisfy {
        $0.frame.numbers.allSatisfy(\.isFinite) && $0.frame.width >= 0 && $0.frame.height >= 0
      }
  }

  private func isClose(_ a: Rect, _ b: Rect) -> Bool {
    max(abs(a.x - b.x), abs(a.y - b.y), abs(a.width - b.width), abs(a.height - b.height)) < 1e-6
  }

  @Test func everyItemIsPlacedOnceAndScrollingMovesOnlyScreenFrames() throws {
    try check(0..<2000, least: 1500) { sample in
      let resting = sample.solution.elements(at: ScrollOffsets(), in: nil)
      return isSound(sample) && resting.map(\.frame) == sample.elements.map(\.frame)
        && zip(resting, sample.elements).allSatisfy { $0.id.category != .cell || $0.placedFrame != $1.placedFrame }
    }
  }

  @Test func rightToLeftIsTheMirrorImage() throws {
    try check(2000..<3500, least: 1100) { sample in
      let mirrored = try sample.trial.rightToLeft.solve().elements(at: sample.offsets, in: nil)
      return mirrored.count == sample.elements.count
        && zip(sample.elements, mirrored).allSatisfy {
          isClose($0.screenFrame.mirrored(in: sample.trial.viewport.frame.width), $1.screenFrame)
            && isClose($0.frame.mirrored(in: sample.solution.contentSize.width), $1.frame)
        }
    }
  }

  @Test func searchingFindsWhatFilteringWould() throws {
    try check(4000..<5500, least: 1100) { sample in
      let area = sample.trial.viewport.frame.insetBy(dx: 60, dy: 100)
      let showing = sample.elements.filter { !$0.screenFrame.isEmpty && $0.screenFrame.intersects(area) }
      return sample.solution.elements(at: sample.offsets, in: area) == showing
    }
  }

  @Test func identicalItemsNeedNotBeAskedOneByOne() throws {
    try check(6000..<6800, least: 600) { sample in
      var trial = sample.trial.measuring()
      trial.content.sizing = { _, _ in sizing(ratio: 1.3) }
      let slow = try trial.solve().elements(at: sample.offsets, in: nil)
      let quick = try trial.with { $0.content.hasIdenticalItems = { _ in true } }.solve().elements(
        at: sample.offsets, in: nil)
      return slow.map(\.id) == quick.map(\.id) && zip(slow, quick).allSatisfy { isClose($0.frame, $1.frame) }
    }
  }

  @Test func masonryNeverOverlaps() throws {
    try check(7000..<9000, least: 1500) { sample in
      sample.solution.sections.indices.filter { !sample.solution.sections[$0].columnHeights.isEmpty }.allSatisfy {
        index in
        let frames = sample.elements.filter { $0.id.section == index && $0.id.kind == nil }.map(\.frame)
        return frames.indices.allSatisfy { first in
          !frames[..<first].contains { $0.insetBy(dx: 1e-6, dy: 1e-6).intersects(frames[first]) }
        }
      }
    }
  }

  @Test func nothingTrapsOnWildNumbers() throws {
    try check(10000..<11500, wildness: 0.02, least: 300) { sample in
      let (solution, view) = (sample.solution, sample.trial.viewport.frame)
      _ = (solution.elements(at: sample.offsets, in: view), solution.guides(at: sample.offsets, in: view))
      for target in [ScrollTarget.page(1), .item(2), .end, .page(.max)] {
        var request = ScrollRequest()
        (request.screen, request.sections[0]) = (ScrollRequest.Entry(target), ScrollRequest.Entry(target))
        _ = try? solution.offsets(for: request)
      }
      _ = solution.explanation(section: 0, item: sample.trial.content.itemCounts[0] - 1, at: sample.offsets)
      let names = solution.sections[0].values.map(\.key)
      return isSound(sample) && Set(names).count == names.count
        && !solution.explanation(section: 0, item: nil, at: sample.offsets).isEmpty
    }
  }

  @Test func aLongFeedOfIdenticalItemsIsMeasuredAHandfulOfTimes() throws {
    let grid = section(row(.fullWidth, .estimated(50), [item(.fractionalWidth(0.5), .estimated(50))]))
    for body in [grid.body, list(.plain), flow(.estimated(190), .absolute(50)), masonry(.count(2), spacing: 0)] {
      var (trial, questions) = (Trial(section(body), items: 100_000), 0)
      trial.content.hasIdenticalItems = { _ in true }
      trial.content.fittingSize = { _ in
        questions += 1
        return PartialSize(height: 100)
      }
      let solution = try trial.solve()
      let last = solution.elements(at: ScrollOffsets(screen: solution.scrollRange.upperBound), in: trial.viewport.frame)
      expect(last.last?.id.item, 99_999)
      #expect(last.count < 30 && questions < 10)
    }
  }
}
