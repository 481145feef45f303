# Recorded in github.com/iamcgn/swiftui-web at 0532b59432 (licence: not checked):
#   Fixtures/Goldens/uikit/collection/list/frames.json
# View frames printed by a fixture app on an iOS 26 iPhone SE simulator (2x, 2026), in a bare collection view of the
# size given as the device. Row heights are inputs, copied from the printed frames (56 for one line, where another iOS
# 26 source has 52).
device:
  width: 320
  height: 400
  scale: 2
  safeArea: {top: 0, bottom: 0}
sections:
- &same1
  items:
  - fittingSize: {height: 56}
  - fittingSize: {height: 79.5}
  list: {appearance: insetGrouped}
- *same1

#= tolerance 0.01
#= cell 0 0  16 35 304 91
#= cell 0 1  16 91 304 170.5
#= cell 1 0  16 205.5 304 261.5
#= cell 1 1  16 261.5 304 341
