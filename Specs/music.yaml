# A music app's home: chips that wrap, a centred carousel that scales and fades, page dots and a shelf.
galley: 1
name: Music
include: _shared/tokens.yaml
tint: systemPink
ignoreWarnings: [smallTapTarget]   # chips are 34 high, as the system's are

navigationBar: {title: Listen, largeTitle: true, trailing: [{icon: magnifyingglass}]}
tabBar:
  items:
    - {title: Listen, icon: play.circle.fill}
    - {title: Browse, icon: square.grid.2x2.fill}
    - {title: Radio, icon: antenna.radiowaves.left.and.right}
    - {title: Library, icon: music.note}

parameters:
  card: {compact: 240, regular: 320}

cells:
  mix:
    cornerRadius: 18
    fill: secondarySystemBackground
    shadow: {radius: 8, opacity: 0.18}
    overlay:
      - {image: "{image}"}
      - width: 100%
        place: bottom
        spacing: 8
        padding: {top: 36, horizontal: 14, bottom: 14}
        fill: {gradient: [black 0%, black 60%], to: bottom}
        hstack:
          - grow: true
            vstack:
              - {text: "{title}", size: 20, weight: bold, color: white, lines: 1}
              - {text: "{subtitle}", size: 14, color: white, lines: 1}
          - {icon: play.fill, size: 16, color: black, fill: white, width: 38, height: 38, cornerRadius: capsule}
  dots: {pageDots: mixes}

sections:
  - id: moods
    cell: chip
    contentInsets: {horizontal: $gutter, top: 4, bottom: 20}
    contentInsetsReference: safeArea   # in landscape, a flow would otherwise run under the camera
    flow: {itemSize: [estimated(80), estimated(34)], minimumLineSpacing: 8, minimumInteritemSpacing: 8, align: leading}
    items:
      - {title: All, selected: true}
      - Focus
      - Workout
      - Road trip
      - Sleep
      - Dinner party
      - Throwbacks

  - id: mixes
    cell: mix
    orthogonalScrolling: groupPagingCentered
    scroll: {page: 2}
    effect: {scale: {min: 0.8, slope: 0.35}, alpha: {min: 0.6, slope: 0.5}}
    boundaryItems:
      - {kind: footer, cell: dots, width: 100%, height: 36, alignment: bottom}
    group:
      axis: horizontal
      width: $card
      height: $card
      subitems:
        - {width: 100%, height: 100%}
    items:
      - {title: Slow Sunday, subtitle: Piano and strings}
      - {title: Open Road, subtitle: Songs for the drive}
      - {title: Golden Hour, subtitle: Made for you}
      - {title: Deep Focus, subtitle: No words at all}
      - {title: After Dark, subtitle: Late electronic}

  - cell: caption
    orthogonalScrolling: continuousGroupLeadingBoundary
    interGroupSpacing: 12
    contentInsets: {horizontal: $gutter, bottom: 16}
    boundaryItems:
      - {kind: header, cell: heading, width: 100%, height: estimated(44), alignment: top}
    group:
      axis: horizontal
      width: {accessibility: 280, regular: 180, default: 140}
      height: uniformAcrossSiblings(180)
      subitems:
        - {width: 100%, height: uniformAcrossSiblings(180)}
    forEach:
      - title: Recently Played
        items:
          - {title: Northern Lines, subtitle: Ada Vale}
          - {title: Paper Boats, subtitle: The Harbour}
          - {title: Tall Grass, subtitle: Juno Park}
          - {title: Afterglow, subtitle: Mirror Coast}
          - {title: Low Sun, subtitle: Theo Marsh}
          - {title: Far Fields, subtitle: Linden}
      - title: New Releases
        items:
          - {title: Slack Water, subtitle: Ines Calder}
          - {title: High Country, subtitle: Wren}
          - {title: Night Ferry, subtitle: Otto Lake}
          - {title: Salt, subtitle: The Dunes}
          - {title: First Frost, subtitle: Mara Quill}
          - {title: Headland, subtitle: Pilot Light}
