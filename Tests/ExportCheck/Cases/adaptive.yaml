# Every sort of condition, on values, on whole groups and on the layout itself.
name: Adaptive
contentInset: {top: {pad: 20, default: 8}}
parameters:
  columns: {width >= 1000: 5, width >= 600: 3, default: 2}
layout:
  interSectionSpacing: {compactHeight: 4, default: 16}
  boundaryItems: [{kind: banner, width: 100% - 40, height: {regular: 80, compact: 50}, alignment: top}]
sections:
  - id: grid
    items: 11
    contentInsets: {horizontal: "max(16, (100% - 672) / 2)"}
    interGroupSpacing: {dark: 6, rtl: 3, default: 2}
    boundaryItems:
      landscape: []
      default: [{kind: header, width: 100%, height: {textSize > large: 60, default: 44}, alignment: top}]
    group:
      axis: horizontal
      width: 100%
      height: {ios >= 17 and height > 700: 100, default: 70}
      repeat: $columns
      subitems: [{width: .fractionalWidth(1 / $columns), height: 100%}]
  - id: folding
    items: 6
    masonry: {regular: {columns: {minWidth: 200}, spacing: 8}, compact: null}
    list: {compact: {appearance: plain}, regular: null}
