# Recorded by the release that wrote format 1, with Debian 12's Inter.
device: {width: 120, height: 60, scale: 2}
cells:
  label: {text: "{title}", size: 12, color: "#111111", fill: "#eeeeee", padding: 4}
sections:
  - id: words
    cell: label
    group: {axis: horizontal, width: 100%, height: 40, subitems: [{width: 100%, height: 100%}]}
    items: [One, Two, Three]
