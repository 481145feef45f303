# What the example specs lack: other scripts, emoji, picture files and see-through groups.
galley: 1
name: Specimen

cells:
  card:
    fill: systemBackground
    cornerRadius: 14
    shadow: {radius: 8, offset: [0, 4], opacity: 0.3}
    padding: 10
    spacing: 6
    vstack:
      - {image: "{image}", ratio: 2, cornerRadius: 8}
      - {text: "{title}", style: body, lines: 2}
      - {text: "{title}", style: caption1, lines: 1, opacity: 0.5, fill: systemYellow}

sections:
  - cell: card
    contentInsets: 16
    masonry: {columns: 2, spacing: 16}
    items:
      - {title: "مرحبا بالعالم، نص مع 123 في الوسط", image: ../Tests/Output/GalleyRenderTests/Fixtures/exif-6.jpg}
      - {title: "שלום עולם (בדיקה)!", image: ../Tests/Output/GalleyRenderTests/Fixtures/p3.jpg}
      - {title: "日本語のテキスト、한국어 中文", image: ../Tests/Output/GalleyRenderTests/Fixtures/translucent.webp}
      - {title: "สวัสดีชาวโลก नमस्ते दुनिया", image: ../Tests/Output/GalleyRenderTests/Fixtures/cmyk.jpg}
      - {title: "Emoji ❤️ 🇯🇵 👍🏽 😀", image: ../Tests/Output/GalleyRenderTests/Fixtures/progressive.jpg}
      - {title: "Tom & <Jerry> \"quoted\""}
