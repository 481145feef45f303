import GalleyLayout
import Testing

@testable import GalleySpec

@Suite struct DiagnosticTests {
  @Test func reportsEveryProblemInOneRun() {
    let text = """
      device: iphone-61
      scroll: {section: fed}
      sections:
        - id: feed
          itmes: 3
          orthogonalScrolling: groupPagin
          masonry: {columns: 0, spacing: $gap}
        - id: feed
          id: again
          list: plain
          flow: {}
      """
    #expect(
      messages(text) == [
        "1:9: error: unknown device 'iphone-61'; did you mean 'iphone-16'?",
        "2:9: error: no section has the id 'fed'; did you mean 'feed'?",
        "5:5: error: unknown key 'itmes' in a section; did you mean 'items'?",
        "6:26: error: unknown value 'groupPagin' for 'orthogonalScrolling'; did you mean 'groupPaging'?",
        "7:24: error: 'columns' takes a whole number from 1 to 256, or {minWidth}, not '0'",
        "7:36: error: unknown parameter '$gap'; declare it under 'parameters', or write $$ for a dollar sign",
        "8:9: error: the section id 'feed' is repeated (a duplicate of line 4)",
        "9:5: error: the key 'id' is repeated (a duplicate of line 8); keep one",
        "11:5: error: 'list' and 'flow' cannot be used together; keep one",
      ])
  }

  @Test(arguments: [
    ("", "1:1: error: the file is empty"), ("- a", "the file is a list"), ("name: A", "the spec needs 'sections'"),
    ("sectoins: []", "did you mean 'sections'?"), ("sections: 3", "'sections' takes a list, not '3'"),
    ("galley: 2\nnovelty: 1", "1:9: error: this spec is in version 2 of the format, and this Galley reads 1"),
    ("galley: 0\nsections: []", "'galley' takes 1, not '0'"), ("ios: 12\nsections: []", "from 13 to 26"),
    ("sections: [{items: 3}]", "a section needs one of"), ("sections: [{gruop: {}}]", "did you mean 'group'?"),
    ("sections: [{group: {}}]", "a group needs one or more 'subitems'"),
    ("sections: [{group: {subitems: []}}]", "one or more"),
    ("sections: [{group: {axis: custom}}]", "one or more 'frames'"),
    ("sections: [{group: {axis: custom, frames: [[1, 2, 3]]}}]", "a list of 4 values, not of 3"),
    ("sections: [{group: {count: 2, subitems: [{}, {}]}}]", "'count' repeats one subitem, and this group has 2"),
    ("sections: [{group: {count: 0, subitems: [{}]}}]", "'count' takes a whole number from 1"),
    ("sections: [{items: 1, group: {subitems: [{width: 0%}]}}]", "1:42: error: this item's width is zero"),
    ("sections: [{list: plain, boundarySupplementaryItems: []}]", "did you mean 'boundaryItems'?"),
    ("sections: [{list: plain, contentInsets: {left: 1}}]", "expected horizontal, vertical, top, leading"),
    ("sections: [{list: plain, items: -1}]", "'items' takes a count"),
    ("sections: [{list: plain, items: 2.5}]", "'items' takes a count"),
    ("sections: [{list: plain, scroll: ned}]", "'scroll' takes"),
    ("sections: [{list: plain, items: [{ratio: '1:0'}]}]", "a ratio must be above zero"),
    ("device: {width: 0, height: 9}\nsections: []", "'width' cannot be below 1"),
    ("device: {model: iphone-16, split: half}\nsections: []", "only an iPad splits"),
    ("ignoreWarnings: [noPeak]\nsections: []", "did you mean 'noPeek'?"),
    ("tabBar: {items: [A], selected: 1}\nsections: []", "there is no tab 1"),
  ])
  func saysEachProblemOnce(text: String, message: String) { expectOne(messages(text), message) }

  @Test func aZeroThatPlacesNothingIsAllowed() {
    #expect(messages("sections: [{items: 0, group: {width: 0, height: 0, subitems: [{}]}}]").isEmpty)
    #expect(messages("sections: [{items: 2, group: {count: 2, subitems: [{width: 0}]}}]").isEmpty)
  }
}
