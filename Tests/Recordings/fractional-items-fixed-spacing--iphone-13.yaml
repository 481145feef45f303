# Recorded in github.com/ducanh2211/IOS-Docs at 9b75ef47b1 (licence: none stated):
#   UIKit/UICollectionView/Images/simulator-screen-shot-1.png
# Simulator screenshot (April 2023) scaled to 1 px/pt, printed under its code; sub-pixel edges of colour regions,
# leaving out edges under annotations. The view controller is not shown: the collection view is taken to run from 47
# pt to the bottom of the screen.
ios: 15
device:
  width: 390
  height: 797
  scale: 3
  safeArea: {top: 0, bottom: 34}
sections:
- items: 8
  group:
    axis: horizontal
    width: 100%
    height: 60
    interItemSpacing: 20
    subitems:
    - {width: 40%, height: 100%}
  interGroupSpacing: 10

#= tolerance 0.6
#= cell 0 0  0 0.177 155.795 _
#= cell 0 1  176.205 0.177 331.756 _
#= cell 0 2  0 70.183 155.795 129.817
#= cell 0 3  176.205 70.183 331.795 129.817
#= cell 0 4  0 140.183 155.795 199.807
#= cell 0 5  176.205 140.183 331.795 199.807
#= cell 0 6  0 _ 155.795 _
#= cell 0 7  176.205 _ 331.8 _
