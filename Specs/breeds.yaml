# Many carousels of square cards, each under a header that stays pinned while its section is on screen.
# The layout's numbers follow Sergio Ordine's dog-breed browser.
galley: 1
name: Breeds
direction: $direction
scroll: $scroll
navigationBar: {title: Breeds}

parameters:
  direction: ltr
  scroll: 0
  # A parameter can hold a whole mapping, so a variant can swap the layout and keep the content.
  layout:
    cell: overlay
    orthogonalScrolling: continuousGroupLeadingBoundary
    interGroupSpacing: 10
    contentInsets: 10
    boundaryItems:
      - {kind: header, cell: pinned, width: 100%, height: estimated(44), alignment: top, pinToVisibleBounds: true}
    supplementariesFollowContentInsets: false
    group:
      axis: horizontal
      width: 40%
      height: 40%w
      subitems:
        - {width: 100%, height: 100%, contentInsets: 5}

variants:
  pushed: {scroll: 196}   # the second header is pushing the first one off
  rtl: {direction: rtl}
  list: {layout: {list: {appearance: plain}}}

cells:
  pinned: {text: "{title}", style: title3, weight: bold, padding: {horizontal: 15, vertical: 10}, fill: secondarySystemBackground}

sections:
  - {<<: $layout, id: hounds, title: Hounds, items: [Afghan, Basset, Beagle, Bloodhound, Ibizan, Whippet]}
  - {<<: $layout, id: bulldogs, title: Bulldogs, items: [English, French]}
  - {<<: $layout, id: retrievers, title: Retrievers, items: [Golden, Labrador, Flat-coated, Chesapeake Bay]}
  - {<<: $layout, id: corgis, title: Corgis, items: [Pembroke]}
  - {<<: $layout, id: terriers, title: Terriers, items: [Airedale, Border, Cairn, Norfolk, Scottish, Yorkshire]}
  - {<<: $layout, id: spaniels, title: Spaniels, items: [Brittany, Cocker, Springer, Sussex]}
  - {<<: $layout, id: setters, title: Setters, items: [English, Gordon, Irish]}
  - {<<: $layout, id: poodles, title: Poodles, items: [Standard, Miniature, Toy]}
