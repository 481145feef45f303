import Foundation
import GalleyLayout

extension UICollectionView {
  /// Makes and configures cells of one class.
  public struct CellRegistration<Cell: UICollectionViewCell, Item> {
    /// Configures a cell for an item.
    public typealias Handler = (_ cell: Cell, _ indexPath: IndexPath, _ itemIdentifier: Item) -> Void
    fileprivate let handler: Handler

    /// Creates a registration.
    public init(handler: @escaping Handler) { self.handler = handler }
  }

  /// Makes and configures supplementary views of one class and kind.
  public struct SupplementaryRegistration<Supplementary: UICollectionReusableView> {
    /// Configures a view.
    public typealias Handler = (_ supplementaryView: Supplementary, _ elementKind: String, _ indexPath: IndexPath) ->
      Void
    fileprivate let kind: String
    fileprivate let handler: Handler

    /// Creates a registration.
    public init(elementKind: String, handler: @escaping Handler) { (kind, self.handler) = (elementKind, handler) }
  }

  /// Names a class of cell.
  public func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
    registeredClasses[nil, default: [:]][identifier] = cellClass
  }

  /// Names a class of supplementary view.
  public func register(
    _ viewClass: AnyClass?, forSupplementaryViewOfKind elementKind: String, withReuseIdentifier identifier: String
  ) {
    registeredClasses[elementKind, default: [:]][identifier] = viewClass
  }

  /// A new cell of a registered class.
  public func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
    -> UICollectionViewCell
  {
    makeView(ofKind: nil, identifier: identifier)
  }

  /// A new supplementary view of a registered class.
  public func dequeueReusableSupplementaryView(
    ofKind elementKind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
  ) -> UICollectionReusableView {
    makeView(ofKind: elementKind, identifier: identifier)
  }

  /// A new cell, configured for `item`.
  public func dequeueConfiguredReusableCell<Cell, Item>(
    using registration: CellRegistration<Cell, Item>, for indexPath: IndexPath, item: Item?
  ) -> Cell {
    let cell = Cell(registeredAs: String(describing: Cell.self))
    if let item { registration.handler(cell, indexPath, item) }
    return cell
  }

  /// A new supplementary view, configured.
  public func dequeueConfiguredReusableSupplementary<Supplementary>(
    using registration: SupplementaryRegistration<Supplementary>, for indexPath: IndexPath
  ) -> Supplementary {
    let view = Supplementary(registeredAs: String(describing: Supplementary.self))
    registration.handler(view, registration.kind, indexPath)
    return view
  }

  private func makeView<View: UICollectionReusableView>(ofKind kind: String?, identifier: String) -> View {
    if let type = registeredClasses[kind]?[identifier] as? View.Type { return type.init(registeredAs: identifier) }
    record(GalleyError("no class of \(kind ?? "cell") is registered as \"\(identifier)\"; UIKit raises an exception"))
    return View(registeredAs: identifier)
  }

  /// The data source's view, placed by `attributes`.
  func makeView(for attributes: UICollectionViewLayoutAttributes) -> UICollectionReusableView? {
    let (indexPath, kind) = (attributes.indexPath, attributes.representedElementKind)
    let view: UICollectionReusableView? =
      if let kind {
        dataSource?.collectionView(self, viewForSupplementaryElementOfKind: kind, at: indexPath)
      } else {
        dataSource?.collectionView(self, cellForItemAt: indexPath)
      }
    view?.place(by: attributes)
    return view
  }
}
