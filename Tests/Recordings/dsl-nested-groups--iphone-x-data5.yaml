# Recorded in github.com/faberNovel/CompositionalLayoutDSL at 3b1c5adad6 (licence: MIT):
#   CompositionalLayoutDSLTests/LayoutTests/__Snapshots__/GroupDSLTests/testInnerGroups.5.png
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
- items: 30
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
- items: 3
  group: *same1
  interGroupSpacing: 8
- *same2

#= tolerance 0.34
#= cell 0 0  16 54 126.333 154
#= cell 0 1  134.333 54 240.667 100
#= cell 0 2  134.333 108 240.667 154
#= cell 0 3  248.667 54 359 82
#= cell 0 4  248.667 90 359 118
#= cell 0 5  248.667 126 359 154
#= cell 0 6  16 162 126.333 262
#= cell 0 7  134.333 162 240.667 208
#= cell 0 8  134.333 216 240.667 262
#= cell 0 9  248.667 162 359 190
#= cell 0 10  248.667 198 359 226
#= cell 0 11  248.667 234 359 262
#= cell 0 12  16 270 126.333 370
#= cell 0 13  134.333 270 240.667 316
#= cell 0 14  134.333 324 240.667 370
#= cell 0 15  248.667 270 359 298
#= cell 0 16  248.667 306 359 334
#= cell 0 17  248.667 342 359 370
#= cell 0 18  16 378 126.333 478
#= cell 0 19  134.333 378 240.667 424
#= cell 0 20  134.333 432 240.667 478
#= cell 0 21  248.667 378 359 406
#= cell 0 22  248.667 414 359 442
#= cell 0 23  248.667 450 359 478
#= cell 0 24  16 486 126.333 586
#= cell 0 25  134.333 486 240.667 532
#= cell 0 26  134.333 540 240.667 586
#= cell 0 27  248.667 486 359 514
#= cell 0 28  248.667 522 359 550
#= cell 0 29  248.667 558 359 586
#= cell 1 0  16 594 126.333 694
#= cell 1 1  134.333 594 240.667 640
#= cell 1 2  134.333 648 240.667 694
#= cell 1 3  248.667 594 359 622
#= cell 1 4  248.667 630 359 658
#= cell 1 5  248.667 666 359 694
#= cell 1 6  16 702 126.333 802
#= cell 1 7  134.333 702 240.667 748
#= cell 1 8  134.333 756 240.667 802
#= cell 1 9  248.667 702 359 730
#= cell 1 10  248.667 738 359 766
#= cell 1 11  248.667 774 359 802
