import GalleyLayout
import GalleyScene
import GalleyScreen

/// A screen under review, with what tells it from the others.
package struct LabelledScreen: Sendable {
  package var screen: Screen
  /// The spec's path; empty for a screen that was made in code.
  package var spec: String
  /// The variant's name, or the label of a screen that was made in code.
  package var variant: String
  /// Each parameter's value as one line of YAML.
  package var parameters: [String: String]
  /// What reading the spec found doubtful.
  package var warnings: [Diagnostic]

  package init(
    _ screen: Screen, spec: String = "", variant: String, parameters: [String: String] = [:],
    warnings: [Diagnostic] = []
  ) {
    (self.screen, self.spec, self.variant) = (screen, spec, variant)
    (self.parameters, self.warnings) = (parameters, warnings)
  }

  /// Whether the two differ at most in their environments.
  package func isSameDesign(as other: LabelledScreen) -> Bool { spec == other.spec && variant == other.variant }
}
