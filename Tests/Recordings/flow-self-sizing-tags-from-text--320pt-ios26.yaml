# Recorded in github.com/iamcgn/swiftui-web at 227ce6b037 (licence: not checked):
#   Fixtures/Goldens/uikit/collection/selfsizing/frames.json
# View frames printed by a fixture app on an iOS 26 simulator (2x), in a bare collection view with a
# UICollectionViewFlowLayout. The same recording with the sizes left to Galley: a 15 pt label padded by 12 and 8. The
# tolerance allows for another font.
device:
  width: 320
  height: 200
  scale: 2
  safeArea: {top: 0, bottom: 0}
cells:
  tag:
    text: '{title}'
    size: 15
    padding: {horizontal: 12, vertical: 8}
sections:
- items: [Swift, SwiftUI, UIKit, Auto Layout, Compositional, Web]
  cell: tag
  flow: {itemSize: automatic, minimumLineSpacing: 8, minimumInteritemSpacing: 8}
  contentInsets: 16

#= tolerance 1.5
#= cell 0 0  16 16 75 50
#= cell 0 1  124.5 16 198 50
#= cell 0 2  247 16 304 50
#= cell 0 3  16 58 122 92
#= cell 0 4  181.5 58 304 92
#= cell 0 5  16 100 71 134
