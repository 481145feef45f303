# Recorded in github.com/iamcgn/swiftui-web at 1e307aa62c (licence: not checked):
#   Fixtures/Goldens/uikit/collection/pinned/frames.json
# View frames printed by a fixture app on an iOS 26 iPhone SE simulator (2x, 2026), in a bare collection view of the
# size given as the device. Step "push": content offset set to 320.
device:
  width: 320
  height: 300
  scale: 2
  safeArea: {top: 0, bottom: 0}
scroll: 320
sections:
- &same1
  items: 6
  group:
    axis: horizontal
    width: 100%
    height: 44
    subitems:
    - {width: 100%, height: 44}
  interGroupSpacing: 8
  boundaryItems:
  - {kind: header, width: 100%, height: 30, alignment: top, pinToVisibleBounds: true}
- *same1

#= tolerance 0.01
#= supplementary:header 0 0  0 -16 320 14
#= supplementary:header 1 0  0 14 320 44
#= cell 0 5  0 -30 320 14
#= cell 1 0  0 44 320 88
