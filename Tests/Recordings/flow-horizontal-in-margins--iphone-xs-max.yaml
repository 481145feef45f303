# Recorded in github.com/pointfreeco/swift-snapshot-testing at 295b799a3e (licence: MIT):
#   Tests/SnapshotTestingTests/__Snapshots__/SnapshotTestingTests/testCollectionViewsWithMultipleScreenSizes.iphoneMax.png
# Lossless 3x snapshot from January 2020; colour steps. The collection view is pinned to the root view's margins,
# given here as inputs, and clips the second cell.
device:
  width: 414
  height: 896
  scale: 3
  safeArea: {top: 44, bottom: 34}
ios: 13
margins: {top: 44, bottom: 34, horizontal: 20}
layout: {scrollDirection: horizontal}
sections:
- items: 20
  flow:
    itemSize: [300, 818]
    minimumLineSpacing: 20
    minimumInteritemSpacing: 10

#= tolerance 0.34
#= cell 0 0  20 44 320 862
#= cell 0 1  340 44 _ 862
