# A board of pins, each as high as its picture says. The `shortest` variant shows what it gains to fill the
# shortest column rather than take the columns in turn. The layout's numbers follow Kodeco's Pinterest layout.
galley: 1
name: Pinboard

parameters: {placement: roundRobin}
variants:
  shortest: {placement: shortest}

navigationBar: {title: Pinboard, trailing: [{icon: plus}]}
contentInset: {top: 4, horizontal: 10, bottom: 10}

sections:
  - id: pins
    cell: overlay
    masonry: {columns: 2, spacing: 12, style: padded, placement: $placement}
    items:
      - {title: Granite Pass, subtitle: 214 saves, height: 250}
      - {title: Heron Bay, subtitle: 96 saves, height: 140}
      - {title: Amber Dunes, subtitle: 1.2k saves, height: 220}
      - {title: Fern Hollow, subtitle: 58 saves, height: 150}
      - {title: Mirror Lake, subtitle: 731 saves, height: 260}
      - {title: Cape Marlow, subtitle: 305 saves, height: 170}
      - {title: North Ridge, subtitle: 77 saves, height: 210}
      - {title: Larch Wood, subtitle: 149 saves, height: 130}
      - {title: Salt Flats, subtitle: 412 saves, height: 240}
      - {title: Otter Sound, subtitle: 88 saves, height: 160}
