# Recorded by the release that wrote format 1. It has no text, list, flow or bar, so it does not depend on fonts.
device: {width: 120, height: 160, scale: 2}
cells:
  bar: {fill: "#334455", cornerRadius: 3}
  dot: {fill: "#ff0000", cornerRadius: 4}
  art: {image: image, cornerRadius: 6}
sections:
  - id: featured
    cell: art
    items: 3
    orthogonalScrolling: groupPaging
    effect: {scale: {min: 0.8, slope: 1}}
    group: {axis: horizontal, width: 100%, height: 60, subitems: [{width: 100%, height: 100%}]}
  - id: tiles
    cell: art
    contentInsets: {top: 4}
    boundaryItems: [{kind: header, cell: bar, width: 100%, height: 12, alignment: top, pinToVisibleBounds: true}]
    group:
      axis: horizontal
      width: 100%
      height: 100
      subitems:
        - {width: 40%, height: 100%}
        - {axis: vertical, width: 60%, height: 100%, subitems: [{width: 100%, height: 50%}]}
    items: [{id: a, color: "#ffcc00"}, {title: B}, {subtitle: c, selected: true}, {ratio: 2}, {color: "#0000ff"}, {}]
