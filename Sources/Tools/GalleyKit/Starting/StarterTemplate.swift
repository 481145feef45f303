/// A short, commented spec to start from.
package enum StarterTemplate: String, CaseIterable, Sendable {
  case home, grid, masonry, list

  var text: String {
    switch self {
    case .home: Self.homeText
    case .grid: Self.gridText
    case .masonry: Self.masonryText
    case .list: Self.listText
    }
  }

  private static let homeText = """
    galley: 1
    device: iphone-16   # `galley devices` lists the others
    navigationBar: {title: Home, largeTitle: true}

    # `$columns` stands for its value anywhere below. Try `--set columns=4` or `--variant dense`.
    parameters: {columns: 2, gap: 12}
    variants:
      dense: {columns: 3, gap: 8}

    sections:
      - id: featured
        cell: overlay   # the title on a band over the picture
        items: [Northern lights, Desert roads, Island life]
        orthogonalScrolling: groupPaging
        contentInsets: {horizontal: 16, vertical: 8}
        interGroupSpacing: $gap
        group:
          axis: horizontal
          width: 84%
          height: 52%w   # a fraction of the width, so that a card keeps its shape
          subitems:
            - {width: 100%, height: 100%}

      - id: recent
        title: Recent
        cell: card
        items: 12   # a count gives placeholders; a list gives titles and pictures
        contentInsets: {horizontal: 16, bottom: 16}
        interGroupSpacing: $gap
        boundaryItems:
          - {kind: header, width: 100%, height: estimated(44), alignment: top}
        group:
          axis: horizontal
          width: 100%
          height: 130
          count: $columns
          interItemSpacing: $gap
          subitems:
            - {width: 100%, height: 100%}

    """

  private static let gridText = """
    galley: 1
    device: iphone-16   # `galley devices` lists the others
    navigationBar: {title: Photos}

    parameters:
      columns: {compact: 3, regular: 6}   # a value can depend on the size class
      gap: 2
    variants:
      roomy: {columns: 2, gap: 8}

    sections:
      - id: photos
        items: 40   # or a folder of your own pictures: items: _photos
        interGroupSpacing: $gap
        group:
          axis: horizontal
          width: 100%
          height: .fractionalWidth(1 / $columns)
          count: $columns
          interItemSpacing: $gap
          subitems:
            - {width: 100%, height: 100%}

    """

  private static let masonryText = """
    galley: 1
    device: iphone-16   # `galley devices` lists the others
    navigationBar: {title: Ideas, largeTitle: true}

    # As many columns as fit with items at least this wide. Try `--device ipad-mini`.
    parameters: {minWidth: 160}
    variants:
      dense: {minWidth: 110}

    sections:
      - id: feed
        cell: caption   # the picture, then title and subtitle, which wrap
        masonry: {columns: {minWidth: $minWidth}, spacing: 12}
        contentInsets: 16
        items:   # each ratio is a picture's width over its height
          - {title: Above the clouds, subtitle: Three days on the ridge, ratio: "3:4"}
          - {title: Low tide, ratio: "4:3"}
          - {title: First light, subtitle: Worth the early start, ratio: 1}
          - {title: The long way round, ratio: "2:3"}
          - {title: Still water, subtitle: No wind until noon, ratio: "16:9"}
          - {title: Blue hour, ratio: "4:5"}
          - {title: Last of the snow, ratio: 1}
          - {title: Home, ratio: "3:2"}

    """

  private static let listText = """
    galley: 1
    device: iphone-16   # `galley devices` lists the others
    navigationBar: {title: Settings, largeTitle: true}

    parameters: {style: insetGrouped}
    variants:
      plain: {style: plain}

    sections:
      - id: connections
        list: {appearance: $style}
        items:
          - {title: Airplane Mode, icon: airplane, iconColor: systemOrange, toggle: false}
          - {title: Wi-Fi, icon: wifi, iconColor: systemBlue, detail: Studio, accessory: disclosure}

      - id: alerts
        title: Alerts
        footer: Sounds follow the volume of the ringer.
        list: {appearance: $style}
        items:
          - {title: Notifications, icon: bell.fill, iconColor: systemRed, accessory: disclosure}
          - {title: Sounds, icon: speaker.wave.2.fill, iconColor: systemPink, toggle: true}

    """
}
