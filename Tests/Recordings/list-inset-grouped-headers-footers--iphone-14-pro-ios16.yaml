# Recorded in github.com/tarikbozyak/AdvancedCompositionalLayout at 6c92808547 (licence: none stated):
#   screenshots/supplementaryViewList.png
# Lossless 3x iOS 16 simulator screenshot with the status bar cropped off (aligned by its bottom edge); separators and
# card edges along one column of pixels. The bar's bottom edge, 149.67, is an input. The headers have the system's
# configuration with a bold 15 pt font, so the first one's height, 41, is given for all; footers and rows are the
# system's.
device:
  width: 393
  height: 852
  scale: 3
  safeArea: {top: 149.667, bottom: 34}
ios: 16
sections:
- items: [Row 0, Row 1, Row 2, Row 3, Row 4]
  list:
    appearance: insetGrouped
    header:
      title: Head
      fittingSize: {height: 41}
    footer: 'Item count: 5'
- items: [Row 0, Row 1, Row 2, Row 3]
  list:
    appearance: insetGrouped
    header:
      title: Head
      fittingSize: {height: 41}
    footer: 'Item count: 5'
- items: [Row 0, Row 1, Row 2]
  list:
    appearance: insetGrouped
    header:
      title: Head
      fittingSize: {height: 41}
    footer: 'Item count: 5'

#= tolerance 0.67
#= cell 0 0  20 190.667 373 234.667
#= cell 0 1  20 234.667 373 278.667
#= cell 0 2  20 278.667 373 322.667
#= cell 0 3  20 322.667 373 366.667
#= cell 0 4  20 366.667 373 410.667
#= cell 1 0  20 485.337 373 529.337
#= cell 1 1  20 529.337 373 573.337
#= cell 1 2  20 573.337 373 617.337
#= cell 1 3  20 617.337 373 661.337
#= cell 2 0  20 735.997 373 779.997
#= cell 2 1  20 779.997 373 823.997
