# Recorded in github.com/iamcgn/swiftui-web at 53995dd778 (licence: not checked):
#   Fixtures/Goldens/uikit/collection/paging/frames.json
# View frames printed by a fixture app on an iOS 26 iPhone SE simulator (2x, 2026), in a bare collection view of the
# size given as the device. The recorded handler divides the distance by 800, not by the container width; every
# recorded cell is either centred or at the 0.85 floor under both.
device:
  width: 320
  height: 300
  scale: 2
  safeArea: {top: 0, bottom: 0}
sections:
- items: 4
  orthogonalScrolling: groupPagingCentered
  effect:
    scale: {min: 0.85}
  group:
    axis: horizontal
    width: 240
    height: 120
    subitems:
    - {width: 100%, height: 100%}
  interGroupSpacing: 12
  contentInsets: {vertical: 16}
  decorationItems:
  - {kind: background}
- items: 2
  group:
    axis: horizontal
    width: 100%
    height: 44
    subitems:
    - {width: 100%, height: 44}
  interGroupSpacing: 8
  contentInsets: {top: 8, leading: 16, trailing: 16}

#= tolerance 0.01
#= decoration:background 0 0  0 0 320 152
#= cell 0 0  40 16 280 136
#= cell 0 1  310 25 514 127
#= cell 1 0  16 160 304 204
