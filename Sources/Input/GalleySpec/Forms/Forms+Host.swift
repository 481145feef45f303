import GalleyLayout
import GalleyScene
import GalleyScreen

// The bars around a collection view.
extension Forms {
  static let navigationBar: Form<NavigationBar> =
    text
    .then { title, node, _ in
      var bar = NavigationBar(title: title)
      bar.titlePosition = node.position
      return bar
    }
    .or(
      navigationBarKeys.form(from: NavigationBar(title: "")) { bar, given, _ in
        var bar = bar
        bar.titlePosition = given["title"]
        bar.backPosition = given["back"]
        bar.searchPosition = given["search"]
        return bar
      }
    )
    .named("navigation bar", "Its title alone, or a mapping.")

  private static let navigationBarKeys = Record<NavigationBar>(
    "a navigation bar",
    [
      Key("title", text, "Its title.") { $0.title = $1 },
      Key("largeTitle", flag, "Whether the title is large at rest.") { $0.largeTitle = $1 },
      Key("back", flagOr(text), "A back button: `true`, or its title.") { $0.back = $1.map { $0 ?? "" } },
      Key("leading", barItem.oneOrMore, "The buttons before the title.") { $0.leading = $1 },
      Key("trailing", barItem.oneOrMore, "The buttons after it.") { $0.trailing = $1 },
      Key("search", flagOr(text), "A search field: `true`, or its placeholder.") {
        $0.search = $1.map { $0 ?? "Search" }
      },
    ])

  private static let barItem: Form<BarItem> = text.map { BarItem(title: $0) }
    .or(
      Record<BarItem>(
        "a bar item",
        [Key("title", text, "Its title.") { $0.title = $1 }, Key("icon", name, "An SF Symbols name.") { $0.icon = $1 }]
      ).form(from: BarItem())
    )
    .then { item, node, _ in
      var item = item
      item.position = node.position
      return item
    }
    .named("bar item", "A button or a tab: its title alone, or a mapping.")

  static let tabBar: Form<TabBar> = tabs.map { TabBar(items: $0) }.or(tabBarKeys.form(from: TabBar(items: [])))
    .named("tab bar", "Its tabs alone, or a mapping.")

  private static let tabBarKeys = Record<TabBar>(
    "a tab bar",
    [
      Key("items", tabs, "Its tabs.") { $0.items = $1 }.required,
      Key("selected", name, "The selected tab: its title, or its index from 0. The first by default.") { bar, typed in
        let titles = bar.items.map { $0.title ?? "" }
        let byTitle = Spelling.match(typed, among: titles).flatMap(titles.firstIndex)
        guard let index = byTitle ?? (try? Formula.quantity(typed))?.number.flatMap(Int.init(exactly:)) else {
          throw GalleyError("no tab has the title \(typed.quoted)\(Spelling.advice(for: typed, among: titles))")
        }
        guard bar.items.isEmpty || bar.items.indices.contains(index) else {
          throw GalleyError("there is no tab \(index): they count from 0, and there are \(titles.count)")
        }
        bar.selected = index
      },
    ])

  private static let tabs: Form<[BarItem]> = barItem.list.then { items, node, _ in
    guard node.elements?.isEmpty == false, items.count <= 12 else {
      throw GalleyError("a tab bar has from 1 to 12 tabs")
    }
    return items
  }
}
