import GalleyRender

/// All that turns a scene into pixels. While it and the scene stay the same, so do the pixels.
package struct RendererBuild: Sendable {
  /// `Renderer.drawingVersion`, as a baseline states it.
  var version: String
  var libraries: [Property<String>]

  package static let current: RendererBuild = {
    // These two only pack and unpack pixels, without changing one.
    let libraries = Libraries.versions.filter { $0.name != "libdeflate" && $0.name != "libpng" }
    return RendererBuild(
      version: String(Renderer.drawingVersion), libraries: libraries.map { Property($0.name, $0.version) })
  }()
}
