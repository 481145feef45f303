# Recorded in github.com/kingnight/UICollectionCompositionalLayout at e0aa6d456d (licence: MIT):
#   _resources/3332432432543543535435.png
# Scaled iOS 16 simulator window beside its code (1.93 px/pt); sub-pixel edges. The device is the safe area. The first
# section rests on its second page (label 1), taken as one page of 759 pt.
device:
  width: 393
  height: 759
  scale: 3
  safeArea: {top: 0, bottom: 0}
layout: {scrollDirection: horizontal, interSectionSpacing: 20}
sections:
- items: 5
  group:
    axis: horizontal
    width: 100%
    height: 100%
    count: 1
    subitems:
    - {width: 100%, height: 100%, contentInsets: 5}
  contentInsets: 20
  orthogonalScrolling: groupPaging
  scroll: 759
- items: 4
  group:
    axis: horizontal
    width: 100%
    height: 100%
    count: 10
    subitems:
    - {width: 100%, height: 100%, contentInsets: 5}
  contentInsets: 20
  orthogonalScrolling: continuous

#= tolerance 1
#= cell 0 0  25.008 _ 367.992 15.029
#= cell 0 1  25.008 25.047 367.992 _
