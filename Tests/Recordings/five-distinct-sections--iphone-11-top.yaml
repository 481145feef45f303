# Recorded in github.com/muchan611/compositional-layouts-sample at 1c6d877db5 (licence: MIT):
#   docs/images/StandardLayoutsViewController_01.png
# Lossless 2x simulator screenshot; bounding boxes of flat-colour regions. Recorded before iOS 16, which rounds
# differently, so the tolerance is two pixels.
device:
  width: 414
  height: 896
  scale: 2
  safeArea: {top: 92, bottom: 34}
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
#= cell 0 0  10 132 404 182
#= cell 0 1  10 188 404 238
#= cell 0 2  10 244 404 294
#= cell 1 0  10 339 137.5 457
#= cell 1 1  143.5 339 271 457
#= cell 1 2  276.5 339 404 457
#= cell 1 3  10 463 137.5 581
#= cell 1 4  143.5 463 271 581
#= cell 1 5  276.5 463 404 581
#= cell 2 0  10 626.5 110 746.5
#= cell 2 1  116 626.5 216 746.5
#= cell 2 2  222 626.5 322 746.5
#= cell 2 3  328 626.5 _ 746.5
#= cell 3 0  10 791.5 210 _
#= cell 3 1  216 791.5 _ _
