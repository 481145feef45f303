# Recorded in github.com/DeluxeAlonso/UICollectionViewCompositionalLayoutDemo at 9bb7575d72 (licence: none stated):
#   fastlane/screenshots/en-US/iPhone 11 Pro-Style I.png
# Lossless 3x simulator screenshot; bounding boxes of flat-colour regions. The collection view fills the safe area, so
# the device is that rectangle (91 pt below the top of the image). Each scrolled section's offset is read from one
# cell. Recorded before iOS 16, which rounds differently, so the tolerance is two pixels.
device:
  width: 390
  height: 719
  scale: 3
  safeArea: {top: 0, bottom: 0}
sections:
- items: 40
  group: &same1
    axis: horizontal
    width: 100%
    height: 40%
    subitems:
    - {width: 70%, height: 100%, contentInsets: 5}
    - axis: vertical
      width: 30%
      height: 100%
      count: 3
      subitems:
      - {width: 100%, height: 50%, contentInsets: 5}
  contentInsets: 5
  orthogonalScrolling: continuous
  scroll: 554.667
- &same2
  items: 40
  group: *same1
  contentInsets: 5
  orthogonalScrolling: continuous
- items: 40
  group: *same1
  contentInsets: 5
  orthogonalScrolling: continuous
  scroll: 665.667
- *same2

#= tolerance 0.67
#= cell 0 4  _ 10 108.333 283.667
#= cell 0 5  118.333 10 225.333 94.667
#= cell 0 6  118.333 104.667 225.333 189.333
#= cell 0 7  118.333 199 225.333 283.667
#= cell 0 8  235.333 10 _ 283.667
#= cell 1 0  10 303.667 273 577
#= cell 1 1  283 303.667 _ 388
#= cell 1 2  283 398 _ 482.333
#= cell 1 3  283 492.667 _ 577
#= cell 2 5  7.333 597.333 114.333 681.667
#= cell 2 6  7.333 691.667 114.333 _
#= cell 2 8  124.333 597.333 387.333 _
