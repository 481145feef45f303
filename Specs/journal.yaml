# An iPad layout that folds to one column when the window is compact.
galley: 1
name: Journal
device: $device
include: _shared/tokens.yaml
background: systemGroupedBackground
navigationBar: {title: Journal, largeTitle: true, trailing: [{icon: magnifyingglass}, {icon: plus}]}

parameters:
  device: ipad-pro-11
  gap: 16
  whole: {width: 100%, height: 100%}
  # The lead story beside two others, or the three of them one below another.
  mosaic:
    axis: horizontal
    width: 100%
    height: 46%w
    subitems:
      - {width: 62%, height: 100%, contentInsets: {trailing: $gap}}
      - {axis: vertical, width: 38%, height: 100%, count: 2, interItemSpacing: $gap, subitems: [$whole]}
  column: {axis: vertical, width: 100%, height: 56%w, subitems: [$whole]}

variants:
  split: {device: ipad-pro-11-landscape-third}

cells:
  lead:
    cornerRadius: 20
    overlay:
      - {image: "{image}"}
      - width: 100%
        place: bottom
        padding: {top: 36, horizontal: 18, bottom: 16}
        fill: {gradient: [black 0%, black 60%], to: bottom}
        vstack:
          - {text: "{date}", style: footnote, maxSize: 21, weight: semibold, color: white, lines: 1}
          - {text: "{title}", style: title2, maxSize: 34, weight: bold, color: white, lines: 2}
  entry:
    fill: secondarySystemGroupedBackground
    cornerRadius: 20
    vstack:
      - {image: "{image}", ratio: "16:9"}
      - padding: 14
        spacing: 6
        grow: true
        vstack:
          - {text: "{title}", style: headline}
          - {text: "{note}", style: subheadline, color: secondaryLabel}
          - spacer
          - divider
          - spacing: 4
            padding: {top: 4}
            hstack:
              - {icon: mappin, style: footnote, color: tint}
              - {text: "{place}", style: footnote, color: secondaryLabel, lines: 1}

sections:
  - id: highlights
    cell: lead
    contentInsets: {horizontal: $gutter, top: 4, bottom: 4}
    interGroupSpacing: $gap
    group: {regular: $mosaic, compact: $column}
    items:
      - {title: Three days above the clouds, date: MAY 12}
      - {title: The last ferry, date: MAY 9}
      - {title: Blue hour, date: MAY 4}

  - id: entries
    title: Earlier
    cell: entry
    contentInsets: {horizontal: $gutter, bottom: 20}
    interGroupSpacing: $gap
    boundaryItems:
      - {kind: header, cell: heading, width: 100%, height: estimated(44), alignment: top}
    group:
      axis: horizontal
      width: 100%
      height: estimated(260)
      count: {compact: 1, accessibility: 2, default: 3}
      interItemSpacing: $gap
      subitems:
        - {width: 100%, height: uniformAcrossSiblings(260)}   # as high as the tallest in its row
    items:
      - {title: Market day, place: Lisbon, note: "Bought more apricots than two people can eat, and ate them."}
      - {title: 京都の朝, place: Kyoto, note: "霧の中を歩いて、山の上の寺まで。🍵"}
      - {title: ليلة في الصحراء, place: Wadi Rum, note: "لم أرَ هذا العدد من النجوم من قبل."}
      - {title: Swim before breakfast, place: Bled, note: "Eleven degrees. Worth it, on balance. 🥶"}
      - {title: בוקר על הכנרת, place: Tiberias, note: "המים היו חלקים כמו מראה."}
      - {title: Lost and found, place: Skye, note: "The path on the map is a stream on the ground. We followed the sheep, who knew a better one."}
