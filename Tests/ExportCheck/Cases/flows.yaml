# Flows in every alignment, an empty masonry, and one whose items span columns.
name: Flows
parameters: {align: justified, heading: 30}
variants: {leading: {align: leading}, center: {align: center}, trailing: {align: trailing}}
sections:
  - items: 11
    contentInsets: 12
    title: Equal
    boundaryItems: [{kind: header, width: 100%, height: $heading, alignment: top}]
    flow: {itemSize: [70, 50], minimumLineSpacing: 8, minimumInteritemSpacing: 6, align: $align}
  - flow: {itemSize: [30%, 40], align: $align}
    items: [{width: 200, height: 70}, {id: b}, {width: 40}, {height: 20}, {width: 300}, {id: f}]
  - cell: chip
    flow: {itemSize: [estimated(60), estimated(30)], align: $align}
    items: [Jazz, Rhythm and blues, Folk, Electronic, Classical, Hip hop, Soul, Soundtracks]
  - {cell: chip, flow: {itemSize: automatic, align: $align}, items: [Alone]}
  - items: 0
    masonry: {columns: 2}
  - masonry: {columns: 3, spacing: 7, rowSpacing: 12, style: padded, placement: roundRobin}
    items: [{ratio: 0.7}, {ratio: 2, span: 2}, {height: 90}, {ratio: 1.3}, {ratio: 3, span: 3}, {ratio: 0.9}]
