# Recorded in github.com/iamcgn/swiftui-web at 53995dd778 (licence: not checked):
#   Fixtures/Goldens/uikit/collection/sidebar/frames.json
# View frames printed by a fixture app on an iOS 27 simulator, in a bare collection view. The item counts are read
# from the printed frames, not from the code.
device: {width: 320, height: 400, scale: 2}
sections:
- items: 4
  list: {appearance: sidebar, headerMode: firstItemInSection}
- items: 1
  list: {appearance: sidebar, headerMode: firstItemInSection}

#= tolerance 0.01
#= cell 0 0  16 0 304 52
#= cell 0 1  16 52 304 104
#= cell 0 2  16 104 304 156
#= cell 0 3  16 156 304 208
#= cell 1 0  16 218 304 270
