import GalleyLayout
import GalleyScene
import GalleyScreen

/// All that a sheet needs of one screen. Screens become exhibits on many threads, and meet on one.
package struct Exhibit: Sendable {
  let specimen: Specimen
  let scene: Scene
  let cornerRadius: Double?
  let figures: [Figure]
  let sectionNames: [String]
  /// The values that shaped the layout, named with their sections: `feed columns`.
  let values: [LayoutValue]
  package let warnings: [Diagnostic]

  package init(_ specimen: Specimen, solved: SolvedScreen, options: SceneOptions) throws {
    self.specimen = specimen
    scene = try solved.scene(options)
    cornerRadius = options.bezel ? nil : specimen.screen.environment.device.cornerRadius
    figures = try solved.figures()
    sectionNames = solved.solution.sections.indices.map(solved.sectionName)
    var values = solved.solution.values + [LayoutValue("scroll", solved.offsets.screen.text())]
    for (index, section) in solved.solution.sections.enumerated() {
      let own: [LayoutValue] = [
        LayoutValue("items", String(specimen.screen.sections[index].items.count)),
        LayoutValue("scroll", (solved.offsets.sections[index] ?? 0).text()),
      ]
      values += (section.values + own).map { LayoutValue("\(solved.sectionName(index)) \($0.name)", $0.value) }
    }
    self.values = values
    warnings = specimen.warnings + solved.warnings
  }

  var environment: Environment { specimen.screen.environment }
}
