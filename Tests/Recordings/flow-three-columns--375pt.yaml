# Recorded in github.com/Vercantez/openuikit at 4f9451af96 (licence: none found):
#   uikit/golden/collection_flow_3col_2x.layout.json
# Cell frames printed by real UIKit (Mac Catalyst, 2x) for a UICollectionViewFlowLayout.
device: {width: 375, height: 232, scale: 2}
sections:
- items: 6
  flow:
    itemSize: [100, 100]
    minimumLineSpacing: 8
    minimumInteritemSpacing: 8
  contentInsets: {vertical: 12, horizontal: 20}

#= tolerance 0.01
#= cell 0 0  20 12 120 112
#= cell 0 1  137.5 12 237.5 112
#= cell 0 2  255 12 355 112
#= cell 0 3  20 120 120 220
#= cell 0 4  137.5 120 237.5 220
#= cell 0 5  255 120 355 220
