# Recorded in github.com/Vercantez/openuikit at 66fbfb8221 (licence: none found):
#   uikit/goldens/ios/hc-conformance-TableEditor-ax1/TableEditor.t5800.ax1.layout.json
# View frames printed on an iPhone SE simulator, iOS 26.1, 2x, under a large title. Row heights are not inputs: the
# rows are the system's cell, subtitle and value configurations. The status bar is hidden and the bar starts at y 10,
# which is given as the safe area. Text size accessibilityLarge (body 33 pt), at which the value row stacks its two
# labels.
device:
  width: 375
  height: 667
  scale: 2
  safeArea: {top: 10, bottom: 0}
textSize: accessibilityLarge
navigationBar: {title: List, largeTitle: true}
sections:
- items:
  - {title: Alpha, accessory: disclosure}
  - {title: Bravo, subtitle: Second line, accessory: checkmark}
  - {title: Charlie, detail: Detail}
  - {title: Delta, accessory: disclosure}
  - {title: Echo, subtitle: Reorder me}
  - {title: Foxtrot}
  list: insetGrouped
- items:
  - {title: Starred, accessory: checkmark}
  - {title: Archived, subtitle: Last week, accessory: disclosure}
  list: insetGrouped

#= tolerance 0.51
#= cell 0 0  16 125.5 359 195
#= cell 0 1  16 195 359 300.5
#= cell 0 2  16 300.5 359 413.5
#= cell 0 3  16 413.5 359 483
#= cell 0 4  16 483 359 588.5
#= cell 0 5  16 588.5 359 658
