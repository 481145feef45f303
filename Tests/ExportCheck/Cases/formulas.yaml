# Parameters in products, quotients, limits, percentages, estimates and counts, and parameters made of others.
name: Formulas
include: _lengths.yaml
parameters:
  a: 2
  b: 30
  rows: 2
  share: 40
  card: 70%
  guess: estimated(44)
  half: $gutter / 2
  quarter: $half / 2
  slots: $rows + 1
  wide: 700
  layer: 3
  depth: 0.5
variants:
  tall: {b: 45, half: 3, card: 55%}
  tied: {a: $rows, quarter: "min($half, 5)"}
contentInset: {top: $a * $a}
layout: {interSectionSpacing: "clamp($a, $b / $a, 2%w)"}
sections:
  - items: 3
    group: {width: 100%, height: $a * $b, subitems: [{width: 100%, height: 100%}]}
  - items: 9
    contentInsets: {horizontal: $half, top: -$quarter + $b / ($a + 1)}
    interGroupSpacing: {width >= $wide: $gutter, default: $quarter}
    boundaryItems: [{kind: header, height: $guess, zIndex: 2 * $layer}]
    group:
      width: 100%
      height: "max($b, min($share%w, 50% / $rows - $a))"
      count: $slots
      interItemSpacing: flexible($half)
      subitems:
        - axis: vertical
          repeat: $b / 15
          subitems: [{width: 100% - $quarter * $a, height: 100% / ($b / 15)}]
  - items: 6
    orthogonalScrolling: continuous
    scroll: 50
    effect: {scale: {min: $depth, slope: $depth * $a}, alpha: $depth / 2, shift: $b - $a}
    group:
      width: $card / $rows
      height: $card - $b * $a - 15%
      subitems: [{width: 100% - $gutter, height: $share%}]
  - items: 4
    group:
      width: 100%
      height: 120
      frames: [[$a, 0, $a * $b, $b], {frame: [50% - $b, $gutter, $b, 100 / $a], zIndex: $layer}]
