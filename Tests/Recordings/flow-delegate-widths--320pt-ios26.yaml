# Recorded in github.com/iamcgn/swiftui-web at e400a63a1a (licence: not checked):
#   Fixtures/Goldens/uikit/collection/sized/frames.json
# View frames printed by a fixture app on an iOS 26 simulator (2x), in a bare collection view with a
# UICollectionViewFlowLayout. The last line has mixed widths.
device:
  width: 320
  height: 400
  scale: 2
  safeArea: {top: 0, bottom: 0}
sections:
- items:
  - {width: 60, height: 40}
  - {width: 100, height: 40}
  - {width: 140, height: 40}
  - {width: 60, height: 40}
  - {width: 60, height: 40}
  flow:
    itemSize: [50, 50]
    minimumLineSpacing: 10
    minimumInteritemSpacing: 10
  contentInsets: 10

#= tolerance 0.01
#= cell 0 0  10 10 70 50
#= cell 0 1  210 10 310 50
#= cell 0 2  10 60 150 100
#= cell 0 3  160 60 220 100
#= cell 0 4  230 60 290 100
