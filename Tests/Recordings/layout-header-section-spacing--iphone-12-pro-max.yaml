# Recorded in github.com/kingnight/UICollectionCompositionalLayout at 83d07337be (licence: MIT):
#   _resources/8cb74c842d2db672629c09cad49ab177.png
# Scaled simulator window beside its code (0.81 px/pt, calibrated on the screen width; the 428 pt device is inferred);
# the item, group and inset numbers come from the earlier pictures of the same tutorial. The top is cropped, so y is
# counted from the bottom of the layout header, which is given a height of 41. Badges and the pinned footer are left
# out. Recorded before iOS 16: the tolerance covers the older rounding over eight rows.
device:
  width: 428
  height: 845
  scale: 3
  safeArea: {top: 0, bottom: 0}
layout:
  interSectionSpacing: 20
  boundaryItems:
  - kind: header
    width: 100%
    height: estimated(200)
    alignment: top
    fittingSize: {height: 41}
  - kind: footer
    width: 100%
    height: estimated(200)
    alignment: bottom
    fittingSize: {height: 41}
sections:
- items: 10
  group: &same1
    axis: horizontal
    width: 100%
    height: 20%w
    subitems:
    - {width: 25%, height: 100%, contentInsets: 5}
  contentInsets: {top: 20, leading: 20, bottom: 10, trailing: 20}
  decorationItems:
  - {kind: background, contentInsets: 8}
- items: 19
  group: *same1
  contentInsets: {top: 20, leading: 20, bottom: 10, trailing: 20}
  decorationItems:
  - {kind: background, contentInsets: 8}
- items: 20
  group: *same1
  contentInsets: {top: 20, leading: 20, bottom: 10, trailing: 20}
  decorationItems:
  - {kind: background, contentInsets: 8}

#= tolerance 3
#= cell 0 0  25.043 65.978 111.872 133.592
#= cell 0 1  122.073 65.962 209.049 133.604
#= cell 0 2  219.088 65.988 305.997 133.585
#= cell 0 3  316.073 65.968 403.14 133.615
#= cell 0 4  25.033 143.98 111.858 211.163
#= cell 0 5  122.004 144.015 209.095 211.126
#= cell 0 6  219.112 144 305.941 211.103
#= cell 0 7  316.081 144.008 403.129 211.117
#= cell 0 8  25 221.554 111.983 289.19
#= cell 0 9  122.058 221.491 209.088 289.14
#= cell 1 0  25.041 348.826 111.906 416.638
#= cell 1 1  122.007 348.74 209.056 416.6
#= cell 1 2  219.157 348.77 306.084 416.556
#= cell 1 3  316.105 348.775 403.144 416.553
#= cell 1 4  25.041 426.706 111.975 494.187
#= cell 1 5  122.001 426.781 209.04 494.266
#= cell 1 6  219.132 426.767 306.006 494.27
#= cell 1 7  316.117 426.726 403.106 494.272
#= cell 1 8  25.035 504.188 111.959 571.897
#= cell 1 9  122.002 504.17 209.036 571.877
#= cell 1 10  219.112 504.207 306.004 571.904
#= cell 1 11  316.067 504.241 403.095 571.895
#= cell 1 12  25.041 581.972 111.972 649.51
#= cell 1 13  122.013 582.008 209.044 649.546
#= cell 1 14  219.099 581.983 305.968 649.606
#= cell 1 15  316.077 582.002 403.107 649.545
#= cell 1 16  25.041 660.058 111.906 727.289
#= cell 1 17  122.002 659.994 209.088 727.329
#= cell 1 18  219.083 660.015 306.004 727.327
#= decoration:background 0 0  7.986 48.921 420.094 295.712
#= decoration:background 1 0  7.98 331.898 420.126 734.063
