import GalleyLayout

/// Which views of a section stayed, came and went.
struct ViewMatching {
  /// A section's views, or a screen's bars.
  struct Side {
    var views: [PlacedView]
    var unlisted: [UnlistedViews]

    /// `corner` is the point of the screen that the views' frames count from, and `section` the index that their section
    /// has on the new screen.
    init(_ views: [ViewDescription], unlisted: [UnlistedViews] = [], corner: Point, section: Int? = nil) {
      let counts = Dictionary(views.map { ($0.family, 1) }, uniquingKeysWith: +)
      var parts: [ViewReference: [PartDescription]] = [:]
      self.views = views.map { view in
        let isAlone = counts[view.family] == 1
        // A section has one header or footer of a kind, and a badge for each of its cells.
        let place = ViewPlace(
          frame: view.screenFrame(from: corner), section: section, movesWithCells: view.family == .cell || !isAlone,
          isFixed: view.family.isBar)
        var view = view
        let model = ViewReference(section: section, family: view.family, index: view.styledLike ?? view.index)
        if view.styledLike == nil { parts[model] = view.parts }
        view.parts = parts[model] ?? []
        return PlacedView(view: view, outline: place, isAlone: isAlone)
      }
      self.unlisted = unlisted
    }

    /// How many views a family has, listed or not.
    func count(of family: ViewFamily) -> Int {
      unlisted.last { $0.family == family }?.indices.upperBound ?? views.count { $0.view.family == family }
    }

    /// A family's views up to its first unlisted one, and those after it that are on the screen.
    func views(of family: ViewFamily) -> (head: [PlacedView], rest: [PlacedView]) {
      let end = unlisted.first { $0.family == family }?.indices.lowerBound ?? Int.max
      let members = views.filter { $0.view.family == family }
      return (members.filter { $0.view.index < end }, members.filter { $0.view.index >= end })
    }
  }

  private(set) var kept: [ViewChange] = []
  private(set) var reordered: [ViewChange] = []
  private(set) var added: [PlacedView] = []
  private(set) var removed: [PlacedView] = []
  /// By how many views each long family grew where they are not listed.
  private(set) var unlistedGrowth: [(family: ViewFamily, count: Int)] = []

  init(old: Side, new: Side) {
    for family in (new.views + old.views).map(\.view.family).uniqued() {
      let (before, after) = (old.views(of: family), new.views(of: family))
      let alignment = Self.align(before.head, after.head)
      keep(alignment, before.head, after.head)
      keep(Self.align(before.rest, after.rest), before.rest, after.rest)

      // Past the last pair of a long family, a view that has no match may only have crossed the end of the list.
      let isLong = (old.unlisted + new.unlisted).contains { $0.family == family }
      let lastOld = isLong ? alignment.pairs.map(\.old).max() ?? -1 : Int.max
      let lastNew = isLong ? alignment.pairs.last?.new ?? -1 : Int.max
      let (gone, come) = (alignment.removed.filter { $0 < lastOld }, alignment.added.filter { $0 < lastNew })
      removed += gone.map { before.head[$0] }
      added += come.map { after.head[$0] }
      let growth = new.count(of: family) - old.count(of: family) - (come.count - gone.count)
      if growth != 0 { unlistedGrowth.append((family, growth)) }
    }
  }

  /// Whether cells came, went or changed places.
  var changesCells: Bool {
    let families = (added + removed + reordered.map(\.new)).map(\.view.family) + unlistedGrowth.map(\.family)
    return families.contains(.cell)
  }

  /// `values` without those that a header or a badge brought along as it came or went.
  func independent(_ values: [PropertyChange<ValueKey>]) -> [PropertyChange<ValueKey>] {
    let kinds = (added + removed).compactMap(\.view.family.name).uniqued()
    return values.filter { change in
      guard !change.isInBoth, case .piece(.view(let kind), _) = change.key else { return true }
      return !kinds.contains(kind)
    }
  }

  /// The new indices of the cells that changed places, and of those that have another cell before or after them now.
  var neighboursOfChangedCells: Set<Int> {
    func around(_ views: [PlacedView]) -> Set<Int> {
      Set(views.filter { $0.view.family == .cell }.flatMap { $0.view.index - 1...$0.view.index + 1 })
    }
    let (before, after) = (around(removed + reordered.map(\.old)), around(added + reordered.map(\.new)))
    return after.union(
      kept.filter { $0.old.view.family == .cell && before.contains($0.old.view.index) }.map(\.new.view.index))
  }

  private mutating func keep(_ alignment: Alignment, _ old: [PlacedView], _ new: [PlacedView]) {
    kept += alignment.pairs.map { ViewChange(old: old[$0.old], new: new[$0.new]) }
    reordered += alignment.reordered.map { ViewChange(old: old[$0.old], new: new[$0.new]) }
  }

  /// A view's identity is its id, else its content, else its place.
  private static func align(_ old: [PlacedView], _ new: [PlacedView]) -> Alignment {
    func identity(_ placed: PlacedView) -> [Property<ItemKey>] {
      placed.view.id.map { [Property(.setting(.id), $0)] } ?? placed.view.content
    }
    return Alignment(old: old.map(identity), new: new.map(identity)) { a, b in
      let (before, after) = (old[a].view, new[b].view)
      if before.id != nil || after.id != nil {
        return before.content == after.content && !before.content.isEmpty ? .likely : .distinct
      }
      return before.content.count(where: after.content.contains) * 2 > before.content.count ? .likely : .possible
    }
  }
}
