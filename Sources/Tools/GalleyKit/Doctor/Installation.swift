/// The libraries and fonts that Galley finds on this machine, and the fonts that it does not.
package struct Installation: Sendable {
  /// A font that Galley takes from the machine.
  package struct SystemFont: Sendable {
    /// The text that it draws.
    package let purpose: String
    /// `nil` when it is not installed.
    package let path: String?
    /// The command that installs it.
    package let remedy: String
  }

  package let libraries: [(name: String, version: String)]
  package let folders: [String]
  /// Inter comes first.
  package let fonts: [SystemFont]
}

extension Galley {
  package var installation: Installation {
    let system = renderer.systemFonts
    func font(_ purpose: String, _ names: [String], apt: String, cask: String) -> Installation.SystemFont {
      #if os(macOS)
        let remedy = "brew install --cask \(cask)"
      #else
        let remedy = "apt install \(apt)"
      #endif
      return Installation.SystemFont(purpose: purpose, path: system.path(ofFirst: names), remedy: remedy)
    }
    let inter = SystemFonts.interNames(for: Font(size: 17))
    var fonts = [font("System font", inter, apt: "fonts-inter", cask: "font-inter")]
    for script in ["Arabic", "Hebrew", "Thai", "Devanagari", "CJK"] {
      let (names, package) = (
        SystemFonts.notoNames("Sans" + script), script == "CJK" ? "fonts-noto-cjk" : "fonts-noto-core"
      )
      fonts.append(font(script, names, apt: package, cask: "font-noto-sans-" + script.lowercased()))
    }
    fonts.append(font("Emoji", SystemFonts.emojiNames, apt: "fonts-noto-color-emoji", cask: "font-noto-color-emoji"))
    return Installation(libraries: Libraries.versions + ParserLibraries.versions, folders: system.folders, fonts: fonts)
  }

  /// The font files that a batch's screens are drawn with, from top to bottom, sorted. `report` gets each screen's
  /// problems, missing fonts and characters among them.
  package func fontFiles(of batch: SpecBatch, report: (BatchResult) -> Void) -> [String] {
    var paths: Set<String> = []
    run(entries(of: batch), of: batch) {
      paths.formUnion($0.files)
      report($0)
    } work: { _, screen in
      let solved = try solve(screen)
      let scene = try solved.scene(RenderOptions(full: true).scene)
      return (scene.fontFaces.map(\.path), solved.warnings.filter(\.isAboutFonts))
    }
    return paths.sorted()
  }
}

extension Diagnostic {
  fileprivate var isAboutFonts: Bool { [WarningRule.missingFont, .missingGlyph].contains { $0.rawValue == rule } }
}
