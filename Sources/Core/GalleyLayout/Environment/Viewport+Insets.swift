extension Viewport {
  /// How far the content rests from the view's edges: `contentInset`, and the safe area along the scrolling axis.
  package func adjustedContentInset(scrolling axis: Axis) -> EdgeInsets { contentInset + safeArea.only(axis) }

  /// The view's whole length along the scrolling axis, and across it what `contentInset` leaves.
  package func contentArea(scrolling axis: Axis) -> Size {
    Size(along: frame.size[axis], across: frame.size[axis.other] - contentInset.total(axis.other), axis)
  }

  /// What a reference takes from `contentArea`. It acts across the scrolling axis only.
  package func insets(for reference: InsetsReference, scrolling axis: Axis) -> EdgeInsets {
    let guide = guide(for: reference)
    func beyond(_ edge: KeyPath<EdgeInsets, Double>) -> Double {
      max(0, guide[keyPath: edge] - max(0, contentInset[keyPath: edge]))
    }
    let insets = EdgeInsets(
      top: beyond(\.top), leading: beyond(\.leading), bottom: beyond(\.bottom), trailing: beyond(\.trailing))
    return insets.only(axis.other)
  }

  /// The container that a section with this reference is laid out in, at the start of the content.
  package func container(for reference: InsetsReference, scrolling axis: Axis) -> Rect {
    Rect(size: contentArea(scrolling: axis)).inset(by: insets(for: reference, scrolling: axis))
  }

  /// The widest that the readable content guide gets: 672 at the default text size, in steps of 8.
  package var readableWidth: Double { (84 * TextStyle.body.pointSize(at: environment.textSize) / 17).rounded() * 8 }

  private func guide(for reference: InsetsReference) -> EdgeInsets {
    let margins = safeArea + EdgeInsets(horizontal: environment.layoutMargin, vertical: 0)
    switch reference {
    case .none: return .zero
    case .automatic, .safeArea: return safeArea
    case .layoutMargins: return margins
    case .readableContent:
      let excess = max(0, frame.width - margins.horizontal - readableWidth)
      return margins + EdgeInsets(horizontal: excess / 2, vertical: 0)
    }
  }
}
