# Recorded in github.com/jrasmusson/swift-arcade at df737403d7 (licence: MIT):
#   UIKit/UICollectionView/CompositionalLayout/images/header-footer.png
# iOS 13.3 iPhone 11 Pro Max simulator window at 0.87 px/pt, printed beside a copy of the layout from Apple's sample;
# sub-pixel outer edges of bordered regions, calibrated on the screen width. Only headers and footers have visible
# bounds; they keep their 44 pt estimate.
device:
  width: 414
  height: 896
  scale: 3
  safeArea: {top: 44, bottom: 34}
sections:
- &same1
  items: 5
  group:
    axis: horizontal
    width: 100%
    height: 44
    subitems:
    - {width: 100%, height: 100%}
  contentInsets: {horizontal: 10}
  interGroupSpacing: 5
  boundaryItems:
  - {kind: header, width: 100%, height: estimated(44), alignment: top}
  - {kind: footer, width: 100%, height: estimated(44), alignment: bottom}
- *same1
- *same1
- *same1
- *same1

#= tolerance 1.2
#= supplementary:header 0 0  9.94 43.99 404.06 88.1
#= supplementary:footer 0 0  9.94 328.19 404.06 _
#= supplementary:header 1 0  9.94 _ 404.06 416.42
#= supplementary:footer 1 0  9.94 656.44 404.06 _
#= supplementary:header 2 0  9.94 _ 404.06 744.73
