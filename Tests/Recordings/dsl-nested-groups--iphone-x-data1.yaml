# Recorded in github.com/faberNovel/CompositionalLayoutDSL at 3b1c5adad6 (licence: MIT):
#   CompositionalLayoutDSLTests/LayoutTests/__Snapshots__/GroupDSLTests/testInnerGroups.1.png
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
- items: 5
  group:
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

#= tolerance 0.34
#= cell 0 0  16 54 126.333 154
#= cell 0 1  134.333 54 240.667 100
#= cell 0 2  134.333 108 240.667 154
#= cell 0 3  248.667 54 359 82
#= cell 0 4  248.667 90 359 118
