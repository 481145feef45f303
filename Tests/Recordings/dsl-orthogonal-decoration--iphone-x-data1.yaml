# Recorded in github.com/faberNovel/CompositionalLayoutDSL at 3b1c5adad6 (licence: MIT):
#   CompositionalLayoutDSLTests/LayoutTests/__Snapshots__/DecorationItemDSLTests/testDecorationItem.1.png
# Lossless 3x snapshot-test PNG (re-recorded September 2023 on an iPhone 15 simulator, iOS 17); bounding boxes of
# flat-colour regions. Item counts read from the printed index paths (20 or 36 where the rest is off screen); the 54
# pt top inset is read from the image.
device:
  width: 375
  height: 812
  scale: 3
  safeArea: {top: 54, bottom: 34}
sections:
- items: 5
  group:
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

#= tolerance 0.34
#= cell 0 0  16 70 103.667 110
#= cell 0 1  111.667 70 199.333 110
#= cell 0 2  207.333 70 295 110
#= cell 0 3  303 70 _ 110
#= decoration:background 0 0  0 54 375 126
