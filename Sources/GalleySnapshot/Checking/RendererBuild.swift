import CDrawingSources
import GalleyRender

/// All that turns a scene into pixels. While it and the scene stay the same, so do the pixels.
package struct RendererBuild: Sendable {
  /// A digest of the source files of the drawing code, which are compiled in as data. It changes with any edit to
  /// them, and with nothing else: not the machine, the compiler or the kind of build.
  var code: String
  var libraries: [Property]

  package static let current: RendererBuild = {
    let sources = galley_drawing_sources()
    // A checkout's line ends are no part of the code.
    let text = UnsafeBufferPointer(start: sources.bytes, count: sources.count).filter { $0 != UInt8(ascii: "\r") }
    // These two only pack and unpack pixels, without changing one.
    let libraries = Libraries.versions.filter { $0.name != "libdeflate" && $0.name != "libpng" }
    return RendererBuild(code: Digest(text).description, libraries: libraries.map { Property($0.name, $0.version) })
  }()
}
