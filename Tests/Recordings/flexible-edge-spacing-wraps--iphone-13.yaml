# Recorded in github.com/ducanh2211/IOS-Docs at 9b75ef47b1 (licence: none stated):
#   UIKit/UICollectionView/Images/simulator-screen-shot-4.png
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
      edgeSpacing: {leading: flexible(30)}
  interGroupSpacing: 10

#= tolerance 0.6
#= cell 0 0  234.205 0.183 390 59.817
#= cell 0 1  234.205 70.183 390 129.817
#= cell 0 2  234.205 140.183 390 199.817
#= cell 0 3  234.205 210.183 390 269.817
#= cell 0 4  234.205 280.183 390 339.817
#= cell 0 5  234.205 350.183 390 409.817
#= cell 0 6  234.205 420.183 390 479.817
#= cell 0 7  234.205 490.183 390 549.817
