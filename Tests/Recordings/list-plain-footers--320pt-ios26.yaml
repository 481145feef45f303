# Recorded in github.com/iamcgn/swiftui-web at 6acf4af698 (licence: not checked):
#   Fixtures/Goldens/uikit/collection/plainfooters/frames.json
# View frames printed by a fixture app on an iOS 26 simulator, in a bare collection view. Row heights are inputs,
# copied from the printed frames. So are the heights of headers and footers, since this simulator has unusually tall
# text styles. The recording leaves the last footer out.
device: {width: 320, height: 400, scale: 2}
sections:
- items:
  - fittingSize: {height: 56}
  - fittingSize: {height: 56}
  list: &same1
    appearance: plain
    header: {fittingSize: {height: 44.5}}
    footer: {fittingSize: {height: 35}}
- items:
  - fittingSize: {height: 56}
  list: *same1

#= tolerance 0.01
#= supplementary:header 0 0  0 22 320 66.5
#= cell 0 0  0 66.5 320 122.5
#= cell 0 1  0 122.5 320 178.5
#= supplementary:footer 0 0  0 178.5 320 213.5
#= supplementary:header 1 0  0 235.5 320 280
#= cell 1 0  0 280 320 336
