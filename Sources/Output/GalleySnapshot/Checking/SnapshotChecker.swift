import GalleyLayout
import GalleyRender
import GalleyScene
import GalleyScreen
import GalleySupport

/// Checks screens against one folder of baselines, and records them as far as its mode allows.
package struct SnapshotChecker: Sendable {
  package var renderer: Renderer
  package var baselines: BaselineFolder
  package var results: ResultFolder
  package var mode = RecordMode.never
  /// What is recorded beside the text. For `nil` a baseline keeps what it has.
  package var picture: BaselinePicture?
  /// Whether a new baseline with no `picture` takes after the others in its folder.
  package var followsFolder = true
  /// Draws and compares pixels even where nothing that they depend on has changed.
  package var comparesAllPixels = false
  /// Takes the whole scrollable length.
  package var isFull = false
  /// Sees each screen before it is checked, and may refuse it.
  package var admit: @Sendable (SnapshotName, ScreenDescription) throws -> Void = { _, _ in }
  package var build = RendererBuild.current

  package init(renderer: Renderer, baselines: BaselineFolder, results: ResultFolder) {
    (self.renderer, self.baselines, self.results) = (renderer, baselines, results)
  }

  package func check(_ solved: any SolvedScreen, named name: SnapshotName) throws -> SnapshotResult {
    let scene = try solved.scene(SceneOptions(full: isFull))
    let screen = try ScreenDescription(solved, scene: scene, isFull: isFull, renderer: renderer)
    try admit(name, screen)
    var inspection = Inspection(of: screen, scene: scene, named: name, by: self)
    try inspection.run()
    var result = inspection.result
    result.position = solved.position
    for index in result.findings.indices {
      guard let section = solved.section(result.findings[index].section) else { continue }
      result.findings[index].position = section.position
    }

    let kind = picture?.normalized ?? inspection.pictureKind ?? (followsFolder ? baselines.usualPicture : .full)
    let records =
      switch mode {
      case .all: true
      case .failed: result.outcome != .passed || kind != inspection.pictureKind
      case .missing: result.outcome == .missing && !inspection.hasText
      case .never: false
      }
    guard records || result.outcome != .passed else {
      if mode != .never { try baselines.tidy(name) }
      try results.clear(name)
      return result
    }
    // A picture that cannot be read must not reach a baseline, even from off the screen.
    try solved.validateContent()
    if records {
      let png = kind == .textOnly ? nil : try inspection.png(for: kind)
      try baselines.write(name, text: text(of: screen, kind: kind, png: png), picture: png)
      try results.clear(name)
      result.isRecorded = true
    } else {
      result.panes = try leaveFiles(of: &inspection, kind: kind)
    }
    return result
  }

  private func text(of screen: ScreenDescription, kind: BaselinePicture, png: [UInt8]?) -> [UInt8] {
    let picture = png.map {
      Baseline.Picture(digest: Digest($0).description, scale: kind.scale, renderer: build.version)
    }
    return Array(Baseline(screen: screen, libraries: build.libraries, picture: picture).text.utf8)
  }

  private func leaveFiles(of inspection: inout Inspection, kind: BaselinePicture) throws -> [SnapshotResult.Pane] {
    let (name, screen) = (inspection.result.key, inspection.screen)
    var files: [ResultFolder.File: [UInt8]] = [:]
    var sizes: [ResultFolder.File: Size] = [.actual: screen.size]
    if let expected = try inspection.expectedPane() {
      (files[.expected], files[.diff]) = (expected.png, expected.diff)
      sizes[.expected] = expected.size
      sizes[.diff] = Size(
        width: max(expected.size.width, screen.size.width), height: max(expected.size.height, screen.size.height))
    }
    let png = try inspection.png(for: kind)
    files[.actual] = png
    files[.text] = text(of: screen, kind: kind, png: kind == .textOnly ? nil : png)
    try results.write(files, of: name)
    return ResultFolder.File.allCases.compactMap { file in
      sizes[file].map { SnapshotResult.Pane(file: file, path: results.path(file, of: name), size: $0) }
    }
  }
}

extension BaselinePicture {
  /// `nil` for the device's own.
  var scale: Double? {
    guard case .scale(let scale) = self else { return nil }
    return scale
  }

  /// With its scale as a baseline's text states it.
  fileprivate var normalized: BaselinePicture { scale.map { .scale($0.rounded(places: 4)) } ?? self }
}
