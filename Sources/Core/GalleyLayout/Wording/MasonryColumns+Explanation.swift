extension MasonryColumns {
  func explanation() -> [String] {
    let heights = columnHeights.map { $0.text() }.joined(separator: ", ")
    return columnSteps + ["the columns reach \(heights), and the longest counts"]
  }

  func explanation(ofItem item: Int, from origin: Point) -> [String] {
    let (tile, cross) = (tiles[item], axis.other)
    let exact = exactFrame(ofItem: item)
    let choice = masonry.placement == .shortest ? "the shortest so far" : "the next in turn"
    var steps = columnSteps + ["column: \(tile.column), \(choice)"]
    if tile.span > 1 {
      steps.append(
        "item \(cross.lengthName): \(tile.span) columns and the spacing between them = \(exact.size[cross].text())")
    }
    steps.append("item \(axis.lengthName): \(lengthStep(ofItem: item))")
    let across = Sum(origin[cross], "start").plus(margin, "padding")
      .plus(exact[cross].start - margin, "(\(Int(tile.column).counting("column")) of \(pitch.text()))")
    let along = Sum(origin[axis], "start").plus(endMargin, "padding")
      .plus(tile.along.start - endMargin, "for earlier items")
    steps += ["\(cross.positionName): \(across)", "\(axis.positionName): \(along)"]
    guard frame(ofItem: item, from: origin).spelling != exact.moved(by: origin).spelling else { return steps }
    return steps + ["each edge goes to its nearest pixel"]
  }

  private var columnSteps: [String] {
    let (whole, spacing) = (breadth.text(), masonry.spacing.text())
    var steps: [String] = []
    if case .minWidth(let least) = masonry.columns {
      steps.append("columns: \(columnCount), as many of at least \(least.text()) as fit in \(whole)")
    }
    let formula =
      masonry.style == .gaps
      ? "(\(whole) − \((columnCount - 1).counting("gap")) of \(spacing)) / \(columnCount)"
      : "\(whole) / \(columnCount) − \(spacing) padding"
    return steps + ["column \(axis.other.lengthName): \(formula) = \(across(column: 0, span: 1).length.text())"]
  }

  private func lengthStep(ofItem item: Int) -> String {
    let tile = tiles[item]
    let ratio = exactFrame(ofItem: item).size[axis.other] / tile.picture
    let shape = ratio.isFinite && ratio > 0 ? " (ratio \((axis == .vertical ? ratio : 1 / ratio).text(places: 3)))" : ""
    return Sum(tile.picture, "picture" + shape).plus(tile.along.length - tile.picture, "from the cell's design")
      .description
  }
}
