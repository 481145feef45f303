import GalleyLayout
import GalleyScene
import GalleyScreen
import Testing

@testable import GalleyReview

/// A list of 1000, a carousel of 200 that scrolls 1200, and another list of 1000.
private let spec = """
  \(plainDevice)sections:
    - {id: above, items: 10, \(group("100%", "100"))}
    - {id: cards, items: 4, orthogonalScrolling: groupPaging, effect: {scale: {min: 0.8}}, \(group("100%", "200"))}
    - {id: below, items: 10, \(group("100%", "100"))}
  """

private func film(_ options: FilmOptions, drawing: SceneOptions = SceneOptions(wireframe: true)) throws -> Film {
  try Film(solve(spec), options: options, drawing: drawing)
}

struct FilmTests {
  @Test(
    arguments: [
      (FilmOptions(frames: 3), [0, 700, 1400]),
      (FilmOptions(atRest: true), [0, 800, 1400]),
      (FilmOptions(section: "cards", frames: 5), [0, 300, 600, 900, 1200]),
      (FilmOptions(section: "1", atRest: true), [0, 400, 800, 1200]),
      (FilmOptions(section: "cards", frames: 2, atRest: true, from: 1200, to: 0), [1200, 800]),
      (FilmOptions(section: "cards", frames: 3, from: 100, to: 200), [100, 150, 200]),
      (FilmOptions(section: "cards", frames: 1), [0]),
      (FilmOptions(section: "above", frames: 3), [0, 500, 1000]),
      (FilmOptions(section: "below", frames: 2), [1200, 1400]),
    ] as [(FilmOptions, [Double])])
  func positions(options: FilmOptions, expected: [Double]) throws {
    #expect(try film(options).positions == expected)
  }

  @Test func aCarouselOffTheScreenIsShownAloneWithItsEffect() throws {
    let scene = try film(FilmOptions(section: "cards")).scene(at: 200)
    #expect(scene.size == Size(width: 400, height: 224))
    let cards = ["cards #0", "cards #1"].flatMap { scene.nodes.groups(named: $0) }
    let frames = cards.map { $1.apply(to: Rect(x: 0, y: 0, width: 400, height: 200)) }
    #expect(frames.map { [$0.x, $0.y, $0.width].map { $0.rounded() } } == [[-160, 32, 320], [240, 32, 320]])
    #expect(scene.nodes.groups(named: "Content").first?.group.children.count == 2)
  }

  @Test func anAnimationGlidesFromRestToRestAndPausesThere() throws {
    let frames = try film(FilmOptions(section: "cards", frames: 3, atRest: true, isAnimated: true)).frames
    #expect(frames.filter { $0.seconds > 0.5 }.map(\.offset) == [0, 400, 800])
    #expect(frames.count == 25 && frames.map(\.offset) == frames.map(\.offset).sorted())
  }

  @Test(arguments: [
    (FilmOptions(section: "card"), "no section 'card'; its sections are above, cards, below"),
    (FilmOptions(section: "cards", to: 1300), "cards scrolls from 0 to 1200, and not to 1300"),
    (FilmOptions(from: .nan), "and not to nan"),
    (FilmOptions(frames: 0), "from 1 to 600 frames"),
    (FilmOptions(section: "cards", atRest: true, from: 10, to: 20), "no rest position from 10 to 20"),
  ])
  func refusals(options: FilmOptions, message: String) {
    let error = #expect(throws: GalleyError.self) { try film(options) }
    #expect(error?.description.contains(message) == true, "\(error?.description ?? "")")
  }
}
