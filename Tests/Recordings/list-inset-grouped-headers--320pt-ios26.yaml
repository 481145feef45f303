# Recorded in github.com/iamcgn/swiftui-web at b97c68e33b (licence: not checked):
#   Fixtures/Goldens/uikit/collection/listheaders/frames.json
# View frames printed by a fixture app on an iOS 26 iPhone SE simulator (2x, 2026), in a bare collection view of the
# size given as the device. Row heights are inputs, copied from the printed frames (56 for one line, where another iOS
# 26 source has 52). So are the heights of headers and footers, since this simulator has unusually tall text styles.
device:
  width: 320
  height: 400
  scale: 2
  safeArea: {top: 0, bottom: 0}
sections:
- items:
  - fittingSize: {height: 56}
  - fittingSize: {height: 56}
  list:
    appearance: insetGrouped
    headerMode: supplementary
    footerMode: supplementary
    header:
      fittingSize: {height: 44.5}
    footer:
      fittingSize: {height: 35}
- items:
  - fittingSize: {height: 56}
  list:
    appearance: insetGrouped
    headerMode: supplementary
    footerMode: supplementary
    header:
      fittingSize: {height: 44.5}
    footer:
      fittingSize: {height: 35}

#= tolerance 0.01
#= supplementary:header 0 0  16 0 304 44.5
#= cell 0 0  16 44.5 304 100.5
#= cell 0 1  16 100.5 304 156.5
#= supplementary:footer 0 0  16 156.5 304 191.5
#= supplementary:header 1 0  16 191.5 304 236
#= cell 1 0  16 236 304 292
#= supplementary:footer 1 0  16 292 304 327
