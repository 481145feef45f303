/// What one spec may ask of any command.
enum ScreenLimits {
  static let screens = 10_000
  /// The items of all of a spec's screens together, counted by `Workload.total`.
  static let workload = 20_000_000
  /// So few screens are bounded well enough by the limits on each, and are not read just to be counted.
  fileprivate static let uncounted = 4
}

extension SpecDocument {
  /// The screens of each design, which is a variant with its parameters, in the settings that `settings` gives for it.
  ///
  /// Every command that takes several screens of a spec gets them here, so all have the same limits. Too much work is
  /// refused before any of it starts.
  func screens(of designs: [SpecOptions], in settings: (SpecOptions) -> SettingLists) throws -> [[SpecOptions]] {
    var lists: [SettingLists] = []
    var count = 0
    for design in designs {
      let own = settings(design)
      lists.append(own)
      count += own.count
      try check(screenCount: count)
    }
    if count > ScreenLimits.uncounted { try checkWorkload(of: designs, in: lists) }
    return zip(designs, lists).map { $1.combinations(of: $0) }
  }

  func check(screenCount: Int) throws {
    guard screenCount > ScreenLimits.screens else { return }
    throw GalleyError(
      "it has more than the limit of \(ScreenLimits.screens) screens; name fewer variants, values, devices or settings",
      at: FilePosition(file: path))
  }

  private func checkWorkload(of designs: [SpecOptions], in lists: [SettingLists]) throws {
    var workload = 0
    for (design, settings) in zip(designs, lists) {
      // A design that cannot be read says why when its turn comes.
      guard let screen = try? screen(design) else { continue }
      workload += Workload(of: screen).total * settings.count
      guard workload > ScreenLimits.workload else { continue }
      throw GalleyError(
        "its screens together hold more than the limit of \(ScreenLimits.workload) items, where a listed item counts "
          + "as 10 or more; use fewer items, variants, devices or settings",
        at: FilePosition(file: path))
    }
  }
}
