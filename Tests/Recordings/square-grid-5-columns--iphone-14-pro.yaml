# Recorded in github.com/tarikbozyak/AdvancedCompositionalLayout at 3d28e461ab (licence: none stated):
#   screenshots/grid5x5.png
# Lossless 3x iOS 16 simulator screenshot with the status bar cropped off (aligned by its bottom edge); bounding boxes
# of flat-colour regions. The cell's 1 pt border is added back to the coloured area.
device:
  width: 393
  height: 852
  scale: 3
  safeArea: {top: 149.667, bottom: 34}
sections:
- items: 100
  group:
    axis: horizontal
    width: 100%
    height: fractionalWidth(1/5)
    subitems:
    - {width: fractionalWidth(1/5), height: 100%, contentInsets: 5}
  contentInsets: {bottom: 20}

#= tolerance 0.34
#= cell 0 0  5 154.667 73.333 223
#= cell 0 1  83.333 154.667 151.667 223
#= cell 0 2  161.667 154.667 230 223
#= cell 0 3  240 154.667 308.333 223
#= cell 0 4  318.333 154.667 386.667 223
#= cell 0 5  5 233 73.333 301.333
#= cell 0 6  83.333 233 151.667 301.333
#= cell 0 7  161.667 233 230 301.333
#= cell 0 8  240 233 308.333 301.333
#= cell 0 9  318.333 233 386.667 301.333
#= cell 0 10  5 311.333 73.333 379.667
#= cell 0 11  83.333 311.333 151.667 379.667
#= cell 0 12  161.667 311.333 230 379.667
#= cell 0 13  240 311.333 308.333 379.667
#= cell 0 14  318.333 311.333 386.667 379.667
#= cell 0 15  5 389.667 73.333 458
#= cell 0 16  83.333 389.667 151.667 458
#= cell 0 17  161.667 389.667 230 458
#= cell 0 18  240 389.667 308.333 458
#= cell 0 19  318.333 389.667 386.667 458
#= cell 0 20  5 468 73.333 536.333
#= cell 0 21  83.333 468 151.667 536.333
#= cell 0 22  161.667 468 230 536.333
#= cell 0 23  240 468 308.333 536.333
#= cell 0 24  318.333 468 386.667 536.333
#= cell 0 25  5 546.333 73.333 614.667
#= cell 0 26  83.333 546.333 151.667 614.667
#= cell 0 27  161.667 546.333 230 614.667
#= cell 0 28  240 546.333 308.333 614.667
#= cell 0 29  318.333 546.333 386.667 614.667
#= cell 0 30  5 624.667 73.333 693
#= cell 0 31  83.333 624.667 151.667 693
#= cell 0 32  161.667 624.667 230 693
#= cell 0 33  240 624.667 308.333 693
#= cell 0 34  318.333 624.667 386.667 693
#= cell 0 35  5 703 73.333 771.333
#= cell 0 36  83.333 703 151.667 771.333
#= cell 0 37  161.667 703 230 771.333
#= cell 0 38  240 703 308.333 771.333
#= cell 0 39  318.333 703 386.667 771.333
#= cell 0 40  5 781.333 73.333 _
#= cell 0 41  83.333 781.333 151.667 _
#= cell 0 42  161.667 781.333 230 _
#= cell 0 43  240 781.333 308.333 _
#= cell 0 44  318.333 781.333 386.667 _
