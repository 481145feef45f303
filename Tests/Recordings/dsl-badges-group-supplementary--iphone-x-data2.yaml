# Recorded in github.com/faberNovel/CompositionalLayoutDSL at 3b1c5adad6 (licence: MIT):
#   CompositionalLayoutDSLTests/LayoutTests/__Snapshots__/SupplementaryItemDSLTests/testSupplementaryItem.2.png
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
- items: 2
  group: *same1
  contentInsets: {bottom: 16}
  interGroupSpacing: 16
- items: 20
  group: *same1
  contentInsets: {bottom: 16}
  interGroupSpacing: 16
- items: 1
  group: *same1
  contentInsets: {bottom: 16}
  interGroupSpacing: 16

#= tolerance 0.34
#= cell 0 0  0 54 76.667 130.667
#= cell 0 1  92.667 54 169.333 130.667
#= cell 0 2  185.333 54 262 130.667
#= cell 0 3  278 54 354.667 130.667
#= cell 0 4  0 150 76.667 226.667
#= cell 0 5  92.667 150 169.333 226.667
#= cell 0 6  185.333 150 262 226.667
#= cell 0 7  278 150 354.667 226.667
#= cell 0 8  0 246 76.667 322.667
#= cell 0 9  92.667 246 169.333 322.667
#= cell 0 10  185.333 246 262 322.667
#= cell 0 11  278 246 354.667 322.667
#= cell 0 12  0 342 76.667 418.667
#= cell 0 13  92.667 342 169.333 418.667
#= cell 0 14  185.333 342 262 418.667
#= cell 0 15  278 342 354.667 418.667
#= cell 0 16  0 438 76.667 514.667
#= cell 0 17  92.667 438 169.333 514.667
#= cell 0 18  185.333 438 262 514.667
#= cell 0 19  278 438 354.667 514.667
#= cell 0 20  0 534 76.667 610.667
#= cell 0 21  92.667 534 169.333 610.667
#= cell 0 22  185.333 534 262 610.667
#= cell 1 0  0 630 76.667 706.667
#= cell 1 1  92.667 630 169.333 706.667
#= cell 2 0  0 726 76.667 802.667
#= cell 2 1  92.667 726 169.333 802.667
#= cell 2 2  185.333 726 262 802.667
#= cell 2 3  278 726 354.667 802.667
#= supplementary:badge 0 0  69.333 46.333 84.333 61.333
#= supplementary:badge 0 1  162 46.333 177 61.333
#= supplementary:badge 0 2  254.667 46.333 269.667 61.333
#= supplementary:badge 0 3  347.333 46.333 362.333 61.333
#= supplementary:badge 0 4  69.333 142.667 84.333 157.667
#= supplementary:badge 0 5  162 142.667 177 157.667
#= supplementary:badge 0 6  254.667 142.667 269.667 157.667
#= supplementary:badge 0 7  347.333 142.667 362.333 157.667
#= supplementary:badge 0 8  69.333 238.667 84.333 253.667
#= supplementary:badge 0 9  162 238.667 177 253.667
#= supplementary:badge 0 10  254.667 238.667 269.667 253.667
#= supplementary:badge 0 11  347.333 238.667 362.333 253.667
#= supplementary:badge 0 12  69.333 334.667 84.333 349.667
#= supplementary:badge 0 13  162 334.667 177 349.667
#= supplementary:badge 0 14  254.667 334.667 269.667 349.667
#= supplementary:badge 0 15  347.333 334.667 362.333 349.667
#= supplementary:badge 0 16  69.333 430.667 84.333 445.667
#= supplementary:badge 0 17  162 430.667 177 445.667
#= supplementary:badge 0 18  254.667 430.667 269.667 445.667
#= supplementary:badge 0 19  347.333 430.667 362.333 445.667
#= supplementary:badge 0 20  69.333 526.667 84.333 541.667
#= supplementary:badge 0 21  162 526.667 177 541.667
#= supplementary:badge 0 22  254.667 526.667 269.667 541.667
#= supplementary:badge 1 0  69.333 622.667 84.333 637.667
#= supplementary:badge 1 1  162 622.667 177 637.667
#= supplementary:badge 2 0  69.333 718.667 84.333 733.667
#= supplementary:badge 2 1  162 718.667 177 733.667
#= supplementary:badge 2 2  254.667 718.667 269.667 733.667
#= supplementary:badge 2 3  347.333 718.667 362.333 733.667
#= supplementary:side 0 0  355 64 _ 124
#= supplementary:side 0 1  355 160 _ 220
#= supplementary:side 0 2  355 256 _ 316
#= supplementary:side 0 3  355 352 _ 412
#= supplementary:side 0 4  355 448 _ 508
#= supplementary:side 0 5  355 544 _ 604
#= supplementary:side 1 0  355 640 _ 700
#= supplementary:side 2 0  355 736 _ 796
