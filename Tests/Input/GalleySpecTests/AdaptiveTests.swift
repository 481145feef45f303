import GalleyLayout
import GalleyScene
import Testing

@testable import GalleySpec

@Suite struct AdaptiveTests {
  private static let conditions: [(String, SpecOptions)] = [
    ("regular", SpecOptions(device: .iPadPro13)), ("pad", SpecOptions(device: Device(named: "ipad-third"))),
    ("compactHeight", SpecOptions(device: Device(named: "iphone-16-landscape"))),
    ("landscape", SpecOptions(device: Device(named: "ipad-landscape"))),
    ("pad and compact", SpecOptions(device: Device(named: "ipad-third"))),
    ("width >= 440", SpecOptions(device: .iPhone17ProMax)), ("width<393", SpecOptions(device: .iPhoneSE)),
    ("height <= 667", SpecOptions(device: .iPhoneSE)), ("dark", SpecOptions(appearance: .dark)),
    ("rtl", SpecOptions(direction: .rtl)), ("ios < 26", SpecOptions(ios: 18)), ("ios == 17", SpecOptions(ios: 17)),
    ("accessibility", SpecOptions(textSize: .accessibilityMedium)),
    ("textSize > large", SpecOptions(textSize: .extraLarge)),
  ]

  @Test(arguments: conditions) func choosesABranch(condition: String, options: SpecOptions) throws {
    let keys = "interGroupSpacing: {default: 1, \(condition): 2}"
    #expect(try section(keys).interGroupSpacing == 1)
    #expect(try section(keys, options).interGroupSpacing == 2)
  }

  @Test func aValueWithNoBranchIsAbsent() throws {
    let text = "sections: [{pad: {list: sidebar}}, {list: {compact: plain}, masonry: {regular: {}}}]"
    #expect(try screen(text).sectionLayouts.map { $0.list?.appearance } == [.plain])
    #expect(
      try screen(text, SpecOptions(device: .iPadPro13)).sectionLayouts.map { $0.list?.appearance } == [.sidebar, nil])
  }

  @Test func anAdaptiveParameterWorksWithinASum() throws {
    let text = spec(
      section: "interGroupSpacing: 2 * $a + $b",
      top: "parameters: {a: {compact: 1, regular: 2}, b: {light: 10, dark: 20}}")
    let resolved = try SpecDocument(text: text).resolve(SpecOptions(device: .iPadPro13))
    #expect(resolved.screen.sectionLayouts[0].interGroupSpacing == 14 && resolved.parameters == ["a": "2", "b": "10"])
    #expect(try screen(text, SpecOptions(appearance: .dark)).sectionLayouts[0].interGroupSpacing == 22)
  }

  @Test func aConditionsBoundCanBeAParameter() throws {
    #expect(
      try section("interGroupSpacing: {width >= $wide: 3}", top: "parameters: {wide: 393}").interGroupSpacing == 3)
  }

  @Test func aBranchThatDoesNotApplyLeavesNoTrace() throws {
    let screen = try screen(spec(section: "boundaryItems: {regular: [{kind: wide}], compact: [{kind: narrow}]}"))
    #expect(Array(screen.sections[0].supplementaries.keys) == ["narrow"])
  }

  @Test func namesThatLookLikeConditionsStayNames() throws {
    let text = """
      parameters: {compact: 1}
      variants: {dark: {compact: 2}}
      cells: {regular: "{phone}"}
      sections: [{cell: regular, list: plain, items: [{phone: 555}], interGroupSpacing: $compact}]
      """
    let screen = try screen(text, SpecOptions(variant: "dark"))
    #expect(screen.sections[0].items[0].fields == ["phone": "555"] && screen.sectionLayouts[0].interGroupSpacing == 2)
  }

  @Test func traitsCanBeListedAndAssumed() throws {
    let document = try SpecDocument(text: spec(section: "forEach: {pad: {width > 900: 3, default: 2}, default: 1}"))
    let written = WrittenSpec(document, options: SpecOptions())
    guard case .mapping(let root) = written.root, case .list(let sections) = root["sections"],
      case .mapping(let section) = sections[0]
    else { throw GalleyError("the spec has no section") }
    let contents = written.contents(ofSection: section, assuming: [.idiom(.pad): true])
    #expect(contents.traits == [.idiom(.pad), .compare(.width, .above, 900)])
    #expect(contents.sections.count == 2)
  }

  @Test(arguments: [
    ("interGroupSpacing: {compact: 1, regular: wide}", "'interGroupSpacing' takes a length"),
    ("interGroupSpacing: {compact: 1, regualr: 2}", "unknown condition 'regualr'; did you mean 'regular'?"),
    ("interGroupSpacing: {depth > 3: 1}", "unknown condition 'depth > 3'; compare width"),
    ("interGroupSpacing: {width >= 700: 1, width >= 1000: 2}", "'width >= 1000' never applies"),
    ("interGroupSpacing: {pad: 1, pad and dark: 2}", "'pad and dark' never applies"),
  ])
  func refuses(keys: String, message: String) { expectOne(messages(spec(section: keys)), message) }

  @Test func theEnvironmentCannotDependOnItself() {
    expectOne(messages("{device: {dark: ipad}, sections: []}"), "'device' cannot be adaptive")
  }
}
