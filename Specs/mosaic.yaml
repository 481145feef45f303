# A photo library: nested groups make the mosaic, and badges are anchored to its pictures.
galley: 1
name: Mosaic
navigationBar: {title: Lofoten, back: Albums, trailing: [{icon: square.and.arrow.up}, {icon: ellipsis}]}

parameters:
  photo:
    width: 100%
    height: 100%
    contentInsets: 1
    supplementaryItems:   # each reads its picture's fields, and is left out where they are empty
      - {kind: favourite, width: 26, height: 26, containerAnchor: {edges: [top, trailing], absoluteOffset: [-5, 5]}}
      - {kind: length, width: 58, height: 22, containerAnchor: {edges: [bottom, leading], absoluteOffset: [6, -6]}}
  large: {<<: $photo, width: .fractionalWidth(2/3)}
  pair:
    axis: vertical
    width: .fractionalWidth(1/3)
    height: 100%
    count: 2
    subitems: [$photo]
  three: {axis: horizontal, width: 100%, height: .fractionalHeight(1/6), count: 3, subitems: [$photo]}

cells:
  favourite: {icon: heart.fill, if: liked, size: 13, color: systemPink, fill: white, cornerRadius: capsule}
  length:
    if: length
    fill: black 60%
    cornerRadius: capsule
    spacing: 3
    hstack: [spacer, {icon: play.fill, size: 9, color: white}, {text: "{length}", size: 12, weight: semibold, color: white}, spacer]

sections:
  - id: photos
    contentInsets: {horizontal: -1}
    group:
      axis: vertical
      width: 100%
      height: {compact: 200%w, regular: 120%w}
      subitems:
        - {axis: horizontal, width: 100%, height: .fractionalHeight(1/3), subitems: [$large, $pair]}
        - $three
        - {axis: horizontal, width: 100%, height: .fractionalHeight(1/3), subitems: [$pair, $large]}
        - $three
    items:
      - {id: reine, liked: true}
      - {id: hamnoy}
      - {id: sakrisoy, length: "0:24"}
      - {id: kvalvika}
      - {id: ryten, liked: true}
      - {id: nusfjord}
      - {id: haukland}
      - {id: uttakleiv}
      - {id: unstad, length: "1:08", liked: true}
      - {id: henningsvaer}
      - {id: svolvaer, length: "0:41"}
      - {id: eggum}
      - {id: ramberg}
      - {id: flakstad, liked: true}
      - {id: vikten}
      - {id: ballstad}
      - {id: gimsoy}
      - {id: kabelvag}
