# Recorded in github.com/tarikbozyak/AdvancedCompositionalLayout at 187eb1fe23 (licence: none stated):
#   screenshots/nestedGroup4.png
# Lossless 3x iOS 16 simulator screenshot with the status bar cropped off (aligned by its bottom edge); bounding boxes
# of flat-colour regions.
device:
  width: 393
  height: 852
  scale: 3
  safeArea: {top: 149.667, bottom: 34}
sections:
- items: 50
  group:
    axis: vertical
    width: 100%
    height: estimated(1000)
    subitems:
    - axis: horizontal
      width: 100%
      height: 25%
      subitems:
      - {width: 55%, height: 100%, contentInsets: 3}
      - axis: vertical
        width: 45%
        height: 100%
        subitems:
        - {width: 100%, height: 60%, contentInsets: 3}
        - {width: 100%, height: 40%, contentInsets: 3}
    - axis: horizontal
      width: 100%
      height: 25%
      subitems:
      - axis: vertical
        width: 65%
        height: 100%
        subitems:
        - axis: horizontal
          width: 100%
          height: 65%
          subitems:
          - {width: 60%, height: 100%, contentInsets: 3}
          - {width: 40%, height: 100%, contentInsets: 3}
        - axis: vertical
          width: 100%
          height: 35%
          subitems:
          - {width: 100%, height: 100%, contentInsets: 3}
      - axis: vertical
        width: 35%
        height: 100%
        subitems:
        - {width: 100%, height: 100%, contentInsets: 3}
    - axis: vertical
      width: 100%
      height: 20%
      subitems:
      - {width: 100%, height: 100%, contentInsets: 3}
    - axis: horizontal
      width: 100%
      height: 45%
      subitems:
      - axis: vertical
        width: 60%
        height: 100%
        subitems:
        - {width: 100%, height: fractionalHeight(1/3), contentInsets: 3}
      - axis: vertical
        width: 40%
        height: 100%
        subitems:
        - {width: 100%, height: 55%, contentInsets: 3}
        - {width: 100%, height: 45%, contentInsets: 3}
  contentInsets: {top: 8, bottom: 24}

#= tolerance 0.34
#= cell 0 0  3 160.667 213 404.667
#= cell 0 1  219 160.667 389.667 304.667
#= cell 0 2  219 310.667 389.667 404.667
#= cell 0 3  3 410.667 150 567
#= cell 0 4  156 410.667 252 567
#= cell 0 5  3 573 252.333 654.333
#= cell 0 6  258.333 410.667 389.667 654.667
#= cell 0 7  3 660.667 390 _
