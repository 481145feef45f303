# Masonry, a flow and a carousel in a layout that scrolls sideways.
name: Sideways
layout: {scrollDirection: horizontal}
sections:
  - items: 8
    orthogonalScrolling: continuous
    scroll: 40
    effect: {shift: 12}
    group: {axis: vertical, width: 120, height: 30%, subitems: [{width: 100%, height: 100%}]}
  - items: 9
    flow: {itemSize: [60, 90]}
  - flow: {itemSize: [60, 90], minimumLineSpacing: 4, minimumInteritemSpacing: 20}
    items: [{height: 300}, {width: 80}, {height: 400}, {id: d}]
  - masonry: {columns: 3, spacing: 6}
    items: [{ratio: 0.7}, {ratio: 2, span: 2}, {width: 90}, {ratio: 1.3}, {ratio: 0.9}]
