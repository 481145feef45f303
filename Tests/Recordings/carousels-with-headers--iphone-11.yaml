# Recorded in github.com/muchan611/compositional-layouts-sample at 1c6d877db5 (licence: MIT):
#   docs/images/CarouselWithHeaderListViewController.png
# Lossless 2x simulator screenshot; bounding boxes of flat-colour regions.
device:
  width: 414
  height: 896
  scale: 2
  safeArea: {top: 92, bottom: 34}
sections:
- &same1
  items: 11
  group:
    axis: horizontal
    width: 100
    height: 120
    count: 1
    subitems:
    - {width: 100%, height: 100%}
  contentInsets: {horizontal: 16}
  orthogonalScrolling: continuous
  interGroupSpacing: 8
  boundaryItems:
  - {kind: header, width: 100%, height: 60, alignment: top}
- *same1
- *same1
- *same1
- *same1
- *same1

#= tolerance 0.51
#= cell 0 0  16 152 116 272
#= cell 0 1  124 152 224 272
#= cell 0 2  232 152 332 272
#= cell 0 3  340 152 _ 272
#= cell 1 0  16 332 116 452
#= cell 1 1  124 332 224 452
#= cell 1 2  232 332 332 452
#= cell 1 3  340 332 _ 452
#= cell 2 0  16 512 116 632
#= cell 2 1  124 512 224 632
#= cell 2 2  232 512 332 632
#= cell 2 3  340 512 _ 632
#= cell 3 0  16 692 116 812
#= cell 3 1  124 692 224 812
#= cell 3 2  232 692 332 812
#= cell 3 3  340 692 _ 812
#= cell 4 0  16 872 116 _
#= cell 4 1  124 872 224 _
#= cell 4 2  232 872 332 _
#= cell 4 3  340 872 _ _
