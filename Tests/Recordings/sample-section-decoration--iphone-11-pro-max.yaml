# Recorded in github.com/jrasmusson/swift-arcade at df737403d7 (licence: MIT):
#   UIKit/UICollectionView/CompositionalLayout/images/background.png
# iOS 13.3 iPhone 11 Pro Max simulator window at 0.87 px/pt, printed beside a copy of the layout from Apple's sample;
# sub-pixel outer edges of bordered regions, calibrated on the screen width. Only the backgrounds are visible.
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
  contentInsets: 10
  interGroupSpacing: 5
  decorationItems:
  - {kind: background, contentInsets: 5}
- *same1
- *same1
- *same1
- *same1

#= tolerance 1.2
#= decoration:background 0 0  4.96 49 409.04 299.16
#= decoration:background 1 0  4.96 309.22 409.04 559.47
#= decoration:background 2 0  4.96 569.46 409.04 819.76
