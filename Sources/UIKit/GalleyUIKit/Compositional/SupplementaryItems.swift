import Foundation
import GalleyLayout

/// A point on an edge or a corner, by which a badge is attached.
open class NSCollectionLayoutAnchor: NSObject, @unchecked Sendable {
  /// The edges; an axis with neither or both is centred.
  public let edges: NSDirectionalRectEdge
  /// The shift from that point.
  public let offset: CGPoint
  /// Whether `offset` is in fractions of the badge's size.
  public let isFractionalOffset: Bool

  /// Creates an anchor with no offset.
  public required convenience init(edges: NSDirectionalRectEdge) { self.init(edges: edges, absoluteOffset: .zero) }

  /// Creates an anchor with an offset in points.
  public required init(edges: NSDirectionalRectEdge, absoluteOffset: CGPoint) {
    (self.edges, offset, isFractionalOffset) = (edges, absoluteOffset, false)
  }

  /// Creates an anchor with an offset in fractions of the badge's size.
  public required init(edges: NSDirectionalRectEdge, fractionalOffset: CGPoint) {
    (self.edges, offset, isFractionalOffset) = (edges, fractionalOffset, true)
  }

  /// Whether `offset` is in points.
  public var isAbsoluteOffset: Bool { !isFractionalOffset }

  var value: LayoutAnchor {
    let named = zip(
      [NSDirectionalRectEdge.top, .leading, .bottom, .trailing], [Edge.top, .leading, .bottom, .trailing])
    return LayoutAnchor(
      edges: Set(named.filter { edges.contains($0.0) }.map(\.1)),
      offset: isFractionalOffset ? .fractional(Point(offset)) : .absolute(Point(offset)))
  }

  /// The same point as an alignment.
  var alignment: RectAlignment {
    func unit(_ low: NSDirectionalRectEdge, _ high: NSDirectionalRectEdge) -> Double {
      edges.contains(low) == edges.contains(high) ? 0.5 : edges.contains(low) ? 0 : 1
    }
    let point = Point(x: unit(.leading, .trailing), y: unit(.top, .bottom))
    return RectAlignment.allCases.first { $0.unitPoint == point } ?? .none
  }
}

/// A badge: a view anchored to an item or a group.
open class NSCollectionLayoutSupplementaryItem: NSCollectionLayoutItem {
  /// The kind of view.
  public fileprivate(set) var elementKind: String = ""
  /// The point of the host that it is attached to.
  public private(set) var containerAnchor: NSCollectionLayoutAnchor = NSCollectionLayoutAnchor(edges: [])
  /// Its own point that lies there.
  public private(set) var itemAnchor: NSCollectionLayoutAnchor?
  /// Views with a higher value are drawn later.
  public var zIndex: Int = 1

  /// Creates a badge that lies inside its host, against the anchor's edges.
  public required convenience init(
    layoutSize: NSCollectionLayoutSize, elementKind: String, containerAnchor: NSCollectionLayoutAnchor
  ) {
    self.init(layoutSize: layoutSize)
    (self.elementKind, self.containerAnchor) = (elementKind, containerAnchor)
  }

  /// Creates a badge whose own anchor lies on its host's.
  public required convenience init(
    layoutSize: NSCollectionLayoutSize, elementKind: String, containerAnchor: NSCollectionLayoutAnchor,
    itemAnchor: NSCollectionLayoutAnchor
  ) {
    self.init(layoutSize: layoutSize, elementKind: elementKind, containerAnchor: containerAnchor)
    self.itemAnchor = itemAnchor
  }

  override func duplicate() -> Self {
    let copy = super.duplicate()
    (copy.elementKind, copy.zIndex) = (elementKind, zIndex)
    (copy.containerAnchor, copy.itemAnchor) = (containerAnchor, itemAnchor)
    return copy
  }

  var badge: SupplementaryItem {
    var item = SupplementaryItem(kind: elementKind, size: layoutSize.value, containerAnchor: containerAnchor.value)
    (item.itemAnchor, item.contentInsets, item.zIndex) = (itemAnchor?.value, EdgeInsets(contentInsets), zIndex)
    return item
  }
}

/// A header, a footer or another view at the edge of a section or of the layout.
open class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutSupplementaryItem {
  /// The edge or corner that it lies at.
  public private(set) var alignment: NSRectAlignment = .none
  /// The shift from there.
  public private(set) var offset: CGPoint = .zero
  /// Whether it lies outside the cells, and makes room for itself.
  public var extendsBoundary: Bool = true
  /// Whether it stays in view while its section does.
  public var pinToVisibleBounds: Bool = false

  /// Creates a boundary item.
  public required convenience init(layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment)
  {
    self.init(layoutSize: layoutSize, elementKind: elementKind, alignment: alignment, absoluteOffset: .zero)
  }

  /// Creates a boundary item that is shifted from its edge.
  public required convenience init(
    layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment, absoluteOffset: CGPoint
  ) {
    self.init(layoutSize: layoutSize)
    (self.elementKind, self.alignment, offset) = (elementKind, alignment, absoluteOffset)
  }

  override func duplicate() -> Self {
    let copy = super.duplicate()
    (copy.alignment, copy.offset) = (alignment, offset)
    (copy.extendsBoundary, copy.pinToVisibleBounds) = (extendsBoundary, pinToVisibleBounds)
    return copy
  }

  /// The solver's item. One that was made with an anchor lies inside its host, as a badge does.
  func boundary(in container: CGSize) -> BoundaryItem {
    var item = BoundaryItem(
      kind: elementKind, size: layoutSize.value, alignment: RectAlignment.allCases[alignment.rawValue])
    (item.contentInsets, item.absoluteOffset, item.zIndex) = (EdgeInsets(contentInsets), Point(offset), zIndex)
    (item.extendsBoundary, item.pinToVisibleBounds) = (extendsBoundary, pinToVisibleBounds)
    guard !containerAnchor.edges.isEmpty else { return item }
    let unit = containerAnchor.isFractionalOffset ? layoutSize.resolved(in: container) : CGSize(width: 1, height: 1)
    item.absoluteOffset = Point(x: containerAnchor.offset.x * unit.width, y: containerAnchor.offset.y * unit.height)
    (item.alignment, item.extendsBoundary) = (containerAnchor.alignment, false)
    return item
  }
}
