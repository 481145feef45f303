# Two columns whose cells are as high as their photo and their measured text.
# The layout's numbers follow Shawn Baek's masonry layout.
galley: 1
name: Masonry

parameters:
  columns: {accessibility: 1, default: 2}   # one column at the largest text sizes
  spacing: 16

# A cell design: `{title}` and its kin are filled from each item.
cells:
  story:
    spacing: 8
    vstack:
      - {image: "{image}", ratio: "4:3", cornerRadius: 12}
      - spacing: 3
        vstack:
          - {text: "{title}", style: headline, lines: 2}
          - {text: "{description}", style: footnote, color: secondaryLabel, lines: 5}
  heading: {text: "{title}", style: largeTitle, weight: bold, padding: {top: 8, bottom: 12}}

sections:
  - id: stories
    title: Field Notes
    cell: story
    masonry: {columns: $columns, spacing: $spacing}   # each item goes to the shortest column
    contentInsets: {horizontal: 10}
    boundaryItems:
      # The estimate of 10 is replaced by what the heading measures.
      - {kind: header, cell: heading, width: 100%, height: estimated(10), alignment: top}
    items:
      - title: First light on the ridge
        description: We left the hut at four and reached the top as the valley filled with gold.
      - title: Low tide
        description: Two hours to cross the sands.
      - title: A week without roads
        description: >-
          The ferry comes on Tuesdays, weather allowing. In between there is one shop, one path and
          more seabirds than anyone has managed to count.
      - title: The long way round the northern lakes
        description: Ninety kilometres, three ferries and one very wet tent.
      - title: Salt and wind
        description: Notes from the dunes.
      - title: Under the pines
        description: It is ten degrees cooler here, and quiet enough to hear the cones open.
      - title: Night crossing
        description: No moon until two, then all of it at once.
      - title: Where the river starts
        description: A spring no wider than a hand, and a sign that has been stolen twice.
      - title: Homeward
        description: Downhill all the way.
