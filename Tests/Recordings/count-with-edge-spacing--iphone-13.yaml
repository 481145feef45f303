# Recorded in github.com/ducanh2211/IOS-Docs at 9b75ef47b1 (licence: none stated):
#   UIKit/UICollectionView/Images/simulator-screen-shot-6.png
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
    - width: 40%
      height: 100%
      edgeSpacing: {leading: 60}
  interGroupSpacing: 10

#= tolerance 0.6
#= cell 0 0  60.205 0.183 244.817 59.817
#= cell 0 1  325.183 0.183 _ 59.817
#= cell 0 2  60.205 70.183 244.817 129.817
#= cell 0 3  325.183 70.183 _ 129.817
#= cell 0 4  60.205 140.183 244.817 199.817
#= cell 0 5  325.183 140.183 _ 199.817
#= cell 0 6  60.205 210.183 244.817 269.817
#= cell 0 7  325.183 210.183 _ 269.817
