# Recorded in github.com/Vercantez/openuikit at 0b8708237f (licence: none found):
#   uikit/goldens/ios/hc-conformance-Tabs-ipad/Tabs.t200.layout.json
# The top inset printed on an iPad (A16) simulator, iOS 26.1, for a scroll view under a navigation bar with a search
# controller, in a tab bar controller. The search field lies in the bar, 240 by 44. The scroll view is a table; one
# plain cell stands in for its content.
device: ipad
navigationBar: {title: Library, search: true}
tabBar: [Library, Tools, Scroll]
sections:
- items: 1
  group:
    height: 52
    subitems:
    - {}

#= tolerance 0.01
#= cell 0 0  _ 86 _ _
