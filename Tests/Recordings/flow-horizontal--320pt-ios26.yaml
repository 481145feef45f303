# Recorded in github.com/iamcgn/swiftui-web at e400a63a1a (licence: not checked):
#   Fixtures/Goldens/uikit/collection/horizontal/frames.json
# View frames printed by a fixture app on an iOS 26 simulator (2x), in a bare collection view with a
# UICollectionViewFlowLayout.
device:
  width: 320
  height: 120
  scale: 2
  safeArea: {top: 0, bottom: 0}
layout: {scrollDirection: horizontal}
sections:
- items: 4
  flow:
    itemSize: [120, 80]
    minimumLineSpacing: 12
    minimumInteritemSpacing: 10
  contentInsets: 20

#= tolerance 0.01
#= cell 0 0  20 20 140 100
#= cell 0 1  152 20 272 100
