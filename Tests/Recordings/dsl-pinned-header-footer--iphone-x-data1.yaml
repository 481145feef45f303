# Recorded in github.com/faberNovel/CompositionalLayoutDSL at 3b1c5adad6 (licence: MIT):
#   CompositionalLayoutDSLTests/LayoutTests/__Snapshots__/SectionDSLTests/testListSection.1.png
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
    count: 1
    subitems:
    - {width: 100%, height: 100%}
  interGroupSpacing: 2
  boundaryItems:
  - {kind: header, width: 100%, height: 24, alignment: top, pinToVisibleBounds: true}
  - {kind: footer, width: 100%, height: 24, alignment: bottom, pinToVisibleBounds: true}

#= tolerance 0.34
#= cell 0 0  0 78 375 118
#= cell 0 1  0 120 375 160
#= cell 0 2  0 162 375 202
#= cell 0 3  0 204 375 244
#= cell 0 4  0 246 375 286
#= supplementary:header 0 0  0 54 375 78
#= supplementary:footer 0 0  0 286 375 310
