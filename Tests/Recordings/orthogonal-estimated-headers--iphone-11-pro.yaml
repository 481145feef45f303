# Recorded in github.com/DeluxeAlonso/UICollectionViewCompositionalLayoutDemo at 6d89653f0d (licence: none stated):
#   fastlane/screenshots/en-US/iPhone 11 Pro-Style D.png
# Lossless 3x simulator screenshot; bounding boxes of flat-colour regions. The collection view fills the safe area, so
# the device is that rectangle (88 pt below the top of the image). The self-sized header height is read from the first
# cell. Recorded before iOS 16, which rounds differently, so the tolerance is two pixels.
device:
  width: 375
  height: 690
  scale: 3
  safeArea: {top: 0, bottom: 0}
sections:
- &same1
  items: 40
  group:
    axis: horizontal
    width: 100%
    height: 50%w
    subitems:
    - {width: 100%, height: 100%, contentInsets: 8}
  boundaryItems:
  - kind: header
    width: 100%
    height: estimated(44)
    alignment: top
    fittingSize: {height: 75.667}
  orthogonalScrolling: continuous
- *same1
- *same1
- *same1
- *same1
- *same1
- *same1
- *same1
- *same1
- *same1

#= tolerance 0.67
#= cell 0 0  8 83.667 367 255.333
#= cell 1 0  8 347 367 518.333
#= cell 2 0  8 610 367 _
