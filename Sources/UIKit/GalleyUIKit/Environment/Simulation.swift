import Foundation
import GalleyLayout

/// What `UIScreen.main`, `UIDevice.current` and their kin answer. It is task-local, so that tests for different
/// devices can run at the same time.
package struct Simulation: Sendable {
  /// Breaks text at a width, which may be infinite; `nil` if there are no fonts to do it with.
  package typealias LineBreaker = @Sendable (_ text: String, _ font: UIFont, _ maxWidth: Double) -> TextLines?

  package var environment: Environment
  package var breakLines: LineBreaker?
  /// What `performAsCurrent` lays over the environment's traits.
  var traitOverrides = UITraitOverrides()

  package init(_ environment: Environment, breakLines: LineBreaker? = nil) {
    (self.environment, self.breakLines) = (environment, breakLines)
  }

  private static let storage = TaskLocal(wrappedValue: Simulation(Environment()))

  static var current: Simulation { storage.get() }

  /// Runs `body` with this as the current simulation.
  package func run<Result>(_ body: () throws -> Result) rethrows -> Result {
    try Self.storage.withValue(self, operation: body)
  }
}
