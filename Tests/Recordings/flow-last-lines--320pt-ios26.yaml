# Recorded in github.com/iamcgn/swiftui-web at e400a63a1a (licence: not checked):
#   Fixtures/Goldens/uikit/collection/grid/frames.json
# View frames printed by a fixture app on an iOS 26 simulator (2x), in a bare collection view with a
# UICollectionViewFlowLayout.
device:
  width: 320
  height: 400
  scale: 2
  safeArea: {top: 0, bottom: 0}
sections:
- items: 7
  flow:
    itemSize: [90, 60]
    minimumLineSpacing: 8
    minimumInteritemSpacing: 8
  contentInsets: 16
- items: 2
  flow:
    itemSize: [90, 60]
    minimumLineSpacing: 8
    minimumInteritemSpacing: 8
  contentInsets: 16

#= tolerance 0.01
#= cell 0 0  16 16 106 76
#= cell 0 2  214 16 304 76
#= cell 0 3  16 84 106 144
#= cell 0 6  16 152 106 212
#= cell 1 0  16 244 106 304
#= cell 1 1  115 244 205 304
