# Recorded in github.com/iamcgn/swiftui-web at 6acf4af698 (licence: not checked):
#   Fixtures/Goldens/uikit/collection/listpadding/frames.json
# View frames printed by a fixture app on an iOS 26 simulator, in a bare collection view. Row heights are inputs,
# copied from the printed frames. So are the heights of headers and footers, since this simulator has unusually tall
# text styles.
device: {width: 320, height: 400, scale: 2}
sections:
- items:
  - fittingSize: {height: 56}
  - fittingSize: {height: 56}
  list: &same1
    appearance: insetGrouped
    headerTopPadding: 8
    header: {fittingSize: {height: 44.5}}
    footer: {fittingSize: {height: 35}}
- items:
  - fittingSize: {height: 56}
  list: *same1

#= tolerance 0.01
#= supplementary:header 0 0  16 8 304 52.5
#= cell 0 0  16 52.5 304 108.5
#= cell 0 1  16 108.5 304 164.5
#= supplementary:footer 0 0  16 164.5 304 199.5
#= supplementary:header 1 0  16 207.5 304 252
#= cell 1 0  16 252 304 308
#= supplementary:footer 1 0  16 308 304 343
