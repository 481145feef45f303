# Recorded in github.com/muchan611/compositional-layouts-sample at 1c6d877db5 (licence: MIT):
#   docs/images/CustomGroupViewController.png
# Lossless 2x simulator screenshot; bounding boxes of flat-colour regions. The code adds the group's 13 pt top inset
# to its frames itself; the spec has those final frames and no group inset.
device:
  width: 414
  height: 896
  scale: 2
  safeArea: {top: 92, bottom: 34}
sections:
- items: 11
  group:
    axis: custom
    width: 100%
    height: 431
    frames:
    - [0, 13, 185, 185]
    - [197, 13, 185, 222]
    - [0, 210, 185, 222]
    - [197, 247, 185, 185]
  contentInsets: {horizontal: 16}

#= tolerance 0.51
#= cell 0 0  16 105 201 290
#= cell 0 1  213 105 398 327
#= cell 0 2  16 302 201 524
#= cell 0 3  213 339 398 524
#= cell 0 4  16 536 201 721
#= cell 0 5  213 536 398 758
#= cell 0 6  16 733 201 _
#= cell 0 7  213 770 398 _
