# Recorded in github.com/muchan611/compositional-layouts-sample at 1c6d877db5 (licence: MIT):
#   docs/images/StandardLayoutsViewController_02.png
# Lossless 2x simulator screenshot; bounding boxes of flat-colour regions. Scrolled to the end; the offset is read
# from one cell. Recorded before iOS 16, which rounds differently, so the tolerance is two pixels.
device:
  width: 414
  height: 896
  scale: 2
  safeArea: {top: 92, bottom: 34}
scroll: 199.5
sections:
- items: 3
  group:
    axis: horizontal
    width: 100%
    height: 50
    count: 1
    subitems:
    - {width: 100%, height: 50}
  contentInsets: {leading: 10, bottom: 5, trailing: 10}
  interGroupSpacing: 6
  boundaryItems: &same1
  - kind: header
    width: 100%
    height: estimated(44)
    alignment: top
    fittingSize: {height: 40}
- items: 6
  group:
    axis: horizontal
    width: 100%
    height: 30%w
    count: 3
    interItemSpacing: 6
    subitems:
    - {width: 136, height: 100%}
  contentInsets: {leading: 10, bottom: 5, trailing: 10}
  interGroupSpacing: 6
  boundaryItems: *same1
- items: 7
  group:
    axis: horizontal
    width: 100
    height: 120
    subitems:
    - {width: 100, height: 120}
  contentInsets: {leading: 10, bottom: 5, trailing: 10}
  interGroupSpacing: 6
  orthogonalScrolling: continuous
  boundaryItems: *same1
- items: 5
  group:
    axis: horizontal
    width: 200
    height: 120
    subitems:
    - {width: 200, height: 120}
  contentInsets: {leading: 10, bottom: 5, trailing: 10}
  interGroupSpacing: 6
  orthogonalScrolling: groupPaging
  boundaryItems: *same1
- items: 1
  group:
    axis: horizontal
    width: 100%
    height: 100
    count: 1
    subitems:
    - {width: 100%, height: 100}
  contentInsets: {leading: 10, bottom: 5, trailing: 10}
  boundaryItems: *same1
  decorationItems:
  - {kind: background}

#= tolerance 1.01
#= cell 1 0  10 139.5 137.5 257.5
#= cell 1 1  143.5 139.5 271 257.5
#= cell 1 2  276.5 139.5 404 257.5
#= cell 1 3  10 263.5 137.5 381.5
#= cell 1 4  143.5 263.5 271 381.5
#= cell 1 5  276.5 263.5 404 381.5
#= cell 2 0  10 427 110 547
#= cell 2 1  116 427 216 547
#= cell 2 2  222 427 322 547
#= cell 2 3  328 427 _ 547
#= cell 3 0  10 592 210 712
#= cell 3 1  216 592 _ 712
#= cell 4 0  10 757 404 857
#= decoration:background 4 0  0 717 414 862
