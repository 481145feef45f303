import GalleyLayout

extension ScreenDescription {
  /// The description without the inputs that made it: layout values, items and ids. They are kept to name the cause of
  /// a change that shows, and a change to them alone is no change.
  ///
  /// Format 1 holds too little of what shows to do without them, so there only an app's stored properties go.
  var withoutInputs: ScreenDescription {
    var screen = self
    guard format > 1 else {
      screen.values.removeAll { if case .property = $0.key { true } else { false } }
      return screen
    }
    screen.values = []
    for index in sections.indices {
      screen.sections[index].id = nil
      screen.sections[index].values = []
    }
    screen.changeViews { view in
      view.id = nil
      view.content = []
      view.dotsFollow = []
    }
    return screen
  }

  /// The frames and the digests alone, which are the same under any version of the text libraries.
  var framesAndDigests: ScreenDescription {
    func withoutParts(_ scrolling: ScrollDescription?) -> ScrollDescription? {
      guard var scrolling else { return nil }
      for index in scrolling.looks.indices { scrolling.looks[index].parts = [] }
      return scrolling
    }
    var screen = withoutInputs
    screen.fonts = []
    screen.scrolling = withoutParts(scrolling)
    for index in sections.indices { screen.sections[index].scrolling = withoutParts(sections[index].scrolling) }
    screen.changeViews { view in
      view.parts = []
      if view.family.isBar { view.frame = .zero }
    }
    return screen
  }

  private mutating func changeViews(_ change: (inout ViewDescription) -> Void) {
    for index in bars.indices { change(&bars[index]) }
    for index in views.indices { change(&views[index]) }
    for section in sections.indices {
      for index in sections[section].views.indices { change(&sections[section].views[index]) }
    }
  }
}
