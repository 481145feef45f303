import GalleyLayout
import GalleyScene
import GalleyTestSupport
import Testing

@testable import GalleySpec

@Suite struct ContentTests {
  @Test func readsItems() throws {
    let text = spec(
      section:
        "cell: row, items: [Plain, 12, null, {id: 7, title: no, detail: 1.50, iconColor: systemRed, selected: yes, span: 2}]"
    )
    let items = try screen(text).sections[0].items
    #expect(
      items.map(\.fields) == [
        ["title": "Plain"], ["title": "12"], ["title": "no", "detail": "1.50", "iconColor": "systemRed"],
      ])
    #expect(items[2].id == "7" && items[2].isSelected && items[2].span == 2)
  }

  @Test(arguments: [
    ("items: [{titel: A}]", "1:22: error: unknown key 'titel' in an item; did you mean 'title'?"),
    ("items: [{price: 4}, {price: 5}]", "error: unknown key 'price' in an item"),
    ("items: [{detail: A}, {detail: B}]", "warning: no design of this section (tile) shows the field 'detail'"),
    ("list: plain, items: [{iconColor: sytemRed}]", "unknown colour 'sytemRed'; did you mean 'systemRed'?"),
    ("cell: captoin, items: [{price: 4}]", "unknown cell design 'captoin'; did you mean 'caption'?"),
    ("boundaryItems: [{pinToVisibleBound: true}]", "did you mean 'pinToVisibleBounds'?"),
    ("title: Lost", "warning: nothing shows this section's 'title'"),
    ("boundaryItems: [{color: systemRed}]", "warning: the design of this header does not show its 'color'"),
    ("group: {subitems: [{supplementaryItems: [{title: New}]}]}", "does not show its 'title'; write 'badge'"),
    ("list: plain, items: [{height: 120}]", "warning: an item's height does nothing in a list section"),
    ("flow: {}, items: [{span: 2}]", "warning: an item's span does nothing in a flow section"),
    ("items: [{id: a}, {id: a}]", "warning: two items of this section have the id 'a'"),
    ("group: {frames: [[0, 0, 50%, 100%]]}", "error: a frame's y and height cannot be shares of its group"),
    ("items: [{id: a}], scroll: {item: b}", "no item has the id 'b'"),
    ("items: 3, scroll: {item: 3}", "there is no item 3"),
  ])
  func reportsWhatNothingShows(keys: String, message: String) { expectOne(messages(spec(section: keys)), message) }

  @Test func aDesignThatMisspellsTheTitleIsNoticed() {
    let text = spec(section: "cell: name, items: [Ash]", top: "cells: {name: {text: \"{titel}\"}}")
    expectOne(messages(text), "one names 'titel', which no item has")
  }

  @Test func anyDesignOfTheSectionMayNameAField() {
    let top = "cells: {priced: {compact: {text: A}, regular: {price}}}"
    #expect(messages(spec(section: "items: [{price: 4}, {cell: priced}]", top: top)).isEmpty)
    #expect(messages(spec(section: "items: [{badge: 2}], group: {subitems: [{supplementaryItems: [{}]}]}")).isEmpty)
    #expect(messages(spec(section: "items: [{detail: A}]", top: "ignoreWarnings: unusedField")).isEmpty)
  }

  @Test func readsAFolderOfPicturesInNaturalOrder() throws {
    let folder = try TemporaryFolder([
      "spec.yaml": spec(section: "items: _p"), "_p/10.JPG": "", "_p/2.png": "", "_p/.hidden.png": "",
      "_p/notes.txt": "",
      "_p/unnamed": "RIFF....WEBP",
    ])
    let items = try folder.resolve().screen.sections[0].items
    #expect(items.map { $0.pictures["image"]?.name } == ["_p/2.png", "_p/10.JPG", "_p/unnamed"])
    #expect(items[0].pictures["image"]?.path == folder.path("_p/2.png").realPath && items[0].fields == ["title": "2"])
  }

  @Test(arguments: [
    ("a.json", #"[{"title": "$price", "Logo": "p.png", "views": {"day": 3}}]"#),
    ("a.json", #"{"page": 1, "results": [{"title": "$price", "logo": "p.png", "views": 3}]}"#),
    ("a.yaml", "- {title: $price, logo: p.png, views: 3}"), ("a.CSV", "Title,Logo,views\n$price,p.png,3\n"),
  ])
  func readsDataWithoutSubstituting(name: String, data: String) throws {
    let top = "parameters: {price: 4}\ncells: {shop: {image: logo}}"
    let folder = try TemporaryFolder([
      "spec.yaml": spec(section: "cell: shop, items: _d/\(name)", top: top), "_d/\(name)": data, "_d/p.png": "",
    ])
    let resolved = try folder.resolve()
    #expect(
      resolved.screen.titles == ["$price"] && resolved.screen.sections[0].items[0].pictures["logo"]?.name == "p.png")
    #expect(resolved.warnings.map(\.rule) == ["unusedField"])
  }

  @Test func repeatsSectionsFromRows() throws {
    let screen = try screen(
      """
      sections:
        - {id: shelf, items: 2, list: plain, forEach: [New Releases, {id: own, items: [A], action: More}, New Releases, {}],
           header: null, boundaryItems: [{}]}
        - {forEach: 2, masonry: {}}
      scroll: {section: shelf-new-releases-2}
      """)
    #expect(screen.sections.map(\.id) == ["shelf-new-releases", "own", "shelf-new-releases-2", "shelf-4", nil, nil])
    #expect(
      screen.sections.map(\.items.count) == [2, 1, 2, 2, 0, 0] && screen.sections[1].fields == ["action": "More"])
    #expect(
      screen.sectionLayouts.prefix(2).map { $0.list?.headerMode } == [
        .supplementary, ListConfiguration.HeaderMode.none,
      ])
    #expect(screen.scroll.screen?.target == .section(2))
  }

  @Test func groupsItemsIntoSections() throws {
    let folder = try TemporaryFolder([
      "spec.yaml": spec(section: "items: _dogs.csv, groupBy: family, list: plain"),
      "_dogs.csv": "title,Family\nBeagle,Hounds\nCairn,Terriers\nBasset,Hounds\n",
    ])
    let resolved = try folder.resolve()
    #expect(resolved.screen.sections.map(\.id) == ["hounds", "terriers"] && resolved.warnings.isEmpty)
    #expect(
      resolved.screen.titles == ["Beagle", "Basset", "Cairn"]
        && resolved.screen.sections[1].fields == ["title": "Terriers"])
  }
}
