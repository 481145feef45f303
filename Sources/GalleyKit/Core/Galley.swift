@_exported import GalleyLayout
@_exported import GalleyRender
@_exported import GalleyScene
@_exported import GalleySpec

/// Joins the stages: solves screens, checks them and draws them.
public struct Galley: Sendable {
  /// The version of the library and the command.
  public static let version: String = "0.1.0"
}
