/// A spec that has been read, from which screens can be made for any variant and device.
public struct Spec: Sendable {
  package let document: SpecDocument

  /// Reads a YAML or JSON file. It may name files outside its project only with `allowOutside`.
  public init(path: String, allowOutside: Bool = false) throws {
    document = try SpecDocument(path: path, allowOutside: allowOutside)
  }

  /// Reads a spec from text, as though it were the file at `path`, from which its own paths count.
  public init(text: String, path: String = "spec.yaml") throws { document = try SpecDocument(text: text, path: path) }

  /// The names of its variants, `default` first.
  public var variants: [String] { document.variantNames }

  /// The screen that the spec describes. Throws a `GalleyError` with every problem that it has.
  public func screen(_ options: SpecOptions = SpecOptions()) throws -> Screen { try document.screen(options) }

  /// What is doubtful in the spec's text. `Galley.check` adds what is doubtful in the screen.
  public func warnings(_ options: SpecOptions = SpecOptions()) throws -> [Diagnostic] {
    try document.resolve(options).warnings
  }
}
