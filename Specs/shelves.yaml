# A store's front page: featured cards, then shelves that page sideways through lists of three rows.
galley: 1
name: Shelves
include: _shared/tokens.yaml

navigationBar: {title: Apps, largeTitle: true, trailing: [{icon: person.crop.circle}]}
tabBar:
  selected: 2
  items:
    - {title: Today, icon: doc.fill}
    - {title: Games, icon: gamecontroller.fill}
    - {title: Apps, icon: square.stack.fill}
    - {title: Search, icon: magnifyingglass}

parameters:
  page: {compact: 100% - 48, regular: 44%}   # a value can depend on the size class

cells:
  feature:
    vstack:
      - {text: "{tag}", style: caption1, maxSize: 22, weight: semibold, color: tint, lines: 1}
      - {text: "{title}", style: title2, maxSize: 39, lines: 1}
      - {text: "{subtitle}", style: title3, maxSize: 31, color: secondaryLabel, lines: 1, padding: {bottom: 8}}
      - {image: "{image}", ratio: "16:9", cornerRadius: 14}
  app:
    spacing: 12
    padding: {vertical: 8}
    hstack:
      - icon: "{icon}"
        size: 30
        color: white
        width: 60
        height: 60
        cornerRadius: 13.5
        fill: {gradient: ["{from}", "{to}"], to: bottom}
      - grow: true
        spacing: 2
        vstack:
          - {text: "{title}", maxSize: 30, lines: 1}
          - {text: "{subtitle}", style: footnote, maxSize: 21, color: secondaryLabel, lines: 2}
      - text: "{price}"
        size: 15
        weight: bold
        color: tint
        align: center
        minWidth: 72
        padding: {horizontal: 10, vertical: 6}
        cornerRadius: capsule
        fill: tertiarySystemFill

sections:
  - id: featured
    cell: feature
    orthogonalScrolling: groupPaging
    interGroupSpacing: 12
    contentInsets: {horizontal: $gutter, top: 8, bottom: 8}
    group:
      axis: horizontal
      width: $page
      height: estimated(270)
      subitems:
        - {width: 100%, height: estimated(270)}
    items:
      - {tag: NEW APP, title: Trailhead, subtitle: Maps that work offline}
      - {tag: BIG UPDATE, title: Tidewatch, subtitle: Know when to go}
      - {tag: OUR PICK, title: Stillness, subtitle: Ten quiet minutes}

  - cell: app
    orthogonalScrolling: groupPaging
    interGroupSpacing: 12
    contentInsets: {horizontal: $gutter, bottom: 8}
    boundaryItems:
      - {kind: header, cell: heading, width: 100%, height: estimated(44), alignment: top}
    group:
      axis: vertical
      width: $page
      height: estimated(230)
      repeat: 3
      subitems:
        - {width: 100%, height: uniformAcrossSiblings(76)}
    forEach:   # items can come from a CSV or JSON file
      - {title: Essentials, items: _shared/essentials.csv}
      - {title: New This Week, items: _shared/new.json}
