# Recorded in github.com/DeluxeAlonso/ModernCollectionViews at ac49494707 (licence: none stated):
#   Screenshots/Compositional.png
# Lossless 3x simulator screenshot; bounding boxes of flat-colour regions. The collection view runs under a navigation
# bar with a prompt. Recorded before iOS 16, which rounds differently, so the tolerance is three pixels.
device:
  width: 390
  height: 844
  scale: 3
  safeArea: {top: 125, bottom: 34}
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

#= tolerance 1.01
#= cell 0 0  10 135 266 462.667
#= cell 0 1  276 135 380 237.667
#= cell 0 2  276 247.667 380 350.333
#= cell 0 3  276 360 380 462.667
#= cell 0 4  10 472.667 266 800.333
#= cell 0 5  276 472.667 380 575.333
#= cell 0 6  276 585 380 687.667
#= cell 0 7  276 697.667 380 800.333
#= cell 0 8  10 810.333 266 _
#= cell 0 9  276 810.333 380 _
