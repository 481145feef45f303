# Recorded in github.com/iamcgn/swiftui-web at e74037e00c (licence: not checked):
#   Fixtures/Goldens/uikit/collection/compositional/frames.json
# View frames printed by a fixture app on an iOS 26 iPhone SE simulator (2x, 2026), in a bare collection view of the
# size given as the device. Its metadata says iPhoneSimulator 26.0, 11 September 2026.
device:
  width: 320
  height: 400
  scale: 2
  safeArea: {top: 0, bottom: 0}
sections:
- items: 2
  group:
    axis: horizontal
    width: 100%
    height: 44
    subitems:
    - {width: 100%, height: 44}
  interGroupSpacing: 8
  boundaryItems:
  - {kind: header, width: 100%, height: 30, alignment: top}
- items: 5
  group:
    axis: horizontal
    width: 100%
    height: 60
    interItemSpacing: 8
    subitems:
    - {width: fractionalWidth(1/3), height: 60}
  interGroupSpacing: 8
  contentInsets: 16

#= tolerance 0.01
#= supplementary:header 0 0  0 0 320 30
#= cell 0 0  0 30 320 74
#= cell 0 1  0 82 320 126
#= cell 1 0  16 142 106.5 202
#= cell 1 2  213 142 303.5 202
#= cell 1 3  16 210 106.5 270
