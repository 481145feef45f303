import GalleyLayout
import GalleyRender
import GalleyScene

/// The comparison of one screen with its baseline: first the descriptions, then, if they agree, the pixels.
struct Inspection {
  let screen: ScreenDescription
  private(set) var result: SnapshotResult
  /// Whether the baseline has a text file, sound or not.
  private(set) var hasText = false
  /// What the baseline keeps beside its text; `nil` if that is not known.
  private(set) var pictureKind: BaselinePicture?

  private let scene: Scene
  private let checker: SnapshotChecker
  private var baseline: Baseline?
  private var expected: (png: [UInt8], isAsRecorded: Bool)?
  /// Kept so that nothing is decoded, drawn or compared twice.
  private var expectedBitmap: Bitmap?
  private var actual: (scale: Double?, bitmap: Bitmap)?
  private var comparison: PixelComparison?

  private var name: SnapshotName { result.key }
  private var folder: BaselineFolder { checker.baselines }
  private var libraryChanges: [PropertyChange] {
    PropertyChange.between(baseline?.libraries ?? [], checker.build.libraries)
  }

  init(of screen: ScreenDescription, scene: Scene, named name: SnapshotName, by checker: SnapshotChecker) {
    (self.screen, self.scene, self.checker, result) = (screen, scene, checker, SnapshotResult(name, .passed))
  }

  mutating func run() throws {
    guard let baseline = try readText() else { return }
    let changes = libraryChanges
    result.findings = screen.findings(since: baseline.screen, librariesDiffer: !changes.isEmpty)
    if !result.findings.isEmpty { result.outcome = .changed }
    try readPicture(of: baseline)

    let isUnchanged =
      expected?.isAsRecorded == true && changes.isEmpty && baseline.picture?.renderer == checker.build.version
    if result.outcome == .passed, expected != nil, !isUnchanged || checker.comparesAllPixels { try comparePixels() }
    if !changes.isEmpty {
      let forgiven = result.comparedPixels ? ", so anti-aliasing at edges was forgiven" : ""
      result.notes.append(
        "the libraries differ from the recorded ones (\(changes.map(\.phrase).joined(separator: ", ")))\(forgiven)")
    }
  }

  /// The screen as a PNG for a baseline of `kind`. One that is scaled down to save room is also compressed harder.
  mutating func png(for kind: BaselinePicture) throws -> [UInt8] {
    try bitmap(scale: kind.scale).png(kind.scale ?? scene.scale < scene.scale ? .small : .fast)
  }

  /// The baseline's picture and the picture of its differences, if it has a sound one.
  mutating func expectedPane() throws -> (png: [UInt8], diff: [UInt8], size: Size)? {
    guard let png = expected?.png, let baseline, let comparison = try compared() else { return nil }
    return (png, comparison.png(), baseline.screen.size)
  }

  // MARK: Reading the baseline

  private mutating func readText() throws -> Baseline? {
    switch try folder.baseline(name) {
    case nil:
      fail(.missing, "there is no baseline \(folder.textPath(name))")
    case .failure(let damage):
      hasText = true
      fail(with: damage, in: folder.textPath(name))
    case .success(let baseline):
      (hasText, self.baseline, pictureKind) = (true, baseline, baseline.pictureKind)
    }
    return baseline
  }

  private mutating func readPicture(of baseline: Baseline) throws {
    guard let digest = baseline.picture?.digest else { return }
    if let picture = try folder.picture(name, recorded: digest) {
      expected = (picture.bytes, picture.isAsRecorded)
      if !picture.isAsRecorded { decodeExpected() }
    } else if folder.hasPictures {
      fail(
        result.outcome == .passed ? .missing : result.outcome,
        "the baseline's picture \(folder.picturePath(name)) is missing")
    } else {
      pictureKind = .textOnly
      result.notes.append("\(folder.path) holds no pictures, so the text alone was checked")
    }
  }

  private mutating func decodeExpected() {
    guard expectedBitmap == nil, let png = expected?.png else { return }
    do {
      expectedBitmap = try Bitmap(png: png)
    } catch {
      expected = nil
      fail(
        with: Damage(ofPicture: png, cause: (error as? GalleyError)?.diagnostics.first?.message),
        in: folder.picturePath(name))
    }
  }

  private mutating func fail(with damage: Damage, in path: String) {
    let place = path + (damage.line.map { ", at line \($0)," } ?? "")
    fail(.damaged, "the baseline \(place) \(damage.reason)", at: FilePosition(file: path, line: damage.line ?? 1))
  }

  private mutating func fail(_ outcome: SnapshotResult.Outcome, _ sentence: String, at position: FilePosition? = nil) {
    var finding = Finding(sentence)
    finding.position = position
    result.outcome = outcome
    result.findings.append(finding)
  }

  // MARK: Pixels

  private mutating func bitmap(scale: Double?) throws -> Bitmap {
    if let actual, actual.scale == scale { return actual.bitmap }
    let bitmap = try checker.renderer.bitmap(scene, scale: scale)
    actual = (scale, bitmap)
    return bitmap
  }

  private mutating func compared() throws -> PixelComparison? {
    decodeExpected()
    guard comparison == nil, let expectedBitmap else { return comparison }
    let options = DiffOptions(forgivesAntiAliasing: !libraryChanges.isEmpty)
    comparison = try PixelComparison(expectedBitmap, bitmap(scale: baseline?.picture?.scale), options: options)
    return comparison
  }

  private mutating func comparePixels() throws {
    guard let difference = try compared()?.difference else { return }
    result.comparedPixels = true
    guard !difference.isEqual else { return }
    let scale = baseline?.picture?.scale ?? scene.scale
    let frames = difference.patches.prefix(100).map(\.region).map {
      Rect(
        x: Double($0.x) / scale, y: Double($0.y) / scale, width: Double($0.width) / scale,
        height: Double($0.height) / scale
      )
      .insetBy(dx: -2, dy: -2)
    }
    result.outcome = .changed
    result.findings = [
      Finding("\(causeOfPixels); the scene is the same, but \(difference.summary)", before: frames, after: frames)
    ]
  }

  private var causeOfPixels: String {
    if expected?.isAsRecorded == false { return "\(folder.picturePath(name)) is not the picture that was recorded" }
    if !libraryChanges.isEmpty { return "the libraries draw differently, beyond anti-aliasing" }
    if baseline?.picture?.renderer != checker.build.version { return "this version of Galley draws differently" }
    return "this machine draws differently with the same versions"
  }
}

extension Damage {
  /// Why some bytes are no PNG. `cause` is the decoder's word for it.
  fileprivate init(ofPicture bytes: [UInt8], cause: String?) {
    let signature: [UInt8] = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]
    let end: [UInt8] = [0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82]
    let isPNG = !bytes.isEmpty && zip(bytes, signature).allSatisfy { $0 == $1 }
    let damage = isPNG ? (bytes.suffix(8).elementsEqual(end) ? nil : Damage.truncated) : Damage.inCheckout(bytes)
    self.init(reason: damage?.reason ?? "is damaged: \(cause ?? "it is not a PNG")")
  }
}

extension PictureDifference {
  /// `12 pixels in 2 regions differ, by up to 40 levels`.
  fileprivate var summary: String {
    guard first == second else {
      return "the picture is \(second.width) × \(second.height) pixels, not \(first.width) × \(first.height)"
    }
    return "\(changedPixels.counting("pixel")) in \(patches.count.counting("region")) "
      + "differ\(changedPixels == 1 ? "s" : ""), by up to \(largestDifference.counting("level"))"
  }
}
