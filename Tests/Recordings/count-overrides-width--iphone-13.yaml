# Recorded in github.com/ducanh2211/IOS-Docs at 9b75ef47b1 (licence: none stated):
#   UIKit/UICollectionView/Images/simulator-screen-shot-5.png
# Simulator screenshot (April 2023) scaled to 1 px/pt, printed under its code; sub-pixel edges of colour regions,
# leaving out edges under annotations. The view controller is not shown: the collection view is taken to run from 47
# pt to the bottom of the screen.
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
    count: 2
    subitems:
    - {width: 40%, height: 100%}
  interGroupSpacing: 10

#= tolerance 0.6
#= cell 0 0  0 0.183 184.817 59.817
#= cell 0 1  205.183 0.183 390 59.817
#= cell 0 2  0 70.183 184.817 129.817
#= cell 0 3  205.183 70.183 390 129.817
#= cell 0 4  0 140.183 184.817 199.817
#= cell 0 5  205.183 140.183 390 199.817
#= cell 0 6  0 210.183 184.817 269.817
#= cell 0 7  205.183 210.183 390 269.817
