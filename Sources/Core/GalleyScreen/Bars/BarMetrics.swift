import GalleyLayout

/// Where a screen's bars lie, and the safe area that they leave.
struct BarMetrics {
  enum TabBarPlace {
    case none, bottom
    /// In the navigation bar's row, as on an iPad from iPadOS 18.
    case top
  }

  /// The row that holds the inline title and the buttons; empty without a bar at the top.
  let rowTop, rowHeight: Double
  /// What a large title and a search field add below the row, at rest.
  let largeTitleHeight, searchHeight: Double
  let tabBar: TabBarPlace
  /// From the top of a tab bar at the bottom to the screen's edge.
  let tabBarHeight: Double

  private let host: Host
  private let environment: Environment

  init(_ host: Host, in environment: Environment) {
    (self.host, self.environment) = (host, environment)
    let (device, safeArea, isModern) = (environment.device, environment.safeArea, environment.ios >= 26)
    let isShort = device.verticalSizeClass == .compact
    let isCramped = isShort && device.horizontalSizeClass == .compact
    let hasTabsOnTop = device.idiom == .pad && device.horizontalSizeClass == .regular && environment.ios >= 18
    tabBar = host.tabBar == nil ? .none : hasTabsOnTop ? .top : .bottom

    let hasRow = host.navigationBar != nil || tabBar == .top
    let height: Double = isModern ? 54 : device.idiom == .pad ? 50 : isCramped ? 32 : 44
    let besideIsland = device.face == .island && !isShort && !isModern ? safeArea.top - 16.0 / 3 : safeArea.top
    rowTop = !hasRow ? safeArea.top : isModern && isShort ? 24 : besideIsland
    rowHeight = hasRow ? height : 0

    let growth = TextStyle.largeTitle.leading(at: environment.textSize) - TextStyle.largeTitle.leading(at: .large)
    largeTitleHeight = host.navigationBar?.largeTitle == true && !isShort ? 52 + growth : 0
    searchHeight = host.navigationBar?.search == nil ? 0 : isModern ? 60 : 52

    let classic = (device.idiom == .pad ? 50 : isCramped ? 32 : 49) + safeArea.bottom
    tabBarHeight = tabBar != .bottom ? 0 : !isModern ? classic : max(isShort ? 64 : 83, safeArea.bottom)
  }

  /// How much of the navigation bar folds away as the screen scrolls.
  var collapsibleHeight: Double { largeTitleHeight + searchHeight }

  /// The collection view between these bars. Throws if the margins leave it no room.
  func viewport(at position: FilePosition?) throws -> Viewport {
    let (margins, size) = (host.margins, environment.size)
    var viewport = Viewport(environment: environment)
    let frame = Rect(size: size).inset(by: margins)
    guard !frame.isEmpty else {
      throw GalleyError(
        "the margins leave no room on a screen of \(size.width.text()) × \(size.height.text()); make them smaller",
        at: position)
    }
    viewport.frame = environment.direction == .rtl ? frame.mirrored(in: size.width) : frame
    let window = environment.safeArea
    viewport.safeArea = EdgeInsets(
      top: max(0, rowTop + rowHeight + collapsibleHeight - margins.top),
      leading: max(0, window.leading - margins.leading),
      bottom: max(0, max(window.bottom, tabBarHeight) - margins.bottom),
      trailing: max(0, window.trailing - margins.trailing))
    viewport.contentInset = host.contentInset
    viewport.hasLargeTitle = largeTitleHeight > 0
    viewport.collapsibleHeight = min(collapsibleHeight, viewport.safeArea.top)
    return viewport
  }
}
