import GalleyLayout
import GalleyScene
import Testing

@testable import GalleySpec

@Suite struct ParameterTests {
  private let swapping = """
    parameters:
      phone: iphone-se
      way: ltr
      group: {height: 44, subitems: [{}]}
      list: null
    variants:
      rows: {group: null, list: {appearance: grouped}, way: rtl}
    device: $phone
    direction: $way
    sections: [{group: $group, list: $list}]
    """

  @Test func aVariantSwapsAGroupForAList() throws {
    #expect(try screen(swapping).sectionLayouts[0].group != nil)
    let rows = try screen(swapping, SpecOptions(variant: "rows"))
    #expect(rows.sectionLayouts[0].list?.appearance == .grouped)
    #expect(rows.environment.direction == .rtl && rows.environment.device == .iPhoneSE)
  }

  @Test func aSettingComesBeforeTheVariant() throws {
    let options = SpecOptions(
      variant: "rows", settings: ["way": "ltr", "list": "{appearance: sidebar}", "phone": "null"])
    let resolved = try SpecDocument(text: swapping).resolve(options)
    #expect(resolved.screen.environment == Environment() && resolved.variant == "rows")
    #expect(resolved.parameters == ["phone": "null", "way": "ltr", "group": "null", "list": "{appearance: sidebar}"])
  }

  @Test(arguments: ["#ff0000", "Note: a, b", "16:9", "$4.99"])
  func aPlainSettingIsOneText(value: String) throws {
    let text = spec(section: "items: [$title]", top: "parameters: {title: A}")
    #expect(try screen(text, SpecOptions(settings: ["title": value])).titles == [value])
  }

  @Test(arguments: [
    ("$4.99", "$4.99"), ("$$gap", "$gap"), ("$$$gap", "$8"), ("a $gap b$", "a 8 b$"), ("$gap-4", "8-4"),
    ("$card-width", "90"), ("$brand.name.", "Acme."), ("$twice", "8 + 8"), ("$gap.", "8."), ("<$none>", "<>"),
  ])
  func substitutesInText(text: String, expected: String) throws {
    let top = "parameters: {gap: 8, card-width: 90, brand: {name: Acme}, twice: $gap + $gap, none: null}"
    #expect(try screen(spec(section: "items: ['\(text)']", top: top)).titles == [expected])
  }

  @Test func aSumInAParameterStaysOneTerm() throws {
    let section = try section(
      "interGroupSpacing: 2 * $both, group: {width: 100% - $both, height: $third%, interItemSpacing: flexible($gap), subitems: [{}]}",
      top: "parameters: {gap: 8, both: $gap + $gap, third: 75/3}")
    #expect(section.interGroupSpacing == 32)
    #expect(
      section.group?.size
        == LayoutSize(width: .computed(.sum(points: -16, ofWidth: 1)), height: .fractionalHeight(0.25)))
    guard case .linear(_, _, _, .flexible(8)) = section.group?.group else { throw GalleyError("\(section)") }
  }

  private static let refusals: [(String, SpecOptions, String)] = [
    ("name: $colums", SpecOptions(), "3:7: error: unknown parameter '$colums'; did you mean '$columns'?"),
    ("name: a $box", SpecOptions(), "$box is a mapping, which cannot be part of a text"),
    ("name: $box.y", SpecOptions(), "$box has no 'y'"),
    (
      "variants: {dense: {colums: 3}}", SpecOptions(),
      "3:20: error: the variant 'dense' sets 'colums', which is not a parameter; did you mean 'columns'?"
    ),
    ("variants: {default: {columns: 3}}", SpecOptions(), "'default' is the spec as written"),
    ("variants: {dense: 3}", SpecOptions(), "a variant is a mapping"),
    ("variants: {dense: {}}", SpecOptions(variant: "dens"), "unknown variant 'dens'; did you mean 'dense'?"),
    (
      "", SpecOptions(settings: ["column": "3"]),
      "cannot set 'column', which is not a parameter; did you mean 'columns'?"
    ),
    ("", SpecOptions(settings: ["columns": "[1,"]), "cannot set 'columns' to '[1,': invalid YAML"),
    ("", SpecOptions(settings: ["columns": "$columns"]), "the parameters make a cycle: $columns → $columns"),
    ("", SpecOptions(settings: ["columns": "many"]), "1:23: error: 'columns' takes a whole number"),
  ]

  @Test(arguments: refusals) func refuses(line: String, options: SpecOptions, message: String) {
    let text = "parameters: {columns: 2, box: {x: 1}}\nsections: [{masonry: {columns: $columns}}]\n\(line)"
    expectOne(messages(text, options), message)
  }
}
