# Recorded in github.com/tarikbozyak/AdvancedCompositionalLayout at 6c92808547 (licence: none stated):
#   screenshots/expandableList.png
# Lossless 3x iOS 16 simulator screenshot with the status bar cropped off (aligned by its bottom edge); separators and
# card edges along one column of pixels. The bar's bottom edge, 149.67, is an input. The header items use the headline
# font, so their height, 28.33, is an input (50.33 measured, less a padding of 22). Only the bottom edges of rows are
# listed.
device:
  width: 393
  height: 852
  scale: 3
  safeArea: {top: 149.667, bottom: 34}
ios: 16
sections:
- items:
  - title: Head
    fittingSize: {height: 28.333}
  - Row 0
  - Row 1
  - Row 2
  list: {appearance: plain, headerMode: firstItemInSection}
- items:
  - title: Head
    fittingSize: {height: 28.333}
  - Row 0
  - Row 1
  list: {appearance: plain, headerMode: firstItemInSection}
- items:
  - title: Head
    fittingSize: {height: 28.333}
  - Row 0
  - Row 1
  list: {appearance: plain, headerMode: firstItemInSection}

#= tolerance 0.34
#= cell 0 1  _ _ _ 244.003
#= cell 0 2  _ _ _ 288.003
#= cell 0 3  _ _ _ 332.003
#= cell 1 1  _ _ _ 426.333
#= cell 1 2  _ _ _ 470.333
#= cell 2 1  _ _ _ 564.663
#= cell 2 2  _ _ _ 608.663
