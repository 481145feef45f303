# A carousel that scales its cards, a row of widgets, and a Pinterest-style feed.
# The layout's numbers follow Vadim Chistiakov's compositional layout with a Pinterest section.
galley: 1
name: Discover
ignoreWarnings: [noPeek]   # `galley check` would point out that no next card shows in either carousel

# `$columns` stands for its value anywhere below. Try `--set columns=3`.
parameters: {columns: 2, spacing: 10, swipe: 0}
variants:
  swiping: {swipe: 196.5}   # half a card: at rest one card fills the width and hides the effect
  dense: {columns: 3, spacing: 6}

cells:
  picture: {image: "{image}", cornerRadius: 10}
  heading: {text: "{title}", style: title3, weight: bold, maxSize: 24}   # large text must still fit in 30

sections:
  - id: featured
    items: 10   # a count gives placeholders, each with its own generated picture
    cell: picture
    orthogonalScrolling: continuousGroupLeadingBoundary
    scroll: $swipe
    effect: {scale: {min: 0.8}}   # max(0.8, 1 - distance from the centre / width)
    group:
      axis: horizontal
      width: 100%
      height: 100%w   # as high as the screen is wide
      subitems:
        - {width: 100%, height: 100%}

  - id: widgets
    title: Widgets
    items: 10
    cell: picture
    orthogonalScrolling: continuous
    contentInsets: {vertical: 10, horizontal: 5}
    boundaryItems:
      - &header {kind: header, cell: heading, width: 100%, height: 30, alignment: top, contentInsets: {horizontal: 5}}
    group:
      axis: horizontal
      width: 20%
      height: 30%w
      subitems:
        - {width: 100%, height: 100%, contentInsets: {horizontal: 5}}

  - id: pinterest
    title: For you
    cell: picture
    masonry: {columns: $columns, spacing: $spacing, style: padded}
    contentInsets: {top: 5, horizontal: 5}
    boundaryItems: [*header]
    items:   # each ratio is a picture's width over its height
      - {id: ridge, ratio: "3:2"}
      - {id: harbour, ratio: "3:4"}
      - {id: pines, ratio: "2:3"}
      - {id: dunes, ratio: 1}
      - {id: tarn, ratio: "16:9"}
      - {id: valley, ratio: "4:5"}
      - {id: cape, ratio: "3:4"}
      - {id: summit, ratio: "4:3"}
      - {id: marsh, ratio: 1}
      - {id: glacier, ratio: "2:3"}
