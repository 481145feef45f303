# Recorded in github.com/jubilant48/IChat at 2c846a7035 (licence: none stated):
#   Demo_Image/IChat_people_screen_light.png
# Lossless 2x simulator screenshot, 414 wide, committed July 2023 (the app needs iOS 16, so 16.x); colour steps at the
# card edges. The second cell of each row lies wholly outside its half-width group and is drawn. The self-sized header
# is left out: y counts from 16 pt (the top inset) above the first row, so the first top edge is a calibration and is
# not listed.
device:
  width: 414
  height: 709
  scale: 2
  safeArea: {top: 0, bottom: 0}
sections:
- items: 4
  group:
    axis: horizontal
    width: 50%
    height: 60%w
    repeat: 2
    interItemSpacing: 15
    subitems:
    - {width: 100%, height: 100%}
  interGroupSpacing: 15
  contentInsets: {top: 16, leading: 15, bottom: 30}

#= tolerance 0.25
#= cell 0 0  15 _ 199.5 255
#= cell 0 1  214.5 _ 399 255
#= cell 0 2  15 270 199.5 509
#= cell 0 3  214.5 270 399 509
