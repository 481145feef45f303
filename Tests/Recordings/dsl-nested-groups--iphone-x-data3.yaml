# Recorded in github.com/faberNovel/CompositionalLayoutDSL at 3b1c5adad6 (licence: MIT):
#   CompositionalLayoutDSLTests/LayoutTests/__Snapshots__/GroupDSLTests/testInnerGroups.3.png
# Lossless 3x snapshot-test PNG (re-recorded September 2023 on an iPhone 15 simulator, iOS 17); bounding boxes of
# flat-colour regions. Item counts read from the printed index paths (20 or 36 where the rest is off screen); the 54
# pt top inset is read from the image.
device:
  width: 375
  height: 812
  scale: 3
  safeArea: {top: 54, bottom: 34}
layout: {interSectionSpacing: 8}
sections:
- items: 0
  group: &same1
    axis: horizontal
    width: 100%
    height: 100
    contentInsets: {horizontal: 16}
    subitems:
    - width: fractionalWidth(1/3)
      height: 100%
      contentInsets: {trailing: 4}
    - axis: vertical
      width: fractionalWidth(1/3)
      height: 100%
      contentInsets: {horizontal: 4}
      count: 2
      interItemSpacing: 8
      subitems:
      - {width: 100%, height: 100%}
    - axis: vertical
      width: fractionalWidth(1/3)
      height: 100%
      contentInsets: {leading: 4}
      count: 3
      interItemSpacing: 8
      subitems:
      - {width: 100%, height: 100%}
  interGroupSpacing: 8
- &same2
  items: 20
  group: *same1
  interGroupSpacing: 8
- items: 7
  group: *same1
  interGroupSpacing: 8
- *same2

#= tolerance 0.34
#= cell 1 0  16 62 126.333 162
#= cell 1 1  134.333 62 240.667 108
#= cell 1 2  134.333 116 240.667 162
#= cell 1 3  248.667 62 359 90
#= cell 1 4  248.667 98 359 126
#= cell 1 5  248.667 134 359 162
#= cell 1 6  16 170 126.333 270
#= cell 1 7  134.333 170 240.667 216
#= cell 1 8  134.333 224 240.667 270
#= cell 1 9  248.667 170 359 198
#= cell 1 10  248.667 206 359 234
#= cell 1 11  248.667 242 359 270
#= cell 1 12  16 278 126.333 378
#= cell 1 13  134.333 278 240.667 324
#= cell 1 14  134.333 332 240.667 378
#= cell 1 15  248.667 278 359 306
#= cell 1 16  248.667 314 359 342
#= cell 1 17  248.667 350 359 378
#= cell 1 18  16 386 126.333 486
#= cell 1 19  134.333 386 240.667 432
#= cell 2 0  16 494 126.333 594
#= cell 2 1  134.333 494 240.667 540
#= cell 2 2  134.333 548 240.667 594
#= cell 2 3  248.667 494 359 522
#= cell 2 4  248.667 530 359 558
#= cell 2 5  248.667 566 359 594
#= cell 2 6  16 602 126.333 702
#= cell 3 0  16 710 126.333 810
#= cell 3 1  134.333 710 240.667 756
#= cell 3 2  134.333 764 240.667 810
#= cell 3 3  248.667 710 359 738
#= cell 3 4  248.667 746 359 774
#= cell 3 5  248.667 782 359 810
