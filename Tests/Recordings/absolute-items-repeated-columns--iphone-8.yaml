# Recorded in github.com/congnd/CompositionalLayoutPractice at a00bd77bec (licence: none stated):
#   Resources/suplemental_views.jpeg
# Full-resolution 2x JPEG screenshot from an iOS 13 phone; colour regions with edges at the middle of the step. The
# collection view starts below the bars, so the device is that rectangle. Badges of even items are hidden by the app.
device:
  width: 375
  height: 551
  scale: 2
  safeArea: {top: 0, bottom: 0}
sections:
- items: 30
  group:
    axis: horizontal
    width: 100%
    height: 190
    subitems:
    - axis: vertical
      width: 100
      height: 190
      subitems:
      - width: 80
        height: 80
        contentInsets: 10
        supplementaryItems:
        - kind: badge
          width: 20
          height: 20
          containerAnchor:
            edges: [top, trailing]
            fractionalOffset: [0.5, -0.5]
  interGroupSpacing: 5
  boundaryItems:
  - {kind: header, width: 100%, height: 40, alignment: top}
  - {kind: footer, width: 100%, height: 40, alignment: bottom}

#= tolerance 0.51
#= cell 0 0  10 50 70 110
#= cell 0 1  10 130 70 190
#= cell 0 2  110 50 170 110
#= cell 0 3  110 130 170 190
#= cell 0 4  210 50 270 110
#= cell 0 5  210 130 270 190
#= cell 0 6  10 245 70 305
#= cell 0 7  10 325 70 385
#= cell 0 8  110 245 170 305
#= cell 0 9  110 325 170 385
#= cell 0 10  210 245 270 305
#= cell 0 11  210 325 270 385
#= cell 0 12  10 440 70 500
#= cell 0 13  10 520 70 _
#= cell 0 14  110 440 170 500
#= cell 0 15  110 520 170 _
#= cell 0 16  210 440 270 500
#= cell 0 17  210 520 270 _
#= supplementary:badge 0 1  60 120 80 140
#= supplementary:badge 0 3  160 120 180 140
#= supplementary:badge 0 5  260 120 280 140
#= supplementary:badge 0 7  60 315 80 335
#= supplementary:badge 0 9  160 315 180 335
#= supplementary:badge 0 11  260 315 280 335
#= supplementary:badge 0 13  60 510 80 530
#= supplementary:badge 0 15  160 510 180 530
#= supplementary:badge 0 17  260 510 280 530
#= supplementary:header 0 0  _ 0 _ 40
