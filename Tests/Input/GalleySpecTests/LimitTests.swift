import Foundation
import GalleyLayout
import GalleyTestSupport
import Testing

@testable import GalleySpec

@Suite struct LimitTests {
  /// A line for each step from 1, which is given its number and the one before.
  private static func chain(_ count: Int, _ line: (Int, Int) -> String) -> String {
    (1...count).map { line($0, $0 - 1) }.joined(separator: "\n")
  }

  private static func repeated(_ text: String, _ count: Int) -> String {
    Array(repeating: text, count: count).joined(separator: ", ")
  }

  private static let excesses: [(String, String)] = [
    ("a: " + String(repeating: "[", count: 100_000), "100 levels of nesting"),
    ("a0: &a0 [x]\n" + chain(200) { "a\($0): &a\($0) [*a\($1)]" }, "100 levels of nesting"),
    (
      "a0: &a0 x\n" + chain(30) { "a\($0): &a\($0) [\(repeated("*a\($1)", 9))]" },
      "aliases expanded, the file has more than 1,500,000"
    ),
    ("a: &a [*a]", "makes a cycle"), ("name: " + String(repeating: "x", count: 100_001), "100,000 bytes"),
    ("parameters:\n  p0: x\n" + chain(30) { "  p\($0): [\(repeated("$p\($1)", 9))]" }, "more than 1,500,000 values"),
    ("parameters:\n  p0: xx\n" + chain(40) { "  p\($0): $p\($1)$p\($1)" }, "100,000 bytes in one text"),
    ("name: $p500\nparameters:\n  p0: x\n" + chain(500) { "  p\($0): $p\($1)" }, "100 levels of nesting"),
    (
      "parameters:\n" + chain(40) { number, _ in "  p\(number): {dark: a, light: b}" } + "\nname: "
        + (1...40).map { "$p\($0)" }.joined(), "more than 1,000 branches"
    ),
    ("variants:\n" + chain(1001) { number, _ in "  v\(number): {}" }, "1,000 variants"),
    ("sections: []\ncells:\n  d0: spacer\n" + chain(20) { "  d\($0): {vstack: [d\($1), d\($1)]}" }, "1,000 parts"),
    ("sections: []\ncells:\n  d300: spacer\n" + chain(300) { "  d\($1): {use: d\($0)}" }, "100 levels of nesting"),
    (spec(section: "items: 1000001"), "a count up to 1,000,000"), (spec(section: "items: 1e30"), "a count up to"),
    (spec(section: "items: 1000000, forEach: 2"), "1,000,000 items"),
    (spec(section: "items: [\(repeated("a", 100))], forEach: 5000"), "250,000 listed items"),
    ("sections: [\(repeated("{forEach: 30000, list: plain}", 2))]", "50,000 sections"),
  ]

  @Test(arguments: excesses.indices) func refuses(index: Int) {
    expectOne(messages(Self.excesses[index].0), Self.excesses[index].1)
  }

  @Test func refusesALargeFileUnread() throws {
    let folder = try TemporaryFolder(["spec.yaml": ""])
    #expect(truncate(folder.path("spec.yaml"), 1 << 32) == 0)
    expectOne(messages { try folder.resolve() }, "more than 32,000,000 bytes")
  }

  @Test func refusesTooManyIncludes() throws {
    let folder = try TemporaryFolder(["spec.yaml": "sections: []\ninclude: 0.yaml"])
    for number in 0...101 { try folder.write("include: \(number + 1).yaml", to: "\(number).yaml") }
    expectOne(messages { try folder.resolve() }, "more than 100 includes")
  }

  @Test func stopsAfterManyErrors() {
    let found = messages(Self.chain(500) { number, _ in "wrong\(number): 1" })
    #expect(found.count == 201 && found.last?.hasSuffix("stopped after 200 errors") == true)
  }

  @Test func theManualStatesEachLimit() throws {
    let page = try Checkout.read("docs/limits.md")
    let limits = [
      SpecLimits.textBytes, SpecLimits.nesting, SpecLimits.values, SpecLimits.columns, SpecLimits.includes,
      SpecLimits.parameters, SpecLimits.variants, SpecLimits.devices, SpecLimits.sections, SpecLimits.items,
      SpecLimits.listedItems, SpecLimits.designs, SpecLimits.designParts, SpecLimits.fonts, SpecLimits.length,
      SpecLimits.formulaLength, SpecLimits.problems, SpecLimits.fileBytes, SpecLimits.branches, LayoutLimits.nesting,
      LayoutLimits.columns, LayoutLimits.elements,
    ]
    #expect(limits.map(\.grouped).filter { !page.contains("| \($0) |") } == [])
  }
}
