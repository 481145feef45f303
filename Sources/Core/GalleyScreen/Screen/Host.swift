import GalleyLayout

/// What surrounds the collection view.
package struct Host: Hashable, Sendable {
  package var navigationBar: NavigationBar?
  package var tabBar: TabBar?
  /// The scroll view's own `contentInset`.
  package var contentInset = EdgeInsets.zero
  /// How far the collection view stands in from the window's edges.
  package var margins = EdgeInsets.zero
  /// The status bar's ink; by the appearance when `nil`.
  package var statusBar: StatusBarStyle?

  package init() {}
}

package enum StatusBarStyle: String, CaseIterable, Sendable {
  case lightContent, darkContent, hidden
}

package struct NavigationBar: Hashable, Sendable {
  package var title: String
  package var largeTitle = false
  /// The back button's title, which may be empty; `nil` for no back button.
  package var back: String?
  package var leading: [BarItem] = []
  package var trailing: [BarItem] = []
  /// The search field's placeholder; `nil` for no search field.
  package var search: String?
  /// Where each of those texts was written.
  package var titlePosition, backPosition, searchPosition: FilePosition?

  package init(title: String) { self.title = title }
}

package struct TabBar: Hashable, Sendable {
  package var items: [BarItem]
  package var selected = 0

  package init(items: [BarItem]) { self.items = items }
}

package struct BarItem: Hashable, Sendable {
  package var title: String?
  package var icon: String?
  package var position: FilePosition?

  package init(title: String? = nil, icon: String? = nil) { (self.title, self.icon) = (title, icon) }
}
