# Recorded in github.com/getsentry/sentry-cocoa at 081e33b452 (licence: not checked):
#   Tests/SentryTests/ViewCapture/SentryUIRedactBuilderTests+SwiftUI.swift
# A view hierarchy printed on an iOS 16 simulator (3x) and kept as a comment in a test. It is SwiftUI's List, which
# the dump shows to be a compositional list with UIKit's grouped header and cell styles. The printed content height is
# 182, so 20 lies below the last row.
device:
  width: 300
  height: 500
  scale: 3
  safeArea: {top: 59, bottom: 0}
ios: 16
sections:
- title: Section 1
  items: [Item 1]
  list: insetGrouped
- items: [Item 2]
  list: insetGrouped

#= tolerance 0.34
#= supplementary:header 0 0  16 59 284 97.667
#= cell 0 0  16 97.667 284 141.667
#= cell 1 0  16 177 284 221
