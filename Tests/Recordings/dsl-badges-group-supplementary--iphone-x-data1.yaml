# Recorded in github.com/faberNovel/CompositionalLayoutDSL at 3b1c5adad6 (licence: MIT):
#   CompositionalLayoutDSLTests/LayoutTests/__Snapshots__/SupplementaryItemDSLTests/testSupplementaryItem.1.png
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
    height: 80
    contentInsets: {trailing: 20}
    count: 4
    interItemSpacing: 16
    supplementaryItems:
    - kind: side
      width: 20
      height: 60
      containerAnchor:
        edges: [trailing]
        fractionalOffset: [1, 0]
    subitems:
    - width: 100%
      height: fractionalWidth(1/4)
      supplementaryItems:
      - kind: badge
        width: 15
        height: 15
        containerAnchor:
          edges: [top, trailing]
          fractionalOffset: [0.5, -0.5]
  contentInsets: {bottom: 16}
  interGroupSpacing: 16

#= tolerance 0.34
#= cell 0 0  0 54 76.667 130.667
#= cell 0 1  92.667 54 169.333 130.667
#= cell 0 2  185.333 54 262 130.667
#= cell 0 3  278 54 354.667 130.667
#= cell 0 4  0 150 76.667 226.667
#= supplementary:badge 0 0  69.333 46.333 84.333 61.333
#= supplementary:badge 0 1  162 46.333 177 61.333
#= supplementary:badge 0 2  254.667 46.333 269.667 61.333
#= supplementary:badge 0 3  347.333 46.333 362.333 61.333
#= supplementary:badge 0 4  69.333 142.667 84.333 157.667
#= supplementary:side 0 0  355 64 _ 124
#= supplementary:side 0 1  355 160 _ 220
