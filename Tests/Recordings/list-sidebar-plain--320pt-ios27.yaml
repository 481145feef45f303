# Recorded in github.com/iamcgn/swiftui-web at 53995dd778 (licence: not checked):
#   Fixtures/Goldens/uikit/collection/sidebarplain/frames.json
# View frames printed by a fixture app on an iOS 27 simulator, in a bare collection view. The item counts are read
# from the printed frames, not from the code.
device: {width: 320, height: 400, scale: 2}
sections:
- items: 4
  list: {appearance: sidebarPlain, headerMode: firstItemInSection}
- items: 1
  list: {appearance: sidebarPlain, headerMode: firstItemInSection}

#= tolerance 0.01
#= cell 0 0  0 22 320 74
#= cell 0 1  16 82 304 134
#= cell 0 2  16 134 304 186
#= cell 0 3  16 186 304 238
#= cell 1 0  0 268 320 320
