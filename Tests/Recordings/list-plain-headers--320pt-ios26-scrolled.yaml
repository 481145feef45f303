# Recorded in github.com/iamcgn/swiftui-web at 42be0e69ee (licence: not checked):
#   Fixtures/Goldens/uikit/collection/plainlist/frames.json
# View frames printed by a fixture app on an iOS 26 iPhone SE simulator (2x, 2026), in a bare collection view of the
# size given as the device. Row heights are inputs, copied from the printed frames (56 for one line, where another iOS
# 26 source has 52). So are the heights of headers, since this simulator has unusually tall text styles. The list
# configuration, the item counts and the offset of 120 are read from the printed frames, not from the code.
device:
  width: 320
  height: 300
  scale: 2
  safeArea: {top: 0, bottom: 0}
scroll: 120
sections:
- items:
  - fittingSize: {height: 56}
  - fittingSize: {height: 56}
  - fittingSize: {height: 56}
  - fittingSize: {height: 56}
  - fittingSize: {height: 56}
  list:
    appearance: plain
    headerMode: supplementary
    header:
      fittingSize: {height: 44.5}
- items:
  - fittingSize: {height: 56}
  - fittingSize: {height: 56}
  - fittingSize: {height: 56}
  - fittingSize: {height: 56}
  - fittingSize: {height: 56}
  list:
    appearance: plain
    headerMode: supplementary
    header:
      fittingSize: {height: 44.5}

#= tolerance 0.01
#= supplementary:header 0 0  0 0 320 44.5
#= cell 0 0  0 -53.5 320 2.5
#= cell 0 1  0 2.5 320 58.5
#= cell 0 4  0 170.5 320 226.5
#= supplementary:header 1 0  0 248.5 320 293
#= cell 1 0  0 293 320 349
