# Recorded in github.com/faberNovel/CompositionalLayoutDSL at 3b1c5adad6 (licence: MIT):
#   CompositionalLayoutDSLTests/LayoutTests/__Snapshots__/SectionDSLTests/testListSection.2.png
# Lossless 3x snapshot-test PNG (re-recorded September 2023 on an iPhone 15 simulator, iOS 17); bounding boxes of
# flat-colour regions. Item counts read from the printed index paths (20 or 36 where the rest is off screen); the 54
# pt top inset is read from the image.
device:
  width: 375
  height: 812
  scale: 3
  safeArea: {top: 54, bottom: 34}
sections:
- items: 23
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
- items: 2
  group: *same1
  interGroupSpacing: 2
  boundaryItems: *same2
- items: 20
  group: *same1
  interGroupSpacing: 2
  boundaryItems: *same2
- items: 1
  group: *same1
  interGroupSpacing: 2
  boundaryItems: *same2

#= tolerance 0.34
#= cell 0 0  0 78 375 118
#= cell 0 1  0 120 375 160
#= cell 0 2  0 162 375 202
#= cell 0 3  0 204 375 244
#= cell 0 4  0 246 375 286
#= cell 0 5  0 288 375 328
#= cell 0 6  0 330 375 370
#= cell 0 7  0 372 375 412
#= cell 0 8  0 414 375 454
#= cell 0 9  0 456 375 496
#= cell 0 10  0 498 375 538
#= cell 0 11  0 540 375 580
#= cell 0 12  0 582 375 622
#= cell 0 13  0 624 375 664
#= cell 0 14  0 666 375 706
#= cell 0 15  0 708 375 748
#= cell 0 17  0 792 375 _
#= supplementary:header 0 0  0 54 375 78
#= supplementary:footer 0 0  0 754 375 778
