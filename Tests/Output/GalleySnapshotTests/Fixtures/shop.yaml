# The screen that ExplanationTests changes in many ways. Its lengths are round, so that moves can be worked by hand.
device: {width: 400, height: 900, scale: 3}
navigationBar: {title: Shop}
tabBar: {selected: 0, items: [{title: Home, icon: house}, {title: Bag, icon: bag}]}
layout: {interSectionSpacing: 0}
background: "#ffffff"
cells:
  card: {text: "{title}", size: 15, color: "#111111", fill: "#eeeeee", cornerRadius: 8, padding: 6, opacity: 1}
sections:
  - id: banners
    items: 3
    orthogonalScrolling: continuous
    scroll: 100
    effect: {scale: {min: 0.8}}
    group: {axis: horizontal, width: 100%, height: 100, subitems: [{width: 100%, height: 100%}]}
  - id: widgets
    title: Widgets
    items: 10
    contentInsets: {top: 10}
    interGroupSpacing: 0
    boundaryItems: [{kind: header, width: 100%, height: 30, alignment: top}]
    group: {axis: horizontal, width: 100%, height: 40, subitems: [{width: 20%, height: 100%}]}
  - id: feed
    cell: card
    masonry: {columns: 2, spacing: 10}
    items:
      - {id: one, title: One}
      - {id: two, title: Two}
      - {id: three, title: Three}
      - {id: four, title: Four}
  - id: rows
    list: {appearance: insetGrouped}
    items:
      - {title: Apples, icon: star}
      - {title: Pears}
      - {title: Plums}
  - id: photos
    masonry: {columns: 1, spacing: 0}
    items:
      - {id: near, color: "#ff0000", height: 400}
      - {id: far, color: "#00ff00", height: 300}
      - {id: last, color: "#0000ff", height: 300}
