import GalleyExport

extension Galley {
  /// A spec's layout as UIKit source, for every device and, unless `options` names one, every variant.
  ///
  /// - Parameters:
  ///   - spec: The spec. Its layout must be one that UIKit would accept.
  ///   - options: The parameters' defaults, and the device and settings of the test.
  ///   - typeName: The name of the type that makes the layout; made from the spec's name when `nil`.
  ///   - withTest: Adds an XCTest case that holds a real collection view to Galley's frames.
  /// - Returns: The text of one Swift file.
  /// - Throws: A `GalleyError` with the spec's problems.
  public func export(
    _ spec: Spec, options: SpecOptions = SpecOptions(), typeName: String? = nil, withTest: Bool = false
  ) throws -> String {
    let export = try SwiftExport(spec.document, options: options, typeName: typeName)
    _ = try solve(export.spec.screen)
    return withTest ? try export.sourceWithTest(solve: solve) : export.source
  }
}
