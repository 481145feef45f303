# Recorded in github.com/iamcgn/swiftui-web at 227ce6b037 (licence: not checked):
#   Fixtures/Goldens/uikit/collection/selfsizing/frames.json
# View frames printed by a fixture app on an iOS 26 simulator (2x), in a bare collection view with a
# UICollectionViewFlowLayout. Automatic item size; the measured sizes are inputs, copied from the printed frames.
device:
  width: 320
  height: 200
  scale: 2
  safeArea: {top: 0, bottom: 0}
sections:
- items:
  - fittingSize: [59, 34]
  - fittingSize: [73.5, 34]
  - fittingSize: [57, 34]
  - fittingSize: [106, 34]
  - fittingSize: [122.5, 34]
  - fittingSize: [55, 34]
  flow: {itemSize: automatic, minimumLineSpacing: 8, minimumInteritemSpacing: 8}
  contentInsets: 16

#= tolerance 0.01
#= cell 0 0  16 16 75 50
#= cell 0 1  124.5 16 198 50
#= cell 0 2  247 16 304 50
#= cell 0 3  16 58 122 92
#= cell 0 4  181.5 58 304 92
#= cell 0 5  16 100 71 134
