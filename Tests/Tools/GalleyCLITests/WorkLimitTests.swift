import GalleyTestSupport
import Testing

@Suite struct WorkLimitTests {
  @Test(arguments: [
    ["render", "-o", "a.png"], ["check"], ["review", "-o", "page"], ["film", "--animate", "-o", "a.png"],
  ])
  func everyCommandRefusesAHeapOfWideShadows(arguments: [String]) throws {
    let spec = """
      device: {width: 600, height: 600, scale: 3}
      cells: {c: {fill: white, shadow: {radius: 100}}}
      sections: [{items: 3000, cell: c, flow: {itemSize: [12, 12], minimumLineSpacing: 0, minimumInteritemSpacing: 0}}]
      """
    let folder = try TemporaryFolder(["a.yaml": spec])
    let run = try folder.galley(arguments + ["a.yaml"])
    #expect(run.status == 2 && run.errors.contains("a.yaml:3:") && run.errors.contains("for shadows"), "\(run)")
    #expect(folder.files() == ["a.yaml"])
  }
}
