# Many carousels of square cards, each under a header that stays pinned while its section is on screen.
# The layout's numbers follow Sergio Ordine's dog-breed browser.
galley: 1
name: Breeds
navigationBar: {title: Breeds}
direction: $direction
scroll: $scroll

parameters:
  direction: ltr
  scroll: 0
  cell: overlay
  scrolling: continuousGroupLeadingBoundary
  inset: 10
  gap: 10
  list: null
  headers:
    - {kind: header, cell: pinned, width: 100%, height: estimated(44), alignment: top, pinToVisibleBounds: true}
  group:
    axis: horizontal
    width: 40%
    height: 40%w
    subitems:
      - {width: 100%, height: 100%, contentInsets: 5}

variants:
  pushed: {scroll: 196}   # the second header is pushing the first one off
  rtl: {direction: rtl}
  # A key whose value is null is absent, so this swaps the group for a list and keeps the content.
  list: {list: {appearance: plain}, group: null, cell: line, scrolling: null, inset: null, gap: null, headers: null}

cells:
  pinned:
    text: "{title}"
    style: title3
    weight: bold
    padding: {horizontal: 15, vertical: 10}
    fill: secondarySystemBackground
  line:
    spacing: 12
    padding: {horizontal: 16, vertical: 8}
    hstack:
      - {image: "{image}", width: 44, ratio: 1, cornerRadius: 8}
      - {text: "{title}", maxSize: 40, grow: true}
      - {icon: chevron.forward, maxSize: 33, weight: semibold}

sections:
  - group: $group
    list: $list
    cell: $cell
    orthogonalScrolling: $scrolling
    contentInsets: $inset
    interGroupSpacing: $gap
    boundaryItems: $headers
    supplementariesFollowContentInsets: false
    forEach:   # one section for each of these
      - {title: Hounds, items: [Afghan, Basset, Beagle, Bloodhound, Ibizan, Whippet]}
      - {title: Bulldogs, items: [English, French]}
      - {title: Retrievers, items: [Golden, Labrador, Flat-coated, Chesapeake]}
      - {title: Corgis, items: [Pembroke]}
      - {title: Terriers, items: [Airedale, Border, Cairn, Norfolk, Scottish, Yorkshire]}
      - {title: Spaniels, items: [Brittany, Cocker, Springer, Sussex]}
      - {title: Setters, items: [Gordon, Irish, Llewellin]}
      - {title: Poodles, items: [Standard, Miniature, Toy]}
