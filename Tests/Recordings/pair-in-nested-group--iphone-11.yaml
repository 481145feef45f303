# Recorded in github.com/yash-np/CollectionView at e795a605dd (licence: none stated):
#   screenshots/Default.png
# Lossless 2x simulator screenshot; bounding boxes of flat-colour regions.
device:
  width: 414
  height: 896
  scale: 2
  safeArea: {top: 48, bottom: 83}
sections:
- items: 72
  group:
    axis: vertical
    width: 100%
    height: 50%w
    subitems:
    - axis: horizontal
      width: 100%
      height: 100%
      subitems:
      - {width: 50%, height: 100%, contentInsets: 5}
      - {width: 50%, height: 100%, contentInsets: 5}

#= tolerance 0.51
#= cell 0 0  5 53 202 250
#= cell 0 1  212 53 409 250
#= cell 0 2  5 260 202 457
#= cell 0 3  212 260 409 457
#= cell 0 4  5 467 202 664
#= cell 0 5  212 467 409 664
#= cell 0 6  5 674 202 _
#= cell 0 7  212 674 409 _
