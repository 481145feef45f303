# Recorded in github.com/iamcgn/swiftui-web at 1e307aa62c (licence: not checked):
#   Fixtures/Goldens/uikit/collection/pinned/frames.json
# View frames printed by a fixture app on an iOS 26 iPhone SE simulator (2x, 2026), in a bare collection view of the
# size given as the device. Step "scroll": content offset set to 100.
device:
  width: 320
  height: 300
  scale: 2
  safeArea: {top: 0, bottom: 0}
scroll: 100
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
#= supplementary:header 0 0  0 0 320 30
#= supplementary:header 1 0  0 234 320 264
#= cell 0 5  0 190 320 234
#= cell 1 0  0 264 320 308
