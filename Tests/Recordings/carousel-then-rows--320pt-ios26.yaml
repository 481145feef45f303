# Recorded in github.com/iamcgn/swiftui-web at 86b436b207 (licence: not checked):
#   Fixtures/Goldens/uikit/collection/orthogonal/frames.json
# View frames printed by a fixture app on an iOS 26 iPhone SE simulator (2x, 2026), in a bare collection view of the
# size given as the device.
device:
  width: 320
  height: 400
  scale: 2
  safeArea: {top: 0, bottom: 0}
sections:
- items: 4
  orthogonalScrolling: continuous
  group:
    axis: horizontal
    width: 200
    height: 100
    subitems:
    - {width: 100%, height: 100%}
  interGroupSpacing: 12
  contentInsets: 16
- items: 2
  group:
    axis: horizontal
    width: 100%
    height: 44
    subitems:
    - {width: 100%, height: 44}
  interGroupSpacing: 8

#= tolerance 0.01
#= cell 0 0  16 16 216 116
#= cell 0 1  228 16 428 116
#= cell 1 0  0 132 320 176
#= cell 1 1  0 184 320 228
