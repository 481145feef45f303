import GalleyLayout
import GalleyScene
import GalleyScreen
import GalleyTestSupport
import Testing

@testable import GalleySpec

/// Data as services give it.
@Suite struct DataFileTests {
  private func read(_ data: String, _ keys: String = "items: _a.json, list: plain", top: String = "") throws
    -> ResolvedSpec
  {
    try TemporaryFolder(["spec.yaml": "sections: [{\(keys)}]\n\(top)", "_a.json": data]).resolve()
  }

  private static let album = """
    {"genres": ["rock", "pop"],
     "tracks": {"items": [{"title": "One"}, {"title": "Two"}]}}
    """

  // MARK: Lists

  @Test(arguments: [
    (
      album, "say whether 'genres' (line 1) or 'tracks.items' (line 2) is meant, as in {file: '_a.json', list: 'tracks."
    ),
    (#"{"data": {"products": [{"title": "Teapot"}]}, "errors": []}"#, "'data.products' (line 1) or 'errors'"),
    (#"{"a": {"title": "A", "tags": ["x"]}, "b": {"title": "B"}}"#, "several records, such as 'a' and 'b'; if that"),
    (#"{"data": {"a": {}, "b": {"tags": ["x"]}}}"#, "as in {file: '_a.json', list: 'data.b.tags'}"),
    (#"{"data": null, "errors": [{"title": "Forbidden"}]}"#, "but 'data' (line 1) is null"),
    (#"{"data": {"user": null}, "errors": [{"title": "Forbidden"}]}"#, "but 'data.user' (line 1) is null"),
    (#"{"products": null, "tags": ["x"]}"#, "but 'products' (line 1) is null"),
    (#"{"a": 1, "a": ["A"], "b": ["B"]}"#, "the key 'a' is repeated"),
    (#"{"title": "Teapot"}"#, "must be a list, or a mapping with a list in it"),
  ])
  func neverGuessesAtAList(data: String, message: String) { expectOne(messages { try read(data) }, message) }

  @Test(arguments: [
    #"{"next": null, "previous": null, "results": ["A"]}"#, #"{"data": ["A"], "errors": null, "facets": null}"#,
    #"{"note": null, "address": null, "owner": {"tags": null}, "tracks": ["A"]}"#,
    #"{"tracks": {"items": ["A"]}, "meta": {"x": 1, "x": 2}}"#, #"{"data": {"all": ["A"]}, "query": {"q": "a"}}"#,
  ])
  func whatSurroundsAListRaisesNoDoubt(data: String) throws { #expect(try read(data).screen.titles == ["A"]) }

  @Test func findsTheListThatIsNamedOrAlone() throws {
    #expect(
      try read(Self.album, "items: {file: _a.json, list: tracks.items}, flow: {}").screen.titles == ["One", "Two"])
    #expect(try read(#"{"data": {"count": 1, "all": ["A"]}}"#).screen.titles == ["A"])
    #expect(try read(#"[{"page": 1}, ["A"]]"#, "items: {file: _a.json, list: 1}, flow: {}").screen.titles == ["A"])
    let repeated = try read(Self.album, "forEach: {file: _a.json, list: genres}, list: plain").screen
    #expect(repeated.sections.map(\.id) == ["rock", "pop"])
  }

  @Test(arguments: [
    ("list: tracks.item", "1:42: error: '_a.json' has no list at 'tracks.item'; did you mean 'tracks.items'?"),
    ("list: tracks.items, fields: {subtitle: titel}", "no row has a value in 'titel'; did you mean 'title'?"),
    ("list: tracks.items, fields: {subtitel: title}", "error: unknown key 'subtitel' in an item; did you mean"),
  ])
  func reportsAMistakeInTheSpec(keys: String, message: String) {
    expectOne(messages { try read(Self.album, "items: {file: _a.json, \(keys)}, list: plain") }, message)
  }

  // MARK: Fields

  @Test func columnsFeedFields() throws {
    let data = #"[{"name": "Ann", "title": "Dr", "cell": "555", "tags": ["a"], "home": {"city": "Oslo"}, "x": 1}]"#
    let fields = #"{title: name, subtitle: "{home.city}, {tags.0}", detail: cell}"#
    let resolved = try read(data, "items: {file: _a.json, fields: \(fields)}, list: plain")
    #expect(resolved.screen.sections[0].items[0].fields == ["title": "Ann", "subtitle": "Oslo, a", "detail": "555"])
    #expect(resolved.warnings.isEmpty)
  }

  @Test func aDesignReachesNestedFields() throws {
    let top = #"cells: {c: {text: "{title.rendered} by {owner.login} {tags.1}", fill: "{owner.tint}"}}"#
    let data = #"[{"title": {"rendered": "A"}, "Owner": {"login": "ann", "tint": "black"}, "tags": ["a", "b"]}, {}]"#
    let resolved = try read(data, "items: _a.json, cell: c, list: plain", top: top)
    let expected = ["title.rendered": "A", "owner.login": "ann", "owner.tint": "black", "tags.1": "b"]
    #expect(resolved.screen.sections[0].items.map(\.fields) == [expected, [:]] && resolved.warnings.isEmpty)
  }

  @Test func aNestedFieldThatNoItemHasIsNamed() {
    let text = spec(section: "cell: c, items: [{owner: {login: ann}}]", top: #"cells: {c: {text: "{owner.logn}"}}"#)
    expectOne(messages(text), "a design names 'owner.logn', which no item has; did you mean 'owner.login'?")
  }

  @Test func aFullStopInBracesIsStillText() {
    #expect(Template("{a.b} {etc.} {e.g. this} {wait...}").fields == ["a.b"])
  }

  @Test func groupsByANestedField() throws {
    let data = #"[{"by": {"name": "Ann"}}, {"by": {"name": "Bo"}}, {"by": {"name": "Ann"}}]"#
    let resolved = try read(data, "items: _a.json, groupBy: by.name, list: plain")
    #expect(resolved.screen.sections.map(\.items.count) == [2, 1] && resolved.warnings.isEmpty)
  }

  @Test(arguments: [
    #""color": "Navy""#, #""color": {"name": "Navy"}"#, #""cell": "555-0100""#, #""selected": "never""#,
    #""image": "https://example.invalid/a.jpg""#, #""image": "//example.invalid/a.jpg""#, #""image": "/no/such/a.jpg""#,
    #""image": "data:image/png;base64,AAAA""#, #""image": {"url": "a"}"#, #""image": ["a.jpg"]"#,
    #""image": "redis:7""#, #""image": "www.example.test/a.png""#, #""image": "localhost:3000/a.png""#,
    #""width": "100px""#, #""width": "12,5""#, #""height": "1,200""#, #""ratio": "0,75""#, #""span": "1,5""#,
    #""meta": {"y": 1, "y": 2}"#, #""y": 1, "y": 2"#,
    #""height": "6 ft""#, #""height": 8400000"#, #""span": "3 years""#, #""ratio": 0"#, #""subtitle": ["a"]"#,
    #""iconColor": "Navy""#, #""detail": {"a": 1}"#, #""_id": "x", "id": null, "ID": "y""#,
  ])
  func anOrdinaryFieldIsOneWarning(field: String) throws {
    let resolved = try read(#"[{"title": "A", \#(field)}, {"title": "B", \#(field.replacing("\"x\"", with: "2"))}]"#)
    #expect(resolved.screen.sections[0].items.map(\.fields) == [["title": "A"], ["title": "B"]])
    #expect(resolved.warnings.map(\.rule) == ["unusedField"], "\(resolved.warnings)")
  }

  @Test func aLongTextIsRefusedOnlyIfItIsShown() throws {
    let long = String(repeating: "x", count: 100_001)
    let data = #"[{"title": "A", "body": "\#(long)", "image": "data:\#(long)"}]"#
    #expect(try read(data).screen.titles == ["A"])
    for keys in ["{subtitle: body}}", #"{subtitle: "{title} {body}"}}"#, "{}}, groupBy: body"] {
      let found = messages { try read(data, "list: plain, items: {file: _a.json, fields: \(keys)") }
      #expect(found.contains { $0.contains("error: this text has more than 100,000 bytes") }, "\(found)")
    }
  }

  @Test func aFolderNamedLikeAHostIsStillAFolder() throws {
    let folder = try TemporaryFolder([
      "spec.yaml": spec(section: "items: _a.json"), "_a.json": #"[{"image": "art.old/gone.png"}]"#, "art.old/a.png": "",
    ])
    expectOne(messages { try folder.resolve() }, "error: cannot find the picture")
  }

  @Test func theKeyThatIsSpelledExactlyCounts() throws {
    #expect(try read(#"[{"_id": "x", "id": 7}]"#).screen.sections[0].items[0].id == "7")
  }

  @Test func aDesignCanShowSuchAFieldAsText() throws {
    let data = #"[{"color": "Navy", "cell": "555"}, {"color": "black"}]"#
    let resolved = try read(data, "items: _a.json, cell: c, list: plain", top: #"cells: {c: {text: "{color} {cell}"}}"#)
    #expect(resolved.screen.sections[0].items.map(\.fields) == [["color": "Navy", "cell": "555"], ["color": "black"]])
    #expect(resolved.warnings.isEmpty)
  }

  @Test func aRowOfSectionsMayHaveOrdinaryFieldsToo() throws {
    let data = #"[{"title": "A", "cell": "555", "items": [{"title": "B", "color": "Navy"}]}]"#
    let resolved = try read(data, "forEach: _a.json, list: plain")
    #expect(resolved.screen.titles == ["B"] && resolved.warnings.count == 2)
  }

  @Test(arguments: [
    (#""image": "gone.jpg""#, "error: cannot find the picture"), (#""ratio": "0,75""#, "error: '0,75' has a decimal"),
    (#""height": "1,200""#, "error: the comma in"),
    (#""title": "A", "title": "B""#, "error: the key 'title' is repeated"),
    (#""ratio": "200px""#, "error: '200px' is in pixels"), (#""cell": "captoin""#, "did you mean 'caption'?"),
  ])
  func aMistakeInADataFileIsStillReported(field: String, message: String) {
    expectOne(messages { try read("[{\(field)}]", "items: _a.json, masonry: {}") }, message)
  }

  @Test(arguments: ["color: Navy", "cell: 555-0100", "image: 'https://example.invalid/a.jpg'", "height: 6 ft"])
  func theSameFieldInASpecIsAnError(field: String) {
    expectOne(messages(spec(section: "items: [{\(field)}]")), "error: ")
  }

  @Test func inMasonryARowsWidthAndHeightAreAShape() throws {
    let data = #"[{"width": 5184, "height": 3456}, {"height": 90}, {"width": 1, "height": 9, "ratio": 2}]"#
    let items = try read(data, "items: _a.json, masonry: {}").screen.sections[0].items
    #expect(items.map(\.ratio) == [1.5, nil, 2] && items.map(\.size.height) == [nil, 90, nil])
    #expect(try read(data, "items: _a.json, flow: {}").screen.sections[0].items[0].size.height == 3456)
    #expect(try screen(spec(section: "items: [{width: 30, height: 40}]")).sections[0].items[0].size.height == 40)
  }
}
