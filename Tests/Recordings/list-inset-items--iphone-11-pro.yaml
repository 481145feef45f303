# Recorded in github.com/DeluxeAlonso/UICollectionViewCompositionalLayoutDemo at 6d89653f0d (licence: none stated):
#   fastlane/screenshots/en-US/iPhone 11 Pro-Style A.png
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
    height: 100
    subitems:
    - {width: 100%, height: 100%, contentInsets: 8}

#= tolerance 0.67
#= cell 0 0  8 8 367 92
#= cell 0 1  8 108 367 192
#= cell 0 2  8 208 367 292
#= cell 0 3  8 308 367 392
#= cell 0 4  8 408 367 492
#= cell 0 5  8 508 367 592
#= cell 0 6  8 608 367 _
