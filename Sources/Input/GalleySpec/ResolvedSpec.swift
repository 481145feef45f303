import GalleyLayout
import GalleyScene
import GalleyScreen

/// A spec read for one variant and one environment.
package struct ResolvedSpec: Sendable {
  package var screen: Screen
  /// The variant's name, as the spec spells it.
  package var variant: String
  /// What reading found doubtful, less the rules that the spec switches off.
  package var warnings: [Diagnostic]

  /// What the spec's adaptive values ask about, in the order met and in every branch.
  package var traits: [Trait]
  var parameterNodes: [String: SpecNode]
  /// The insets and spacings that are fractions of the window, in the order met.
  package var windowLengths: [Length]

  /// Every parameter's value for this screen, as one line of YAML.
  package var parameters: [String: String] {
    parameterNodes.mapValues { AdaptiveValue.settle($0, in: screen.environment).description }
  }

  /// The parameters, in the order written.
  package var parameterNames: [String] {
    parameterNodes.map { ($1.position.line, $1.position.column, $0) }.sorted(by: <).map(\.2)
  }

  package func isAdaptive(_ parameter: String) -> Bool { parameterNodes[parameter].flatMap(AdaptiveValue.init) != nil }

  package func flag(_ parameter: String) -> Bool? { parameterNodes[parameter]?.flag }

  package func number(_ parameter: String, assuming traits: [Trait: Bool] = [:]) -> Double? {
    parameterNodes[parameter]?.number(assuming: traits)
  }
}

/// What a spec lists for its snapshots and its review page. An empty list leaves the spec's own value.
package struct SnapshotMatrix: Hashable, Sendable {
  package var devices: [Device] = []
  package var appearances: [Appearance] = []
  package var textSizes: [TextSize] = []
  package var directions: [LayoutDirection] = []
  /// Whether snapshots show the whole scrollable length.
  package var isFull = false
}

extension SpecNode {
  fileprivate var flag: Bool? { text.flatMap { Bool($0.lowercased()) } }

  /// The value if it is a plain number, after following the branches that `traits` choose.
  fileprivate func number(assuming traits: [Trait: Bool] = [:]) -> Double? {
    guard let adaptive = AdaptiveValue(self) else {
      return text.flatMap(Double.init).flatMap { abs($0) < 1e9 ? $0 : nil }
    }
    return adaptive.index { traits[$0] == true }.flatMap { adaptive.branches[$0].entry.value.number(assuming: traits) }
  }
}
