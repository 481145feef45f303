# Paging banners, a grid of categories and two shelves.
# The layout's numbers follow ZealousWeb's guide to compositional layout.
galley: 1
name: Storefront

cells:
  banner:
    cornerRadius: 14
    overlay:
      - {image: "{image}"}
      - width: 100%
        place: bottom
        padding: {top: 28, horizontal: 16, bottom: 12}
        fill: {gradient: [black 0%, black 55%], to: bottom}
        vstack:
          - {text: "{title}", style: title3, maxSize: 28, weight: bold, color: white, lines: 1}
          - {text: "{subtitle}", style: subheadline, maxSize: 19, color: white, lines: 1}
  category:
    fill: secondarySystemBackground
    cornerRadius: 14
    padding: 6
    overlay:
      - spacing: 7
        align: center
        vstack:
          - {icon: "{icon}", size: 24, color: "{accent}"}
          - {text: "{title}", style: footnote, maxSize: 19, weight: medium, lines: 1}

sections:
  - id: offers
    cell: banner
    orthogonalScrolling: groupPaging
    group:
      axis: horizontal
      width: 90%   # less than the screen, so the next banner peeks in
      height: 50%w
      contentInsets: {leading: 15, trailing: 2}
      subitems:
        - &banner {width: 100%, height: 100%, contentInsets: {bottom: 15}}
    items:
      - {title: Summer escapes, subtitle: Up to 30% off by the sea}
      - {title: Mountain weekends, subtitle: Two nights from $149}
      - {title: Cabins for six, subtitle: Bring everyone}

  - id: categories
    title: Categories
    cell: category
    contentInsets: {leading: 15}
    boundaryItems:
      - {kind: header, width: 100%, height: estimated(44), alignment: topLeading}
    group:
      axis: horizontal
      width: 100%
      height: estimated(500)   # the row hugs its items, so it ends up 100 high
      subitems:
        - {width: 33%, height: 100, contentInsets: {bottom: 15, trailing: 15}}
    items:
      - {title: Flights, icon: airplane, accent: systemBlue}
      - {title: Stays, icon: house.fill, accent: systemOrange}
      - {title: Trails, icon: map.fill, accent: systemGreen}
      - {title: Beaches, icon: sun.max.fill, accent: systemYellow}
      - {title: Camping, icon: flame.fill, accent: systemRed}
      - {title: Gifts, icon: gift.fill, accent: systemPurple}

  - id: popular
    cell: banner
    orthogonalScrolling: continuous
    group: &shelf
      axis: horizontal
      width: 80%
      height: 35%w
      contentInsets: {leading: 15, trailing: 2}
      subitems: [*banner]
    items: [{title: Island hopping}, {title: Desert nights}, {title: Forest retreats}, {title: High passes}]

  - id: new
    cell: banner
    orthogonalScrolling: continuous
    group: *shelf
    items: [{title: Lakeside mornings}, {title: The old coast road}, {title: Winter sun}, {title: Slow rivers}]
