# Recorded in github.com/tarikbozyak/AdvancedCompositionalLayout at 3d28e461ab (licence: none stated):
#   screenshots/grid3x3.png
# Lossless 3x iOS 16 simulator screenshot with the status bar cropped off (aligned by its bottom edge); bounding boxes
# of flat-colour regions. The cell's 1 pt border is added back to the coloured area.
device:
  width: 393
  height: 852
  scale: 3
  safeArea: {top: 149.667, bottom: 34}
sections:
- items: 100
  group:
    axis: horizontal
    width: 100%
    height: fractionalWidth(1/3)
    subitems:
    - {width: fractionalWidth(1/3), height: 100%, contentInsets: 5}
  contentInsets: {bottom: 20}

#= tolerance 0.34
#= cell 0 0  5 154.667 126 275.667
#= cell 0 1  136 154.667 257 275.667
#= cell 0 2  267 154.667 388 275.667
#= cell 0 3  5 285.667 126 406.667
#= cell 0 4  136 285.667 257 406.667
#= cell 0 5  267 285.667 388 406.667
#= cell 0 6  5 416.667 126 537.667
#= cell 0 7  136 416.667 257 537.667
#= cell 0 8  267 416.667 388 537.667
#= cell 0 9  5 547.667 126 668.667
#= cell 0 10  136 547.667 257 668.667
#= cell 0 11  267 547.667 388 668.667
#= cell 0 12  5 678.667 126 799.667
#= cell 0 13  136 678.667 257 799.667
#= cell 0 14  267 678.667 388 799.667
#= cell 0 15  5 809.667 126 _
#= cell 0 16  136 809.667 257 _
#= cell 0 17  267 809.667 388 _
