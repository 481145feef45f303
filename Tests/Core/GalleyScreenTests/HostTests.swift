import GalleyLayout
import GalleyScene
import Testing

@testable import GalleyScreen

@Suite struct HostTests {
  private func screen(_ device: String, ios: Int = 26, largeTitle: Bool = false) throws -> Screen {
    let environment = try Environment(device: #require(Device(named: device)), ios: ios)
    var screen = Screen.column(Array(repeating: Item(), count: 20), height: .absolute(100), in: environment)
    screen.host.navigationBar = NavigationBar(title: "Title")
    screen.host.navigationBar?.largeTitle = largeTitle
    return screen
  }

  @Test(arguments: [
    ("iphone-14", 18, false, 91.0), ("iphone-14", 18, true, 143), ("iphone-16", 18, false, 97.67),
    ("iphone-16", 26, false, 113), ("iphone-16", 26, true, 165), ("iphone-se-landscape", 26, true, 78),
    ("iphone-se-landscape", 18, false, 32), ("ipad", 26, false, 86), ("ipad", 26, true, 138), ("ipad", 17, true, 126),
  ])
  func contentStartsBelowTheNavigationBar(device: String, ios: Int, largeTitle: Bool, top: Double) throws {
    let first = try screen(device, ios: ios, largeTitle: largeTitle).solved().elements()[0]
    #expect(abs(first.screenFrame.y - top) < 0.01)
  }

  @Test(arguments: [
    ("iphone-16", 18, 83.0), ("iphone-se", 18, 49), ("iphone-se", 26, 83), ("ipad", 17, 70), ("ipad", 26, 25),
  ])
  func contentEndsAboveTheTabBar(device: String, ios: Int, bottom: Double) throws {
    var screen = try screen(device, ios: ios)
    screen.host.tabBar = TabBar(items: [BarItem(title: "Home", icon: "house")])
    screen.scroll.screen = .init(.end)
    let last = try #require(screen.solved().elements().last)
    #expect(abs(screen.environment.size.height - last.screenFrame.maxY - bottom) < 0.01)
  }

  @Test func aTitleShowsOnADarkBackgroundAndTheTimeKeepsTheSystemFont() throws {
    var screen = try screen("iphone-16")
    (screen.theme.background, screen.theme.fontFamily) = (.fixed(Color(0x101830)), "Noto Serif")
    let texts = try screen.solved().barNodes(atScreenOffset: 0).texts.flatMap(\.layout.block.runs)
    #expect(texts.map(\.text) == ["Title", "9:41"])
    #expect(texts.map(\.color) == [.white, .white] && texts.map(\.font.family) == ["Noto Serif", nil])
  }

  @Test func aLargeTitleFoldsIntoTheBarAndHeadersPinBelowWhatIsLeft() throws {
    var list = ListConfiguration(appearance: .plain)
    list.headerMode = .supplementary
    var screen = Screen.section(LayoutSection(.list(list)), items: .placeholders(40), in: Environment())
    screen.host = try self.screen("iphone-16", largeTitle: true).host
    let (solved, scrolled) = (try screen.solved(), ScrollOffsets(screen: 300))
    #expect(try solved.scene().nodes.texts.map(\.name) == ["Large title", "Time"])
    #expect(try solved.scene(SceneOptions(), at: scrolled).nodes.texts.map(\.name) == ["Title", "Time"])
    #expect(solved.elements(at: scrolled).first { $0.id.kind == "header" }?.screenFrame.y == 113)
  }

  @Test func aCustomDeviceHasNoChrome() throws {
    let nodes = try Screen.column([]).solved().scene().nodes
    #expect(nodes.groups.map(\.name) == ["Content"])
  }

  @Test func theFullPictureHoldsAllOfTheContent() throws {
    let scene = try screen("iphone-16").solved().scene(SceneOptions(full: true))
    #expect(scene.size == Size(width: 393, height: 113 + 2000 + 34))
    #expect(scene.nodes.groups.compactMap(\.element).count == 20)
  }

  @Test func aBezelSurroundsTheWholeDeviceInSplitView() throws {
    let scene = try screen("ipad-landscape-half").solved().scene(SceneOptions(bezel: true))
    #expect(scene.size == Size(width: 1180 + 88, height: 820 + 88))
    #expect(scene.nodes.frames("Other app") == [rect(595, 0, 585, 820)])
  }

  @Test func marginsThatLeaveNoRoomAreRefused() {
    var screen = Screen.column([])
    screen.host.margins = EdgeInsets(horizontal: 150, vertical: 0)
    #expect(throws: GalleyError.self) { try screen.solved() }
  }

  @Test func guidesStateValuesAndTheirLabelsNeverOverlap() throws {
    var item = LayoutItem(size: LayoutSize(width: .absolute(30), height: .absolute(24)))
    item.contentInsets = EdgeInsets(top: 1, leading: 2, bottom: 3, trailing: 4)
    let size = LayoutSize(width: .fractionalWidth(1), height: .absolute(24))
    var section = LayoutSection(
      .group(LayoutItem(size: size, group: .linear(.horizontal, subitems: [item], interItemSpacing: .fixed(6)))))
    (section.contentInsets, section.interGroupSpacing) = (EdgeInsets(all: 9), 7)
    let nodes = try Screen.section(section, items: .placeholders(60)).solved().scene(SceneOptions(guides: true)).nodes
    #expect(Set(nodes.texts.map(\.layout.block.text)).isSuperset(of: ["1", "2", "3", "4", "6", "7", "9"]))
    let tags = nodes.frames("Tag")
    #expect(tags.indices.allSatisfy { index in !tags[..<index].contains(where: tags[index].intersects) })
  }
}
