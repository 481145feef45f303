# Recorded in github.com/faberNovel/CompositionalLayoutDSL at 3b1c5adad6 (licence: MIT):
#   CompositionalLayoutDSLTests/LayoutTests/__Snapshots__/SectionDSLTests/testListSection.3.png
# Lossless 3x snapshot-test PNG (re-recorded September 2023 on an iPhone 15 simulator, iOS 17); bounding boxes of
# flat-colour regions. Item counts read from the printed index paths (20 or 36 where the rest is off screen); the 54
# pt top inset is read from the image.
device:
  width: 375
  height: 812
  scale: 3
  safeArea: {top: 54, bottom: 34}
sections:
- items: 0
  group: &same1
    axis: horizontal
    width: 100%
    height: 40
    count: 1
    subitems:
    - {width: 100%, height: 100%}
  interGroupSpacing: 2
  boundaryItems: &same2
  - {kind: header, width: 100%, height: 24, alignment: top, pinToVisibleBounds: true}
  - {kind: footer, width: 100%, height: 24, alignment: bottom, pinToVisibleBounds: true}
- &same3
  items: 20
  group: *same1
  interGroupSpacing: 2
  boundaryItems: *same2
- items: 7
  group: *same1
  interGroupSpacing: 2
  boundaryItems: *same2
- *same3

#= tolerance 0.34
#= cell 1 0  0 126 375 166
#= cell 1 1  0 168 375 208
#= cell 1 2  0 210 375 250
#= cell 1 3  0 252 375 292
#= cell 1 4  0 294 375 334
#= cell 1 5  0 336 375 376
#= cell 1 6  0 378 375 418
#= cell 1 7  0 420 375 460
#= cell 1 8  0 462 375 502
#= cell 1 9  0 504 375 544
#= cell 1 10  0 546 375 586
#= cell 1 11  0 588 375 628
#= cell 1 12  0 630 375 670
#= cell 1 13  0 672 375 712
#= cell 1 14  0 714 375 754
#= cell 1 15  0 _ 375 796
#= supplementary:header 0 0  0 54 375 _
#= supplementary:footer 0 0  0 _ 375 _
#= supplementary:header 1 0  0 _ 375 126
#= supplementary:footer 1 0  0 754 375 778
