# Lengths and designs that several specs share. Nothing under a name that starts with `_` is a spec itself.
parameters:
  gutter: {width < 414: 16, default: 20}   # the side margin of the system's own bars

cells:
  heading:
    padding: {top: 14, bottom: 10}
    spacing: 5
    hstack:
      - {text: "{title}", style: title2, maxSize: 40, weight: bold}
      - {icon: chevron.forward, style: body, maxSize: 30, weight: bold, color: secondaryLabel}
      - spacer
