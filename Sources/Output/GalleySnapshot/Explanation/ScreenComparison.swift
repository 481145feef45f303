import GalleyLayout
import GalleyScreen

extension ScreenDescription {
  /// How this screen differs from `old`, causes first, each with its consequences. Empty when it does not.
  ///
  /// With `librariesDiffer`, the box of a text may be out by less than half a device pixel, since another version of
  /// the text libraries measured it.
  package func findings(since old: ScreenDescription, librariesDiffer: Bool = false) -> [Finding] {
    guard self != old else { return [] }
    let precision = Precision(scale: scale, textTolerance: librariesDiffer ? 0.49 / scale : 0)
    return ScreenComparison(old: old, new: self, precision: precision).causes.map(\.finding)
  }
}

/// Finds the causes that belong to the whole screen, and gives them whatever no section's own causes explain.
private struct ScreenComparison {
  private let old, new: ScreenDescription
  private let precision: Precision
  private let values: [PropertyChange]
  private let fonts: String?

  init(old: ScreenDescription, new: ScreenDescription, precision: Precision) {
    (self.old, self.new, self.precision) = (old, new, precision)
    values = PropertyChange.between(old.values, new.values)
    fonts = FontComparison(old: old, new: new).phrase
  }

  var causes: [Cause] {
    let layers = compareLayers()
    let boundaryViews = compareViews(old.views, new.views, corners: (old.origin, new.origin), foldsDrawing: isSweeping)
    let boundary = boundaryViews.settled()
    var own: [Cause] = fonts.map { [Cause(change: $0)] } ?? []
    own += causes(among: boundaryViews.matching.independent(values), barsChanged: !layers.causes.isEmpty)
    own += layers.causes + boundary.causes.map { $0.about("layout") }

    // A boundary item that changed size by itself has moved the sections.
    var followers = boundary.unexplained
    if !followers.resized.isEmpty, !own.contains(where: \.canMoveViews) {
      own.append(Cause(subject: "layout", consequences: followers))
      followers = Consequences()
    }
    let owner = own.firstIndex(where: \.canMoveViews)
    var sections = SectionsComparison(
      old: old, new: new, precision: precision, isSweeping: isSweeping, isMovedByScreen: owner != nil)
    // The layout's footer follows the last section.
    if let index = sections.causes.lastIndex(where: \.canMoveViews) {
      sections.causes[index].consequences.add(followers)
      followers = Consequences()
    }

    var unexplained =
      sections.unexplained + [
        Cause(subject: "layout", consequences: followers), Cause(consequences: layers.unexplained), contentMove,
      ]
    unexplained.removeAll(where: \.consequences.isEmpty)
    if let owner {
      for orphan in unexplained { own[owner].consequences.add(orphan.consequences) }
      unexplained = []
    }
    let all = own + sections.causes + unexplained
    return all.isEmpty ? lastResort : all
  }

  /// Whether something changed that can move or restyle anything.
  private var isSweeping: Bool {
    fonts != nil || old.scale != new.scale || values.contains { ScreenValue.sweeping.contains($0.name) }
  }

  /// Whether the picture shows the whole length, and has changed size because the content did.
  private var growsWithContent: Bool {
    new.values[ScreenValue.fullLength] == "yes" && old.contentSize != new.contentSize
  }

  private func changes(_ names: String...) -> Bool { values.contains { $0.isInBoth && names.contains($0.name) } }

  private func causes(among values: [PropertyChange], barsChanged: Bool) -> [Cause] {
    var told = values.filter { $0.isInBoth || (old.drawing != new.drawing && !barsChanged) }
    // These two mostly follow from other changes.
    if barsChanged || isSweeping || changes(ScreenValue.largeTitle) {
      told.removeAll { $0.name == ScreenValue.safeArea }
    }
    if changes(ScreenValue.appearance) { told.removeAll { $0.name == ScreenValue.background } }
    var phrases = PropertyChange.phrases(told)
    if old.size != new.size, !changes(ScreenValue.device, ScreenValue.fullLength), !growsWithContent {
      phrases.append("screen size \(old.size.spelling) → \(new.size.spelling)")
    }
    if old.scale != new.scale { phrases.append("screen scale \(old.scale.text()) → \(new.scale.text())") }
    guard !phrases.isEmpty else { return [] }
    let onlyPaints = phrases.count == 1 && [ScreenValue.background, ScreenValue.selectedTab].contains(told.first?.name)
    return [Cause(change: phrases.joined(separator: ", "), canMoveViews: !onlyPaints)]
  }

  private func compareLayers() -> (causes: [Cause], unexplained: Consequences) {
    // Bars fold away as the screen scrolls, and take their colour from the background.
    let follows = changes(ScreenValue.scroll, ScreenValue.background, ScreenValue.largeTitle, ScreenValue.selectedTab)
    let layers = compareViews(
      old.layers, new.layers, corners: (.zero, .zero), foldsDrawing: isSweeping || follows || growsWithContent)
    var causes = layers.causes
    if isSweeping { return ([], layers.consequences) }
    for index in causes.indices { causes[index].canMoveViews = changes(ScreenValue.safeArea) }
    return (causes, Consequences())
  }

  private func compareViews(
    _ before: [ViewDescription], _ after: [ViewDescription], corners: (old: Point, new: Point), foldsDrawing: Bool
  ) -> SectionComparison {
    SectionComparison(
      old: ViewMatching.Side(before, corner: corners.old, on: old),
      new: ViewMatching.Side(after, corner: corners.new, on: new), precision: precision,
      drawing: foldsDrawing ? .follows : .counts)
  }

  private var contentMove: Cause {
    let delta = precision.delta(from: old.origin, to: new.origin)
    return Cause(consequences: Consequences(carried: delta == .zero ? [] : [("the content", delta)]))
  }

  /// For a scene that changed in a way that nothing else accounts for.
  private var lastResort: [Cause] {
    if old.contentSize != new.contentSize {
      return [Cause(change: "content size \(old.contentSize.spelling) → \(new.contentSize.spelling)")]
    }
    guard old.drawing != new.drawing else { return [] }
    return [Cause(change: "the same views are drawn in another order, with another clip, or less than a pixel apart")]
  }
}
