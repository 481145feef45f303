/// Tells whether the same text is now set in other font files.
struct FontComparison {
  var old, new: ScreenDescription

  /// `different fonts: Inter → SF Pro`; `nil` if the fonts are the same, or differ only as the text does.
  var phrase: String? {
    guard old.fonts != new.fonts else { return nil }
    // Not every text is listed, so the items must be the same too.
    let isSameText = texts(of: old) == texts(of: new) && items(of: old) == items(of: new)
    var changes: [String] = []
    for request in new.fonts.map(\.request).uniqued() {
      let (before, after) = (old.fonts.filter { $0.request == request }, new.fonts.filter { $0.request == request })
      let gone = before.filter { use in !after.contains { $0.digest == use.digest } }
      let come = after.filter { use in !before.contains { $0.digest == use.digest } }
      let (lost, gained) = (families(gone), families(come))
      if !gone.isEmpty, lost == gained {
        changes.append("\(lost) is another file")
      } else if !gone.isEmpty, !come.isEmpty, isSameText || gone.count == before.count && isSameRequest(request) {
        changes.append("\(lost) → \(gained)")
      } else if isSameText, !before.isEmpty {
        changes += gone.isEmpty ? [] : ["\(lost) is no longer used"]
        changes += come.isEmpty ? [] : ["\(gained) is now used"]
      }
    }
    return changes.isEmpty ? nil : "different fonts: \(Wording.list(changes.uniqued()))"
  }

  /// Whether one text at least asks for this family and weight on both screens.
  private func isSameRequest(_ request: String) -> Bool {
    texts(of: old).intersection(texts(of: new)).contains { text in
      var parts = text.key.split(separator: "/")
      if parts.count > 1 { parts.remove(at: 1) }
      return parts.joined(separator: "/") == request
    }
  }

  private func families(_ uses: [FontUse]) -> String { Wording.list(uses.map(\.family).uniqued()) }

  private func items(of screen: ScreenDescription) -> [[Property<ItemKey>]] {
    screen.sections.flatMap(\.views).map(\.content)
  }

  /// Each text that is drawn, under its font.
  private func texts(of screen: ScreenDescription) -> Set<Property<String>> {
    let parts = (screen.bars + screen.views + screen.sections.flatMap(\.views)).flatMap(\.parts)
    return Set(
      parts.filter { $0.kind == .text }.map {
        Property($0.attributes[key: .font] ?? "", $0.attributes[key: .text] ?? "")
      })
  }
}
