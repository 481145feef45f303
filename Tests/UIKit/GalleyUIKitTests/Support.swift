import GalleyLayout
import GalleyUIKit

/// A screen of 300 × 600 at 2x with no safe area, on which sums are easy.
let plain = Environment(device: Device(width: 300, height: 600, scale: 2))

/// Solves a layout as a screen does.
func solve(
  _ layout: UICollectionViewLayout, counts: [Int], in environment: Environment = plain,
  delegate: (any UICollectionViewDelegate)? = nil,
  measuring: @escaping (FittingRequest) -> PartialSize = { _ in PartialSize() }
) throws -> any LayoutSolution {
  let view = UICollectionView(frame: .zero, collectionViewLayout: layout)
  view.delegate = delegate
  var content = LayoutContent(itemCounts: counts)
  content.fittingSize = measuring
  return try AppLayout(view).solve(in: Viewport(environment: environment), content: content)
}

func solve(_ section: NSCollectionLayoutSection, counts: [Int], in environment: Environment = plain) throws
  -> any LayoutSolution
{
  try solve(UICollectionViewCompositionalLayout(section: section), counts: counts, in: environment)
}

extension LayoutSolution {
  var all: [Element] { elements(at: ScrollOffsets(), in: nil) }

  /// The frames of the cells, or of the views of a kind, as `[x, y, width, height]`.
  func frames(of kind: String? = nil) -> [[Double]] { all.filter { $0.id.kind == kind }.map(\.frame.numbers) }
}

extension Rect {
  var numbers: [Double] { [x, y, width, height].map { ($0 * 1000).rounded() / 1000 } }
}

func size(_ width: NSCollectionLayoutDimension, _ height: NSCollectionLayoutDimension) -> NSCollectionLayoutSize {
  NSCollectionLayoutSize(widthDimension: width, heightDimension: height)
}

func item(_ width: NSCollectionLayoutDimension, _ height: NSCollectionLayoutDimension) -> NSCollectionLayoutItem {
  NSCollectionLayoutItem(layoutSize: size(width, height))
}

/// A section of groups that each hold one cell.
func cards(
  _ width: NSCollectionLayoutDimension = .fractionalWidth(1), _ height: NSCollectionLayoutDimension = .absolute(100)
)
  -> NSCollectionLayoutSection
{
  let filling = item(.fractionalWidth(1), height.isEstimated ? height : .fractionalHeight(1))
  return NSCollectionLayoutSection(group: .horizontal(layoutSize: size(width, height), subitems: [filling]))
}

func boundary(_ kind: String, at alignment: NSRectAlignment, height: CGFloat = 30)
  -> NSCollectionLayoutBoundarySupplementaryItem
{
  .init(layoutSize: size(.fractionalWidth(1), .absolute(height)), elementKind: kind, alignment: alignment)
}

/// The message of what `body` throws.
func failure(of body: () throws -> Any) -> String {
  do {
    return "nothing was thrown for \(try body())"
  } catch {
    return "\(error)"
  }
}
