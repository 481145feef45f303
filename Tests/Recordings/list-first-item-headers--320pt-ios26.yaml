# Recorded in github.com/iamcgn/swiftui-web at 1e307aa62c (licence: not checked):
#   Fixtures/Goldens/uikit/collection/firstitem/frames.json
# View frames printed by a fixture app on an iOS 26 simulator, in a bare collection view. Row heights are inputs,
# copied from the printed frames.
device: {width: 320, height: 400, scale: 2}
sections:
- items:
  - fittingSize: {height: 44.5}
  - fittingSize: {height: 56}
  - fittingSize: {height: 56}
  list: {appearance: insetGrouped, headerMode: firstItemInSection}
- items:
  - fittingSize: {height: 44.5}
  - fittingSize: {height: 56}
  list: {appearance: insetGrouped, headerMode: firstItemInSection}

#= tolerance 0.01
#= cell 0 0  16 0 304 44.5
#= cell 0 1  16 44.5 304 100.5
#= cell 0 2  16 100.5 304 156.5
#= cell 1 0  16 174 304 218.5
#= cell 1 1  16 218.5 304 274.5
