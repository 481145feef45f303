# Uses every key, each with a value that is not its default.
$schema: galley.schema.json
galley: 1
name: Everything
include: _shared.yaml
parameters: {gap: 8}
variants:
  roomy: {gap: 16}
device:
  {width: 900, height: 1200, scale: 2, safeArea: 20, cornerRadius: 9, face: notch, idiom: pad, orientation: landscape,
   split: half}
ios: 18
appearance: dark
direction: rtl
textSize: small
snapshots:
  full: true
  devices: [{model: ipad}]
  appearances: [light]
  textSizes: [medium]
  directions: [ltr]
background: {light: white, dark: "#101010"}
tint: $brand
font: Inter
fonts: [_font.ttf]
navigationBar: {title: Home, largeTitle: true, back: Back, leading: [Edit], trailing: [{icon: plus}], search: true}
tabBar: {items: [{title: One, icon: house}, Two], selected: 1}
statusBar: lightContent
contentInset: {top: 1, leading: 2, bottom: 3, trailing: 4}
margins: {horizontal: 5, vertical: 6}
ignoreWarnings: [guess]
cells:
  app:
    stackWhenTight: 3
    hstack:
      - {image: "{avatar}", mode: fit, width: 60, ratio: 1, cornerRadius: capsule, opacity: 0.9}
      - vstack:
          - {text: "{title}", style: title3, size: 19, maxSize: 30, weight: bold, font: Lato, italic: true, color: link, lines: 2}
          - {text: "{note}", truncation: middle, uppercase: true, underline: true, strikethrough: true, align: center}
          - text: [{text: a, style: footnote, size: 9, weight: 300, font: Lato, italic: true}, {text: b, color: tint}]
          - text: [{text: c, underline: true, strikethrough: true}]
          - {divider: true, if: note, unless: avatar, name: Rule}
          - {progress: "{done}", height: 4, minWidth: 10, maxWidth: 50%}
        grow: true
        spacing: $gap
      - {spacer: true, minHeight: 1, maxHeight: 90}
      - overlay: [{icon: star, place: top}, {toggle: "{done}"}, {pageDots: shelf}, {placeholder: Map}]
    padding: 4
    fill: {gradient: [white, {normal: black, selected: tint}], to: trailing}
    border: {color: systemRed, width: 2}
    shadow: {color: systemBlue, opacity: 0.5, radius: 3, offset: {x: 1, y: 2}}
  rounded: {use: tile, cornerRadius: 10}
layout:
  interSectionSpacing: 3
  contentInsetsReference: layoutMargins
  scrollDirection: {ios < 14: horizontal}
  boundaryItems: [{kind: banner, title: All}]
scroll: {section: shelf}
sections:
  - id: shelf
    cell: app
    title: Shelf
    subtitle: Of things
    footer: The end
    fields: {action: More}
    items:
      - {id: a, title: A, subtitle: B, note: C, done: 0.5, avatar: _picture.png, selected: true}
      - {cell: rounded, image: _picture.png, ratio: "4:3", fittingSize: {width: 10, height: 20}}
      - {color: systemMint, width: 30, height: 40, span: 2}
    scroll: {item: a}
    contentInsets: 7
    contentInsetsReference: none
    interGroupSpacing: 9
    orthogonalScrolling: groupPaging
    effect: {scale: {min: 0.8, max: 1.1, slope: 0.5}, alpha: 0.3, shift: 12, zIndexFollowsScale: true}
    supplementariesFollowContentInsets: false
    supplementaryContentInsetsReference: safeArea
    boundaryItems:
      - {kind: top, width: 90%, height: 30, contentInsets: 2, alignment: topLeading, absoluteOffset: [1, 2],
         extendsBoundary: false, pinToVisibleBounds: true, zIndex: 4}
    decorationItems: [{kind: plate, contentInsets: 3, zIndex: -1}]
    group:
      axis: vertical
      width: 100% - 32
      height: 400
      interItemSpacing: flexible(4)
      subitems:
        - height: 25%
          edgeSpacing: {top: fixed(2)}
          contentInsets: 1
          supplementaryItems:
            - {kind: dot, width: 10, height: 12, contentInsets: 1, zIndex: 3,
               containerAnchor: {edges: [bottom], absoluteOffset: [1, 1]}, itemAnchor: {fractionalOffset: [0.5, 0]}}
        - {height: 50, count: 2, subitems: [{}]}
        - {height: 50, repeat: 2, subitems: [{width: 30%}]}
        - {height: 50, frames: [{frame: [0, 0, 20, 20], zIndex: 2}]}
  - items: _items.csv
    groupBy: family
    masonry: {columns: {minWidth: 100}, spacing: 4, rowSpacing: 6, placement: roundRobin, style: padded}
  - forEach: [{title: One, items: 2}, Two]
    list:
      {appearance: insetGrouped, headerMode: firstItemInSection, footerMode: none, header: {cell: chip}, footer: Note,
       showsSeparators: false, separatorInsets: 5, headerTopPadding: 6}
  - items: {file: _album.json, list: tracks.items, fields: {title: name}}
    list: plain
  - items: 5
    scroll: {page: 0}
    flow: {itemSize: {width: estimated(60), height: 30}, minimumLineSpacing: 2, minimumInteritemSpacing: 3, align: center}
