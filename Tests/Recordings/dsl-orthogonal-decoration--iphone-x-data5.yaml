# Recorded in github.com/faberNovel/CompositionalLayoutDSL at 3b1c5adad6 (licence: MIT):
#   CompositionalLayoutDSLTests/LayoutTests/__Snapshots__/DecorationItemDSLTests/testDecorationItem.5.png
# Lossless 3x snapshot-test PNG (re-recorded September 2023 on an iPhone 15 simulator, iOS 17); bounding boxes of
# flat-colour regions. Item counts read from the printed index paths (20 or 36 where the rest is off screen); the 54
# pt top inset is read from the image.
device:
  width: 375
  height: 812
  scale: 3
  safeArea: {top: 54, bottom: 34}
sections:
- items: 30
  group: &same1
    axis: horizontal
    width: 100%
    height: 40
    count: 4
    interItemSpacing: 8
    subitems:
    - {width: 100%, height: 100%}
  contentInsets: 16
  interGroupSpacing: 8
  orthogonalScrolling: continuous
  decorationItems:
  - {kind: background}
- &same2
  items: 20
  group: *same1
  contentInsets: 16
  interGroupSpacing: 8
  orthogonalScrolling: continuous
  decorationItems:
  - {kind: background}
- items: 3
  group: *same1
  contentInsets: 16
  interGroupSpacing: 8
  orthogonalScrolling: continuous
  decorationItems:
  - {kind: background}
- *same2
- *same2
- *same2
- *same2
- *same2
- *same2
- *same2
- *same2

#= tolerance 0.34
#= cell 0 0  16 70 103.667 110
#= cell 0 1  111.667 70 199.333 110
#= cell 0 2  207.333 70 295 110
#= cell 0 3  303 70 _ 110
#= cell 1 0  16 142 103.667 182
#= cell 1 1  111.667 142 199.333 182
#= cell 1 2  207.333 142 295 182
#= cell 1 3  303 142 _ 182
#= cell 2 0  16 214 103.667 254
#= cell 2 1  111.667 214 199.333 254
#= cell 2 2  207.333 214 295 254
#= cell 3 0  16 286 103.667 326
#= cell 3 1  111.667 286 199.333 326
#= cell 3 2  207.333 286 295 326
#= cell 3 3  303 286 _ 326
#= cell 4 0  16 358 103.667 398
#= cell 4 1  111.667 358 199.333 398
#= cell 4 2  207.333 358 295 398
#= cell 4 3  303 358 _ 398
#= cell 5 0  16 430 103.667 470
#= cell 5 1  111.667 430 199.333 470
#= cell 5 2  207.333 430 295 470
#= cell 5 3  303 430 _ 470
#= cell 6 0  16 502 103.667 542
#= cell 6 1  111.667 502 199.333 542
#= cell 6 2  207.333 502 295 542
#= cell 6 3  303 502 _ 542
#= cell 7 0  16 574 103.667 614
#= cell 7 1  111.667 574 199.333 614
#= cell 7 2  207.333 574 295 614
#= cell 7 3  303 574 _ 614
#= cell 8 0  16 646 103.667 686
#= cell 8 1  111.667 646 199.333 686
#= cell 8 2  207.333 646 295 686
#= cell 8 3  303 646 _ 686
#= cell 9 0  16 718 103.667 758
#= cell 9 1  111.667 718 199.333 758
#= cell 9 2  207.333 718 295 758
#= cell 9 3  303 718 _ 758
#= cell 10 0  16 790 103.667 _
#= cell 10 1  111.667 790 199.333 _
#= cell 10 2  207.333 790 295 _
#= cell 10 3  303 790 _ _
#= decoration:background 0 0  0 54 375 126
#= decoration:background 1 0  0 126 375 198
#= decoration:background 2 0  0 198 375 270
#= decoration:background 3 0  0 270 375 342
#= decoration:background 4 0  0 342 375 414
#= decoration:background 5 0  0 414 375 486
#= decoration:background 6 0  0 486 375 558
#= decoration:background 7 0  0 558 375 630
#= decoration:background 8 0  0 630 375 702
#= decoration:background 9 0  0 702 375 774
#= decoration:background 10 0  0 774 375 _
