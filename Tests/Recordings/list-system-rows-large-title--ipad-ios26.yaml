# Recorded in github.com/Vercantez/openuikit at d5bb95c872 (licence: none found):
#   uikit/goldens/ios/hc-conformance-TableEditor-ipad/TableEditor.t5800.layout.json
# View frames printed on an iPad (A16) simulator, iOS 26.1, 2x, under a large title. Row heights are not inputs: the
# rows are the system's cell, subtitle and value configurations. The printed content height is 520.5.
device: ipad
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

#= tolerance 0.01
#= cell 0 0  20 138 800 190
#= cell 0 1  20 190 800 258.5
#= cell 0 2  20 258.5 800 310.5
#= cell 0 3  20 310.5 800 362.5
#= cell 0 4  20 362.5 800 431
#= cell 0 5  20 431 800 483
#= cell 1 0  20 518 800 570
#= cell 1 1  20 570 800 638.5
