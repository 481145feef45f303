# A photo library: nested groups make the mosaic, and badges are anchored to its pictures.
galley: 1
name: Mosaic
navigationBar: {title: Lofoten, back: Albums, trailing: [{icon: square.and.arrow.up}, {icon: ellipsis}]}

parameters:
  # A badge reads its picture's fields. UIKit wants a kind of its own for each place that has one.
  heart: &heart
    cell: heart
    width: 26
    height: 26
    containerAnchor: {edges: [top, trailing], absoluteOffset: [-6, 6]}
  photo: &photo {width: 100%, height: 100%, contentInsets: 1}

cells:
  heart: {icon: heart.fill, if: liked, size: 13, color: systemPink, fill: white, cornerRadius: capsule}
  photo:
    overlay:
      - {image: "{image}"}
      - place: bottomLeading
        padding: 6
        hstack:
          - {text: "{length}", size: 12, weight: semibold, color: white, fill: black 60%, cornerRadius: capsule,
             padding: {horizontal: 8, vertical: 3}}

sections:
  - id: photos
    cell: photo
    group:
      axis: vertical
      width: 100%
      height: {compact: .fractionalWidth(5/3), regular: 110%w}
      subitems:
        - axis: horizontal
          width: 100%
          height: 40%
          subitems:
            - {<<: *photo, width: .fractionalWidth(2/3), supplementaryItems: [{<<: *heart, kind: first}]}
            - &pair {axis: vertical, width: .fractionalWidth(1/3), height: 100%, count: 2, subitems: [*photo]}
        - axis: horizontal
          width: 100%
          height: 20%
          count: 3
          subitems:
            - {<<: *photo, supplementaryItems: [{<<: *heart, kind: middle}]}
        - axis: horizontal
          width: 100%
          height: 40%
          subitems:
            - *pair
            - {<<: *photo, width: .fractionalWidth(2/3), supplementaryItems: [{<<: *heart, kind: last}]}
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
