# Recorded in github.com/Vercantez/openuikit at 48ee462771 (licence: none found):
#   uikit/golden/collection_dark.layout.json
# Frames printed by real UIKit (Mac Catalyst, 2x) for a UICollectionViewFlowLayout in a view 60 below the window's
# top.
device:
  width: 375
  height: 460
  scale: 2
  safeArea: {top: 0, bottom: 0}
margins: {top: 60, bottom: 20}
sections:
- items: 6
  flow:
    itemSize: [100, 76]
    minimumLineSpacing: 14
    minimumInteritemSpacing: 14
  contentInsets: {vertical: 8, horizontal: 16}
  boundaryItems:
  - {kind: header, height: 32}
  - {kind: footer, height: 26}

#= tolerance 0.01
#= supplementary:header 0 0  0 60 375 92
#= cell 0 0  16 100 116 176
#= cell 0 1  137.5 100 237.5 176
#= cell 0 2  259 100 359 176
#= cell 0 3  16 190 116 266
#= cell 0 4  137.5 190 237.5 266
#= cell 0 5  259 190 359 266
#= supplementary:footer 0 0  0 274 375 300
