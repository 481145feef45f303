# Parameters of every sort: counts, lengths, fractions, flags, names and whole mappings, some with awkward names.
name: "1 \"odd\" name\n*/ \\(boom)"
parameters:
  columns: 3
  gap: 0
  scale: 0.7
  class: 12
  pinned: true
  behavior: groupPaging
  half: $gap / 2
  shape: {width: 50%, height: 100%}
variants:
  airy: {gap: 12, columns: 2, scale: 0.5}
  loose ends: {pinned: false, behavior: continuous, class: 4}
  struct: {shape: {axis: vertical, width: 50%, height: 100%, count: 2, subitems: [{width: 100%, height: 100%}]}}
layout: {interSectionSpacing: $class}
sections:
  - id: "default"
    items: 7
    title: Header
    contentInsets: {horizontal: $half, top: 2 * $gap + 1}
    boundaryItems: [{kind: header, width: 100%, height: 30, alignment: top, pinToVisibleBounds: $pinned}]
    group:
      {axis: horizontal, width: 100%, height: 80, count: $columns, interItemSpacing: $gap,
       subitems: [{width: 100%, height: 100%}]}
  - items: 9
    orthogonalScrolling: $behavior
    scroll: 70
    effect: {scale: {min: $scale, slope: 0.5}, alpha: {min: 0.2}, shift: 20}
    decorationItems: [{kind: "a \"quoted\" \\(kind)", contentInsets: 3}]
    group: {axis: horizontal, width: 100% - 2 * $class - $gap, height: 120, subitems: [$shape]}
  - items: 5
    group:
      axis: horizontal
      width: 100%
      height: 60
      subitems: [{width: .fractionalWidth(1 / $columns), height: 100%}]
