import GalleyTestSupport
import Testing

@Suite struct DoctorTests {
  @Test func namesLibrariesAndFontFiles() throws {
    let run = try TemporaryFolder().galley("doctor")
    #expect(run.status == 0)
    for name in ["Cairo", "Pango", "HarfBuzz", "libdeflate", "libyaml", "yajl", "/Inter", "Color"] {
      #expect(run.output.contains(name), "\(name)")
    }
  }

  @Test func saysWhatIsMissingAndHowToGetIt() throws {
    let folder = try TemporaryFolder()
    let run = try folder.galley("doctor", environment: ["GALLEY_FONT_PATH": folder.root])
    #expect(run.status == 1)
    for part in ["System font     missing: ", "-inter", "looked for in \(folder.root)"] {
      #expect(run.output.contains(part), "\(part)")
    }
  }

  @Test func listsWhatASpecUsesOffScreenToo() throws {
    let spec = """
      font: Papyrus
      sections:
        - {cell: caption, masonry: {columns: 1}, items: [{title: a, height: 3000}, {title: שלום}]}
      """
    let run = try TemporaryFolder(["a.yaml": spec]).galley("doctor", "a.yaml")
    let used = run.output.split(separator: "Fonts that the specs use").dropFirst().joined()
    #expect(used.contains("NotoSansHebrew") && !used.contains("CJK") && !used.contains("Nothing is missing"))
    #expect(run.errors.contains("Papyrus"))
  }
}
