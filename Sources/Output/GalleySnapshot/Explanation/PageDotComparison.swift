import GalleyLayout

/// The views whose page dots follow another scrolling than they did.
struct PageDotComparison {
  private(set) var changes: [(views: [ViewReference], cause: Cause)] = []

  init(old: ScreenDescription, new: ScreenDescription) {
    // Carousels are known by their indices.
    guard old.sections.map(\.id) == new.sections.map(\.id) else { return }
    func names(_ scrollings: [Int?]) -> String {
      Wording.list(scrollings.map { $0.map(new.sectionName) ?? "the screen" })
    }
    for section in [nil] + new.sections.indices.map(Optional.some) {
      let siblings = new.views(inSection: section)
      var switched: [(view: ViewReference, mention: Mention, phrase: String)] = []
      for view in siblings where !view.dotsFollow.isEmpty {
        let reference = ViewReference(section: section, family: view.family, index: view.index)
        guard let earlier = old[reference]?.dotsFollow, !earlier.isEmpty, earlier != view.dotsFollow else { continue }
        let phrase = "follow \(names(view.dotsFollow)) instead of \(names(earlier))"
        switched.append((reference, PlacedView(view, among: siblings).mention, phrase))
      }
      for (phrase, members) in switched.grouped(by: \.phrase) {
        let views = Wording.list(Mention.phrases(members.map(\.mention)))
        let cause = Cause(change: "the page dots in \(views) \(phrase)", canMoveViews: false)
        changes.append((members.map(\.view), cause.about(section.map(new.sectionName) ?? "layout", at: section)))
      }
    }
  }
}
