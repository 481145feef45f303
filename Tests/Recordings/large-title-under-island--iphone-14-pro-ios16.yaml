# Recorded in github.com/tarikbozyak/AdvancedCompositionalLayout at 6c92808547 (licence: none stated):
#   screenshots/expandableList.png
# Lossless 3x iOS 16 simulator screenshot with the status bar cropped off (aligned by its bottom edge); separators and
# card edges along one column of pixels. Only the bottom edge of the navigation bar with its large title, where
# content starts; one plain cell stands in for the content.
device: iphone-14-pro
ios: 16
navigationBar: {title: Menu, largeTitle: true}
sections:
- items: 1
  group:
    height: 44
    subitems:
    - {}

#= tolerance 0.34
#= cell 0 0  _ 149.663 _ _
