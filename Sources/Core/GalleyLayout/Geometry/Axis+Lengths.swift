// Lengths chosen by axis, so that each rule is written once for both scrolling directions.

extension Axis {
  package var other: Axis { self == .horizontal ? .vertical : .horizontal }
}

extension Point {
  init(along: Double, across: Double, _ axis: Axis) {
    self = axis == .horizontal ? Point(x: along, y: across) : Point(x: across, y: along)
  }

  subscript(axis: Axis) -> Double {
    get { axis == .horizontal ? x : y }
    set { if axis == .horizontal { x = newValue } else { y = newValue } }
  }

  func moved(by offset: Point) -> Point { Point(x: x + offset.x, y: y + offset.y) }

  func moved(by distance: Double, along axis: Axis) -> Point { moved(by: Point(along: distance, across: 0, axis)) }
}

extension Size {
  init(along: Double, across: Double, _ axis: Axis) {
    self = axis == .horizontal ? Size(width: along, height: across) : Size(width: across, height: along)
  }

  subscript(axis: Axis) -> Double {
    get { axis == .horizontal ? width : height }
    set { if axis == .horizontal { width = newValue } else { height = newValue } }
  }
}

extension Rect {
  package init(along: Span, across: Span, _ axis: Axis) {
    self.init(
      origin: Point(along: along.start, across: across.start, axis),
      size: Size(along: along.length, across: across.length, axis))
  }

  package subscript(axis: Axis) -> Span {
    axis == .horizontal ? Span(start: x, length: width) : Span(start: y, length: height)
  }

  func moved(by offset: Point) -> Rect { offsetBy(dx: offset.x, dy: offset.y) }

  func moved(by distance: Double, along axis: Axis) -> Rect { moved(by: Point(along: distance, across: 0, axis)) }

  /// The view in this slot. Insets larger than the slot leave the difference, taken positive.
  func frame(inside insets: EdgeInsets) -> Rect {
    let inner = inset(by: insets)
    return Rect(x: inner.x, y: inner.y, width: abs(inner.width), height: abs(inner.height))
  }
}

extension EdgeInsets {
  func start(_ axis: Axis) -> Double { axis == .horizontal ? leading : top }
  func end(_ axis: Axis) -> Double { axis == .horizontal ? trailing : bottom }
  func total(_ axis: Axis) -> Double { start(axis) + end(axis) }

  /// The two insets on `axis`, and none on the other.
  func only(_ axis: Axis) -> EdgeInsets {
    axis == .horizontal ? EdgeInsets(leading: leading, trailing: trailing) : EdgeInsets(top: top, bottom: bottom)
  }

  var edges: [(edge: Edge, length: Double)] {
    [(.top, top), (.leading, leading), (.bottom, bottom), (.trailing, trailing)]
  }
}

extension PartialSize {
  subscript(axis: Axis) -> Double? { axis == .horizontal ? width : height }
}
