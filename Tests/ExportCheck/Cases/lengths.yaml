# Sums of lengths at every level, badges, and sections with inset references of their own.
name: Lengths
sections:
  - items: 9
    contentInsets: {horizontal: 11}
    boundaryItems:
      - {kind: header, width: 50% + 20, height: 30, alignment: topLeading, absoluteOffset: [4, 0]}
    group:
      axis: horizontal
      width: 100%
      height: "min(40%w + 10, 200)"
      contentInsets: {horizontal: 3}
      interItemSpacing: 6
      subitems:
        - axis: vertical
          width: 50%
          height: 100%
          subitems:
            - width: 100% - 7
              height: 50% - 2
              supplementaryItems:
                - kind: badge
                  width: 20% + 4
                  height: 16
                  containerAnchor: {edges: [top, trailing], fractionalOffset: [0.3, -0.3]}
                  itemAnchor: {edges: [top, trailing]}
  # How many slots share the gaps depends on the fixed item, and on the system.
  - items: 9
    group:
      width: 100%
      height: 40
      interItemSpacing: 5
      subitems: [{width: 20%, subitems: [{width: 100% - 6}]}, {width: 50}]
  - items: 4
    contentInsetsReference: layoutMargins
    group: {axis: horizontal, width: 100% - 30, height: 50, subitems: [{width: 50% - 1, height: 100%}]}
  - items: 4
    contentInsetsReference: none
    masonry: {columns: 2, spacing: 4}
  - items: 5
    list: {appearance: insetGrouped, headerMode: supplementary, footerMode: supplementary, showsSeparators: false}
    title: Rows
    footer: Below the rows
    contentInsets: {leading: 30}
    boundaryItems: [{kind: header, width: 100%, height: 50, alignment: top}]
