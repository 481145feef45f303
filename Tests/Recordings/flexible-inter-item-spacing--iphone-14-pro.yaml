# Recorded in github.com/kingnight/UICollectionCompositionalLayout at e0aa6d456d (licence: MIT):
#   _resources/2023-08-2514.03.29.png
# Scaled iOS 16.2 simulator window beside its code (1.93 px/pt, calibrated on the screen width); sub-pixel edges. The
# device is the safe area, which the collection view fills.
ios: 16
device:
  width: 393
  height: 759
  scale: 3
  safeArea: {top: 0, bottom: 0}
sections:
- items: 3
  group:
    axis: horizontal
    width: 100%
    height: 74
    subitems:
    - {width: 100%, height: 100%}
  contentInsets: {top: 10}
  interGroupSpacing: 10
- items: 3
  group:
    axis: horizontal
    width: 100%
    height: 300
    interItemSpacing: flexible(10)
    subitems:
    - {width: 48%, height: 100%}
  contentInsets: 10
  interGroupSpacing: 10

#= tolerance 1
#= cell 0 0  _ 10.013 _ 83.974
#= cell 0 1  _ 93.962 _ 167.927
#= cell 0 2  _ 177.943 _ 251.907
#= cell 1 0  10.008 261.905 188.995 561.788
#= cell 1 1  204.005 261.905 382.992 561.788
#= cell 1 2  10.008 571.78 188.995 _
