# Parameters that are words and flags, some of which change what the sums around them are of.
name: Words
parameters:
  direction: vertical
  stacking: horizontal
  scrolling: none
  reference: automatic
  corner: top
  side: top
  follows: true
  raised: false
  look: gaps
  large: extraLarge
variants: {across: {scrolling: paging, stacking: vertical}}
layout: {scrollDirection: $direction}
sections:
  - items: 5
    masonry: {spacing: 8, style: $look}
  - items: 6
    orthogonalScrolling: $scrolling
    contentInsets: {horizontal: 14, vertical: 6}
    contentInsetsReference: $reference
    supplementariesFollowContentInsets: $follows
    interGroupSpacing: {textSize >= $large: 9, default: 2}
    boundaryItems: [{width: 50% - 10, height: 30, alignment: $side}]
    group:
      axis: $stacking
      width: 60% - 20
      height: 20% + 30
      count: 2
      interItemSpacing: 4
      subitems:
        - supplementaryItems: [{width: 20% + 4, containerAnchor: {edges: [$corner, trailing]}}]
  - items: 5
    orthogonalScrolling: continuous
    scroll: 30
    effect: {scale: 0.6, zIndexFollowsScale: $raised}
    group: {width: 120, height: 120, subitems: [{}]}
