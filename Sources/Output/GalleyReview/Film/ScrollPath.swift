import GalleyLayout
import GalleyScene
import GalleyScreen

/// The stretch that a film scrolls along.
struct ScrollPath {
  /// The carousel that scrolls; the screen does when `nil`.
  var carousel: Int?
  /// What the film is of, in words.
  var subject: String
  /// The whole way that it can go.
  var range: ClosedRange<Double>
  var start, end: Double
  /// The rest positions from `start` to `end`.
  var rests: [Double]

  init(_ solved: any SolvedScreen, options: FilmOptions) throws {
    let section = try options.section.map(solved.section(named:))
    subject = section.map(solved.sectionName) ?? "the screen"
    (range, rests) = (solved.solution.scrollRange, solved.screenRests)
    var natural = range
    if let section, let own = solved.solution.sections[section].carousel {
      (carousel, range, natural, rests) = (section, own.scrollRange, own.scrollRange, own.restOffsets)
    } else if let section {
      let first = try solved.offset(ofSection: section)
      let length = solved.solution.sections[section].frame[solved.solution.scrollDirection].length
      natural = first...max(first, (first + length).limited(to: range))
      rests = [first] + rests.filter { $0 > first && $0 < natural.upperBound } + [natural.upperBound]
    }
    for position in [options.from, options.to] {
      guard let position, !(range.lowerBound - 0.5...range.upperBound + 0.5).contains(position) else { continue }
      let limits = "from \(range.lowerBound.text()) to \(range.upperBound.text())"
      throw GalleyError("\(carousel == nil ? "the screen" : subject) scrolls \(limits), and not to \(position.text())")
    }
    (start, end) = (options.from ?? natural.lowerBound, options.to ?? natural.upperBound)
    let span = min(start, end) - 0.5...max(start, end) + 0.5
    rests = rests.uniqued().filter(span.contains)
    if end < start { rests.reverse() }
    guard !options.atRest || !rests.isEmpty else {
      throw GalleyError("\(subject) has no rest position from \(start.text()) to \(end.text())")
    }
  }

  var distance: Double { abs(end - start) }

  func evenlySpaced(_ count: Int) -> [Double] {
    (0..<count).map { start + (end - start) * Double($0) / Double(max(1, count - 1)) }
  }
}

extension SolvedScreen {
  /// The most rest positions that a screen is given.
  private static var screenRestLimit: Int { 1000 }

  /// The screen's pages: a screenful apart, and its end.
  var screenRests: [Double] {
    let (end, page) = (solution.scrollRange.upperBound, max(unobscuredFrame[solution.scrollDirection].length, 1))
    return Array(stride(from: 0, to: end - 0.5, by: page).prefix(Self.screenRestLimit)) + [end]
  }

  fileprivate func section(named name: String) throws -> Int {
    let indices = solution.sections.indices
    if let index = indices.first(where: { sectionName($0) == name }) { return index }
    if let index = Int(name), indices.contains(index) { return index }
    let names = indices.prefix(20).map { section($0)?.id ?? String($0) } + (indices.count > 20 ? ["…"] : [])
    let known = names.isEmpty ? "it has none" : "its sections are \(names.joined(separator: ", "))"
    throw GalleyError("the screen has no section '\(name)'; \(known)", at: position)
  }
}
