# Recorded in github.com/DeluxeAlonso/UICollectionViewCompositionalLayoutDemo at 6d89653f0d (licence: none stated):
#   fastlane/screenshots/en-US/iPhone 11 Pro-Style G.png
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
  items: 3
  group:
    axis: horizontal
    width: 100%
    height: 70
    edgeSpacing: {leading: flexible(0)}
    subitems:
    - {width: 100%, height: 100%, contentInsets: 8}
  boundaryItems:
  - kind: header
    width: 100%
    height: estimated(50)
    alignment: top
    fittingSize: {height: 75.667}
  - kind: footer
    width: 100%
    height: estimated(50)
    alignment: bottom
    fittingSize: {height: 75.667}
- *same1

#= tolerance 0.67
#= cell 0 0  8 83.667 367 137.667
#= cell 0 1  8 153.667 367 207.667
#= cell 0 2  8 223.667 367 277.667
#= cell 1 0  8 445 367 499
#= cell 1 1  8 515 367 569
#= cell 1 2  8 585 367 639
