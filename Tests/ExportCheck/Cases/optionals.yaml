# Parameters that are adaptive, absent, in two units, keys of a mapping, or the number of sections.
name: Optionals
parameters:
  page: {compact: 100% - 48, regular: 44%}
  columns: {width >= 900: 4, default: 2}
  extra: {regular: 12}
  parts: null
  shelves: 2
  rowInset: 0
  tile: {side: 60, gap: 4}
  sides: {horizontal: 10, top: 4}
  pinned: {pad: true, default: false}
variants:
  fixed: {page: 250, columns: 3, parts: 3, extra: 5}
  fluid: {columns: {compact: 1, regular: 5}, shelves: 0, tile: {side: 44, gap: 0}, sides: {horizontal: 2}}
sections:
  - regular: {items: 5, masonry: {columns: $columns, spacing: $tile.gap, rowSpacing: $extra, style: padded}}
  - id: shelf
    forEach: $shelves
    items: 4
    orthogonalScrolling: groupPaging
    contentInsets: $sides
    interGroupSpacing: $extra
    group: {width: $page, height: $page / 4 + 40, subitems: [{width: 100% - $tile.gap, height: 100%}]}
  - items: 7
    boundaryItems: [{height: 30, pinToVisibleBounds: $pinned}]
    group: {width: 100%, height: $tile.side, count: $parts, subitems: [{width: $tile.side, height: 100%}]}
  - forEach: [Fruit, {items: 2}, {title: Nuts, footer: Salted}]
    items: 1
    list: insetGrouped
    contentInsets: {leading: $rowInset}
  - items: 6
    group: {width: 100%, height: 40, subitems: [{width: 100% / $columns, height: 100%}]}
