# Recorded in github.com/Vercantez/openuikit at 8fb9d8e354 (licence: none found):
#   uikit/Tools/oracle2/firefoxrowsprobe/ios-26.1-iphone16.json
# Frames printed by a probe app on the iOS 26.1 iPhone 16 simulator (the anchors.ltr rows), in a 300 x 600 collection
# view; most are below the fold.
device:
  width: 300
  height: 600
  scale: 3
  safeArea: {top: 0, bottom: 0}
layout: {interSectionSpacing: 40}
sections:
- items: 2
  group:
    axis: horizontal
    width: 100%
    height: 100
    count: 2
    interItemSpacing: 20
    subitems:
    - width: 100
      height: 100
      supplementaryItems:
      - kind: badge
        width: 100%
        height: 30
        containerAnchor:
          edges: [bottom]
  contentInsets: {top: 20, leading: 30, bottom: 20}
- items: 2
  group:
    axis: horizontal
    width: 100%
    height: 100
    count: 2
    interItemSpacing: 20
    subitems:
    - width: 100
      height: 100
      supplementaryItems: &same1
      - kind: badge
        width: 20
        height: 20
        containerAnchor:
          edges: [top, trailing]
  contentInsets: {top: 20, leading: 30, bottom: 20}
- items: 2
  group:
    axis: horizontal
    width: 100%
    height: 100
    count: 2
    interItemSpacing: 20
    subitems:
    - width: 100
      height: 100
      supplementaryItems:
      - kind: badge
        width: 20
        height: 20
        containerAnchor:
          edges: [top, trailing]
          fractionalOffset: [0.5, -0.5]
  contentInsets: {top: 20, leading: 30, bottom: 20}
- items: 2
  group:
    axis: horizontal
    width: 100%
    height: 100
    count: 2
    interItemSpacing: 20
    subitems:
    - width: 100
      height: 100
      supplementaryItems:
      - kind: badge
        width: 20
        height: 20
        containerAnchor:
          edges: [top, trailing]
          absoluteOffset: [10, -10]
  contentInsets: {top: 20, leading: 30, bottom: 20}
- items: 2
  group:
    axis: horizontal
    width: 100%
    height: 100
    count: 2
    interItemSpacing: 20
    subitems:
    - width: 100
      height: 100
      supplementaryItems:
      - kind: badge
        width: 20
        height: 20
        containerAnchor:
          edges: []
  contentInsets: {top: 20, leading: 30, bottom: 20}
- items: 2
  group:
    axis: horizontal
    width: 100%
    height: 100
    count: 2
    interItemSpacing: 20
    subitems:
    - width: 100
      height: 100
      supplementaryItems:
      - kind: badge
        width: 20
        height: 20
        containerAnchor:
          edges: [leading]
          absoluteOffset: [5, 5]
  contentInsets: {top: 20, leading: 30, bottom: 20}
- items: 2
  group:
    axis: horizontal
    width: 100%
    height: 100
    count: 2
    interItemSpacing: 20
    subitems:
    - width: 100
      height: 100
      supplementaryItems:
      - kind: badge
        width: 20
        height: 20
        containerAnchor:
          edges: [bottom]
          fractionalOffset: [0, 0.5]
  contentInsets: {top: 20, leading: 30, bottom: 20}
- items: 2
  group:
    axis: horizontal
    width: 100%
    height: 100
    count: 2
    interItemSpacing: 20
    subitems:
    - width: 100
      height: 100
      supplementaryItems:
      - kind: badge
        width: 20
        height: 20
        containerAnchor:
          edges: [leading, trailing]
  contentInsets: {top: 20, leading: 30, bottom: 20}
- items: 2
  group:
    axis: horizontal
    width: 100%
    height: 100
    count: 2
    interItemSpacing: 20
    subitems:
    - width: 100
      height: 100
      supplementaryItems:
      - kind: badge
        width: 20
        height: 20
        containerAnchor:
          edges: [top, leading, bottom, trailing]
  contentInsets: {top: 20, leading: 30, bottom: 20}
- items: 2
  group:
    axis: horizontal
    width: 100%
    height: 100
    count: 2
    interItemSpacing: 20
    subitems:
    - width: 100
      height: 100
      supplementaryItems:
      - kind: badge
        width: 20
        height: 20
        containerAnchor:
          edges: [top, trailing]
        itemAnchor:
          edges: [bottom, leading]
  contentInsets: {top: 20, leading: 30, bottom: 20}
- items: 2
  group:
    axis: horizontal
    width: 100%
    height: 100
    count: 2
    interItemSpacing: 20
    subitems:
    - width: 100
      height: 100
      supplementaryItems:
      - kind: badge
        width: 20
        height: 20
        containerAnchor:
          edges: [top, trailing]
        itemAnchor:
          edges: [bottom, leading]
          absoluteOffset: [3, 4]
  contentInsets: {top: 20, leading: 30, bottom: 20}
- items: 2
  group:
    axis: horizontal
    width: 100%
    height: 100
    count: 2
    interItemSpacing: 20
    subitems:
    - width: 100
      height: 100
      supplementaryItems:
      - kind: badge
        width: 20
        height: 20
        containerAnchor:
          edges: [top, trailing]
        itemAnchor:
          edges: []
          fractionalOffset: [0.5, 0.5]
  contentInsets: {top: 20, leading: 30, bottom: 20}
- items: 2
  group:
    axis: horizontal
    width: 100%
    height: 100
    count: 2
    interItemSpacing: 20
    subitems:
    - width: 100
      height: 100
      contentInsets: 10
      supplementaryItems: *same1
  contentInsets: {top: 20, leading: 30, bottom: 20}
- items: 2
  group:
    axis: horizontal
    width: 100%
    height: 100
    count: 2
    interItemSpacing: 20
    subitems:
    - width: 100
      height: 100
      supplementaryItems:
      - kind: badge
        width: 50%
        height: 25%
        containerAnchor:
          edges: [bottom, trailing]
  contentInsets: {top: 20, leading: 30, bottom: 20}
- items: 2
  group:
    axis: horizontal
    width: 100%
    height: 100
    count: 2
    interItemSpacing: 20
    subitems:
    - width: 100
      height: 100
      supplementaryItems:
      - kind: badge
        width: 20
        height: 20
        containerAnchor:
          edges: [top]
          absoluteOffset: [0, -7]
  contentInsets: {top: 20, leading: 30, bottom: 20}

#= tolerance 0.34
#= cell 0 0  30 20 155 120
#= cell 0 1  175 20 300 120
#= supplementary:badge 0 0  30 90 155 120
#= supplementary:badge 0 1  175 90 300 120
#= cell 1 0  30 200 155 300
#= cell 1 1  175 200 300 300
#= supplementary:badge 1 0  135 200 155 220
#= supplementary:badge 1 1  280 200 300 220
#= cell 2 0  30 380 155 480
#= cell 2 1  175 380 300 480
#= supplementary:badge 2 0  145 370 165 390
#= supplementary:badge 2 1  290 370 310 390
#= cell 3 0  30 560 155 660
#= cell 3 1  175 560 300 660
#= supplementary:badge 3 0  145 550 165 570
#= supplementary:badge 3 1  290 550 310 570
#= cell 4 0  30 740 155 840
#= cell 4 1  175 740 300 840
#= supplementary:badge 4 0  82.667 780 102.667 800
#= supplementary:badge 4 1  227.667 780 247.667 800
#= cell 5 0  30 920 155 1020
#= cell 5 1  175 920 300 1020
#= supplementary:badge 5 0  35 965 55 985
#= supplementary:badge 5 1  180 965 200 985
#= cell 6 0  30 1100 155 1200
#= cell 6 1  175 1100 300 1200
#= supplementary:badge 6 0  82.667 1190 102.667 1210
#= supplementary:badge 6 1  227.667 1190 247.667 1210
#= cell 7 0  30 1280 155 1380
#= cell 7 1  175 1280 300 1380
#= supplementary:badge 7 0  82.667 1320 102.667 1340
#= supplementary:badge 7 1  227.667 1320 247.667 1340
#= cell 8 0  30 1460 155 1560
#= cell 8 1  175 1460 300 1560
#= supplementary:badge 8 0  82.667 1500 102.667 1520
#= supplementary:badge 8 1  227.667 1500 247.667 1520
#= cell 9 0  30 1640 155 1740
#= cell 9 1  175 1640 300 1740
#= supplementary:badge 9 0  155 1620 175 1640
#= supplementary:badge 9 1  300 1620 320 1640
#= cell 10 0  30 1820 155 1920
#= cell 10 1  175 1820 300 1920
#= supplementary:badge 10 0  158 1804 178 1824
#= supplementary:badge 10 1  303 1804 323 1824
#= cell 11 0  30 2000 155 2100
#= cell 11 1  175 2000 300 2100
#= supplementary:badge 11 0  155 2000 175 2020
#= supplementary:badge 11 1  300 2000 320 2020
#= cell 12 0  40 2190 145 2270
#= cell 12 1  185 2190 290 2270
#= supplementary:badge 12 0  125 2190 145 2210
#= supplementary:badge 12 1  270 2190 290 2210
#= cell 13 0  30 2360 155 2460
#= cell 13 1  175 2360 300 2460
#= supplementary:badge 13 0  92.667 2435 155 2460
#= supplementary:badge 13 1  237.667 2435 300 2460
#= cell 14 0  30 2540 155 2640
#= cell 14 1  175 2540 300 2640
#= supplementary:badge 14 0  82.667 2533 102.667 2553
#= supplementary:badge 14 1  227.667 2533 247.667 2553
