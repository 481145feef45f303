# Recorded in github.com/thomas-guehenneux/thomas-guehenneux.github.io at e09fe95464 (licence: none stated):
#   src/content/posts/en/compositional-layout-part3/1.webp
# Full-resolution 3x WebP screenshot from iOS 13 printed under its code; left and right edges of the photo that spans
# each cell. No vertical edges are visible.
device:
  width: 375
  height: 812
  scale: 3
  safeArea: {top: 140, bottom: 34}
sections:
- items: 5
  group:
    axis: horizontal
    width: 95%
    height: estimated(250)
    subitems:
    - width: 100%
      height: 100%
      contentInsets: {horizontal: 5}
  orthogonalScrolling: groupPagingCentered

#= tolerance 0.67
#= cell 0 0  14.333 _ 360.667 _
#= cell 0 1  370.667 _ _ _
