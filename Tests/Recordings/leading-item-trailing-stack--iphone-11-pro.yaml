# Recorded in github.com/DeluxeAlonso/UICollectionViewCompositionalLayoutDemo at 6d89653f0d (licence: none stated):
#   fastlane/screenshots/en-US/iPhone 11 Pro-Style H.png
# Lossless 3x simulator screenshot; bounding boxes of flat-colour regions. The collection view fills the safe area, so
# the device is that rectangle (88 pt below the top of the image). Recorded before iOS 16, which rounds differently,
# so the tolerance is two pixels.
device:
  width: 375
  height: 690
  scale: 3
  safeArea: {top: 0, bottom: 0}
sections:
- items: 40
  group:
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

#= tolerance 0.67
#= cell 0 0  10 10 255.333 276
#= cell 0 1  265.667 10 365.333 92
#= cell 0 2  265.667 102 365.333 184
#= cell 0 3  265.667 194 365.333 276
#= cell 0 4  10 286 255.333 552
#= cell 0 5  265.667 286 365.333 368
#= cell 0 6  265.667 378 365.333 460
#= cell 0 7  265.667 470 365.333 552
#= cell 0 8  10 562 255.333 _
#= cell 0 9  265.667 562 365.333 644
#= cell 0 10  265.667 654 365.333 _
