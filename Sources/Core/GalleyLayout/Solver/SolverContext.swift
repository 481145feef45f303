/// The surroundings in which one section, or the layout's own boundary items, are solved.
struct SolverContext {
  let viewport: Viewport
  let content: LayoutContent
  /// The direction in which the layout scrolls.
  let axis: Axis
  let grid: PixelGrid
  let ledger: Ledger
  /// `nil` for the layout itself.
  var section: Int?
  /// Where a message points when its subject has no place of its own.
  var position: FilePosition?

  var environment: Environment { viewport.environment }
  var itemCount: Int { section.flatMap { content.itemCounts.dropFirst($0).first } ?? 0 }
  var hasIdenticalItems: Bool { section.map(content.hasIdenticalItems) ?? false }

  func entering(section: Int, at position: FilePosition?) -> SolverContext {
    ledger.earn(slots: 250)
    var context = self
    (context.section, context.position) = (section, position ?? self.position)
    return context
  }

  func cell(_ item: Int) -> ElementID { ElementID(.cell, section: section, item: item) }

  func sizing(of item: Int) -> ItemSizing { content.sizing(section ?? 0, item) }

  // MARK: Reporting

  func warn(_ rule: WarningRule, _ message: String, at place: FilePosition? = nil) {
    record(.warning(rule, message, at: place ?? position))
  }

  func refuse(_ message: String, at place: FilePosition? = nil) { record(.error(message, at: place ?? position)) }

  /// The error to throw when a section cannot be solved any further.
  func failure(_ message: String, at place: FilePosition? = nil) -> GalleyError {
    GalleyError(message, at: place ?? position)
  }

  /// Runs `work`, and keeps what it throws so that the other sections can report their problems too.
  func attempt<Result>(_ work: () throws -> Result) -> Result? {
    do {
      return try work()
    } catch {
      ((error as? GalleyError) ?? failure("\(error)")).diagnostics.forEach(record)
      return nil
    }
  }

  func spend(slots: Int, at place: FilePosition?) throws {
    guard ledger.take(slots: slots) else {
      throw failure(
        "this group and those in it come to more than \(Ledger.mostSlots) slots, which is the limit; "
          + "use larger items, a lower count or fewer nested groups", at: place)
    }
  }

  private func record(_ diagnostic: Diagnostic) { ledger.record(diagnostic, about: section.map(content.sectionName)) }

  // MARK: Sizing

  /// The size before measuring.
  func resolve(_ size: LayoutSize, in container: Container, of noun: String, at place: FilePosition?) throws -> Size {
    var resolved = Size.zero
    for axis in [Axis.horizontal, .vertical] {
      resolved[axis] = size[axis].length(in: container, on: grid)
      guard (0...LayoutLimits.length).contains(resolved[axis]) else {
        throw failure(
          "the \(noun)'s \(axis.lengthName), \(size[axis].spelling(on: axis)), comes to \(resolved[axis].text()) in a "
            + "container of \(container.size.spelling); it must be from 0 to \(LayoutLimits.length.text())", at: place)
      }
    }
    return resolved
  }

  /// Asks a view for the open lengths of `request`. An answer that is no length counts as none.
  func measure(_ request: FittingRequest) -> PartialSize {
    func usable(_ length: Double?) -> Double? {
      length.flatMap { $0.isFinite ? $0.limited(to: 0...LayoutLimits.length) : nil }
    }
    let answer = content.fittingSize(request)
    return PartialSize(
      width: request.size.width == nil ? usable(answer.width) : nil,
      height: request.size.height == nil ? usable(answer.height) : nil)
  }
}

extension FittingRequest {
  /// The question to a view whose `size` has come to `frame` so far, in a container `widthLimit` wide.
  init(id: ElementID, size: LayoutSize, frame: Size, widthLimit: Double) {
    let settled = PartialSize(
      width: size.width.selfSizes ? nil : frame.width, height: size.height.selfSizes ? nil : frame.height)
    self.init(id: id, size: settled)
    self.widthLimit = max(0, widthLimit)
    estimate = PartialSize(width: frame.width, height: frame.height)
  }
}

extension Size {
  func replaced(by measured: PartialSize) -> Size {
    Size(width: measured.width ?? width, height: measured.height ?? height)
  }
}
