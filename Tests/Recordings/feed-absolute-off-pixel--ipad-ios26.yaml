# Recorded in github.com/Vercantez/openuikit at 0b8708237f (licence: none found):
#   uikit/goldens/ios/hc-conformance-Feed-ipad/Feed.t200.layout.json
# View frames printed on an iPad (A16) simulator, iOS 26.1, 2x, under a large title. The cards ask for an absolute
# height of 533.25. The printed content height, 4546, is the sum of the unrounded heights.
device: ipad
navigationBar: {title: Feed, largeTitle: true}
sections:
- items: 8
  orthogonalScrolling: continuous
  interGroupSpacing: 12
  contentInsets: {vertical: 8, horizontal: 16}
  boundaryItems:
  - {kind: header, height: 32}
  group:
    width: 72
    height: 72
    subitems:
    - {width: 72, height: 72}
- items: 8
  interGroupSpacing: 16
  contentInsets: {vertical: 8, horizontal: 16}
  boundaryItems:
  - {kind: header, height: 32}
  group:
    axis: vertical
    width: 100%
    height: 533.25
    subitems:
    - {width: 100%, height: 533.25}

#= tolerance 0.01
#= supplementary:header 0 0  16 138 804 170
#= cell 0 0  16 178 88 250
#= cell 0 1  100 178 172 250
#= cell 0 2  184 178 256 250
#= cell 0 3  268 178 340 250
#= cell 0 4  352 178 424 250
#= cell 0 5  436 178 508 250
#= cell 0 6  520 178 592 250
#= cell 0 7  604 178 676 250
#= cell 1 0  16 298 804 831.5
#= cell 1 1  16 847.5 804 1381
