# Recorded in github.com/ducanh2211/IOS-Docs at 9b75ef47b1 (licence: none stated):
#   UIKit/UICollectionView/Images/simulator-screen-shot-2.png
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
    - width: 40%
      height: 100%
      edgeSpacing: {leading: 15}
  interGroupSpacing: 10

#= tolerance 0.6
#= cell 0 0  15.183 0.183 170.817 59.817
#= cell 0 1  206.205 0.183 361.795 59.817
#= cell 0 2  15.183 70.183 170.817 129.817
#= cell 0 3  206.205 70.183 361.795 129.817
#= cell 0 4  15.183 140.183 170.817 199.817
#= cell 0 5  206.205 140.183 361.795 199.817
#= cell 0 6  15.183 210.183 170.817 269.817
#= cell 0 7  206.205 210.183 361.795 269.817
