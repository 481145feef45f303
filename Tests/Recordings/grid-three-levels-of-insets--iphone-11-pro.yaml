# Recorded in github.com/jdhindsa/iosdev-starter-kit at dd24391e3f (licence: none stated):
#   UIKit/UICollectionViews/Images/GridLayout.png
# Lossless 3x simulator screenshot printed under its code; bounding boxes of flat-colour regions plus the 2 px border,
# first four rows. The 50 pt top inset (a mini phone) is inferred. Recorded before iOS 16, which rounds differently,
# so the tolerance is two pixels.
device:
  width: 375
  height: 812
  scale: 3
  safeArea: {top: 50, bottom: 34}
sections:
- items: 100
  group:
    axis: horizontal
    width: 100%
    height: 20%w
    contentInsets: 2
    subitems:
    - {width: 20%, height: 100%, contentInsets: 5}
  contentInsets: 8

#= tolerance 0.67
#= cell 0 0  15 65 76 122.667
#= cell 0 1  86 65 147 122.667
#= cell 0 2  157 65 218 122.667
#= cell 0 3  228 65 289 122.667
#= cell 0 4  299 65 360 122.667
#= cell 0 5  15 136.667 76 194.333
#= cell 0 6  86 136.667 147 194.333
#= cell 0 7  157 136.667 218 194.333
#= cell 0 8  228 136.667 289 194.333
#= cell 0 9  299 136.667 360 194.333
#= cell 0 10  15 208.667 76 266.333
#= cell 0 11  86 208.667 147 266.333
#= cell 0 12  157 208.667 218 266.333
#= cell 0 13  228 208.667 289 266.333
#= cell 0 14  299 208.667 360 266.333
#= cell 0 15  15 280.333 76 338
#= cell 0 16  86 280.333 147 338
#= cell 0 17  157 280.333 218 338
#= cell 0 18  228 280.333 289 338
#= cell 0 19  299 280.333 360 338
