/// One solved section. Along the scrolling axis come its padding, header, inset, cells, inset and footer.
struct PlacedSection {
  let index: Int
  let name: String
  let itemCount: Int
  /// The section with the insets and boundary items that it really has: a list adds the system's.
  let definition: LayoutSection
  let axis: Axis
  let reference: InsetsReference
  /// The view less the reference's insets.
  let container: Rect
  /// The room before the header.
  let padding: Double
  let cells: (any Arrangement)?
  let boundary: Boundary
  let track: CarouselTrack?
  /// Where the section starts in the content.
  var start = 0.0

  var insets: EdgeInsets { definition.contentInsets }
  var length: Double { max(0, padding + boundary.length) }
  var frame: Rect { Rect(along: Span(start: start, length: length), across: container[axis.other], axis) }
  /// Where the part inside the boundary items starts.
  var innerStart: Double { start + padding + boundary.before }
  var cellOrigin: Point {
    Point(along: innerStart + insets.start(axis), across: container[axis.other].start + insets.start(axis.other), axis)
  }

  /// How far anything of the section reaches along the scrolling axis.
  var extent: Span {
    var extent = frame[axis]
    if let cells { extent = extent.union(cells.bounds.moved(by: cellOrigin)[axis]) }
    for view in boundary.views { extent = extent.union(view.element.frame[axis].moved(by: innerStart)) }
    for item in definition.decorationItems { extent = extent.union(frame.frame(inside: item.contentInsets)[axis]) }
    return extent
  }

  init(_ section: LayoutSection, reference inherited: InsetsReference, in context: SolverContext) throws {
    index = context.section ?? 0
    (name, itemCount, axis) = (context.content.sectionName(index), context.itemCount, context.axis)
    reference = section.reference(inheriting: inherited, scrolling: axis)
    container = context.viewport.container(for: reference, scrolling: axis)

    let list = section.list.map { ListSection($0, in: section, context: context) }
    definition = list?.definition ?? section.withoutEmptyFlowViews(along: axis)
    cells = try definition.arrange(in: container, list: list, context: context)

    let takesRoom = cells != nil || !definition.boundaryItems.isEmpty || definition.isFlow
    let inner = takesRoom ? max(0, (cells?.size[axis] ?? 0) + definition.contentInsets.total(axis)) : 0
    padding = takesRoom ? list?.padding ?? 0 : 0
    boundary = try Boundary(
      definition.boundaryItems, around: inner, in: definition.boundaryContainer(within: container, context: context),
      lists: list?.ownViews ?? [:], context: context)
    track = try CarouselTrack(definition, cells: cells, container: container, context: context)
    if takesRoom { warnOfGuesses(in: context) }
    warnOfCoveredCells(in: context)
  }

  /// A view at the side of a section pushes no cell aside, though it looks as if it should.
  private func warnOfCoveredCells(in context: SolverContext) {
    guard let bounds = cells?.bounds.moved(by: cellOrigin)[axis.other] else { return }
    for (item, view) in zip(definition.boundaryItems, boundary.views) {
      let own = view.element.frame[axis.other]
      guard view.side == .middle, item.extendsBoundary, item.alignment != .none,
        min(own.end, bounds.end) - max(own.start, bounds.start) > 1
      else { continue }
      context.warn(
        .overlappingCells,
        "the \(item.kind) lies over the cells, since \(item.alignment.rawValue) takes no room in a \(axis.rawValue) "
          + "layout; align it \(axis == .vertical ? "top" : "leading"), or make room with the section's contentInsets and "
          + "supplementariesFollowContentInsets: false",
        at: item.position)
    }
  }

  private func warnOfGuesses(in context: SolverContext) {
    if axis == .vertical, reference == .layoutMargins || reference == .readableContent {
      let readable =
        reference == .readableContent ? ", and a readable width of \(context.viewport.readableWidth.text())" : ""
      context.warn(
        .guess,
        "\(reference.rawValue) leaves a container \(container.width.text()) wide, which is a guess: it takes a root "
          + "view's margins of \(context.environment.layoutMargin.text())\(readable); contentInsets are exact")
    }
    let own = definition.supplementaryContentInsetsReference
    guard own != .automatic, !definition.boundaryItems.isEmpty, !definition.isFlow else { return }
    let guessed = context.viewport.container(for: own, scrolling: axis)
    guard guessed != container.inset(by: insets.only(axis.other)) else { return }
    context.warn(
      .guess,
      "supplementaryContentInsetsReference is taken to ignore the section's insets and leave "
        + "\(guessed.size[axis.other].text()), which is a guess; supplementariesFollowContentInsets is exact")
  }
}

extension LayoutSection {
  var list: ListConfiguration? { if case .list(let list) = body { list } else { nil } }
  package var isFlow: Bool { if case .flow = body { true } else { false } }
  var isCarousel: Bool { if case .group = body { orthogonalScrolling != .none } else { false } }

  /// What its insets start from. A flow layout does not keep to the side safe area unless it is told to.
  package func reference(inheriting layouts: InsetsReference, scrolling axis: Axis) -> InsetsReference {
    guard contentInsetsReference == .automatic else { return contentInsetsReference }
    return isFlow && axis == .vertical && [.safeArea, .automatic].contains(layouts) ? .none : layouts
  }

  /// The axis along which groups follow one another in a layout that scrolls along `axis`.
  package func stackingAxis(scrolling axis: Axis) -> Axis { isCarousel ? axis.other : axis }

  /// What the cells are sized in: the container less the insets, but only those across the stacking axis.
  func room(in container: Rect, scrolling axis: Axis) -> Rect {
    container.inset(by: contentInsets.only(stackingAxis(scrolling: axis).other))
  }

  /// A flow has no view for a header or footer of no length.
  fileprivate func withoutEmptyFlowViews(along axis: Axis) -> LayoutSection {
    var section = self
    if isFlow { section.boundaryItems.removeAll { $0.size[axis] == .absolute(0) } }
    return section
  }

  fileprivate func arrange(in container: Rect, list: ListSection?, context: SolverContext) throws -> (any Arrangement)?
  {
    // Until iOS 14 an empty carousel kept the room of a group.
    guard context.itemCount > 0 || isCarousel && context.environment.ios <= 14 else { return nil }
    let room = room(in: container, scrolling: context.axis)
    if !isFlow { try checkRoom(in: container, context: context) }
    switch body {
    case .group(let group): return try GroupStacker(group, in: self, room: room.size, context: context).strip()
    case .masonry(let masonry): return try MasonryColumns(masonry, room: room, context: context)
    case .flow(let flow): return try FlowLines(flow, room: room.size, context: context).strip()
    case .list: return list?.strip(width: room.width)
    }
  }

  private func checkRoom(in container: Rect, context: SolverContext) throws {
    for axis in isCarousel ? Axis.allCases : [context.axis.other] {
      guard container.size[axis] - contentInsets.total(axis) <= 0 else { continue }
      let sum = Sum(container.size[axis]).minus(contentInsets, along: axis)
      throw context.failure(
        "the insets leave the \(body.name) no room, on which UIKit raises: its \(axis.lengthName) is \(sum); "
          + "make the section's contentInsets smaller")
    }
  }

  fileprivate func boundaryContainer(within container: Rect, context: SolverContext) -> Rect {
    guard supplementaryContentInsetsReference == .automatic, !isFlow else {
      let own = supplementaryContentInsetsReference
      return context.viewport.container(for: own == .automatic ? .none : own, scrolling: context.axis)
    }
    guard supplementariesFollowContentInsets else { return container }
    return container.frame(inside: contentInsets.only(context.axis.other))
  }
}
