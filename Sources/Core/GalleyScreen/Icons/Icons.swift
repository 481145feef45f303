/// Galley's own drawings, under the SF Symbols names that are typed most.
package enum Icons {
  /// Every plain name. Each also takes `.slash`, `.circle`, `.square` and `.fill`.
  package static let names: [String] = (Array(glyphs.keys) + aliases.keys.filter { !$0.hasSuffix(".fill") }).sorted()

  static let aliases: [String: String] = [
    "disclosure": "chevron.forward", "disclosureindicator": "chevron.forward", "detail": "info.circle",
    "gear": "gearshape", "person.crop": "person", "bubble": "message", "bubble.left": "message", "doc.text": "doc",
    "mappin.and.ellipse": "mappin", "speaker.wave.3": "speaker.wave.2", "speaker": "speaker.wave.2",
    "line.horizontal.3": "line.3.horizontal", "photo.on.rectangle": "photo", "multiply": "xmark",
    "textformat": "textformat.size", "rectangle.stack": "square.stack", "battery.100percent": "battery.100",
    "dot.radiowaves.left.and.right": "antenna.radiowaves.left.and.right",
    "star.leadinghalf.fill": "star.leadinghalf.filled", "star.lefthalf.fill": "star.leadinghalf.filled",
  ]

  typealias Glyph = Icon.Glyph

  static let glyphs: [String: Glyph] = signs.merging(things) { $1 }.merging(media) { $1 }

  private static let star = "M 12 3 14.4 9.3 21.2 9.6 15.9 13.9 17.7 20.4 12 16.7 6.3 20.4 8.1 13.9 2.8 9.6 9.6 9.3; Z"

  private static let signs: [String: Glyph] = [
    "chevron.right": Glyph(lines: "M 9.3 6.6 14.7 12 9.3 17.4"),
    "chevron.left": Glyph(lines: "M 14.7 6.6 9.3 12 14.7 17.4"),
    "chevron.up": Glyph(lines: "M 6.6 14.7 12 9.3 17.4 14.7"),
    "chevron.down": Glyph(lines: "M 6.6 9.3 12 14.7 17.4 9.3"),
    "arrow.right": Glyph(lines: "M 4.5 12 19.5 12; M 13.5 6 19.5 12 13.5 18"),
    "arrow.left": Glyph(lines: "M 19.5 12 4.5 12; M 10.5 6 4.5 12 10.5 18"),
    "arrow.up": Glyph(lines: "M 12 19.5 12 4.5; M 6 10.5 12 4.5 18 10.5"),
    "arrow.down": Glyph(lines: "M 12 4.5 12 19.5; M 6 13.5 12 19.5 18 13.5"),
    "arrow.clockwise": Glyph(lines: "A 12 13.5 7 0 280; M 11.5 2.8 15 6.5 11.5 10"),
    "checkmark": Glyph(lines: "M 5.5 12.8 10.2 18.2 18.5 5.8"),
    "xmark": Glyph(lines: "M 6 6 18 18; M 18 6 6 18"),
    "plus": Glyph(lines: "M 12 4.8 12 19.2; M 4.8 12 19.2 12"),
    "minus": Glyph(lines: "M 4.8 12 19.2 12"),
    "ellipsis": Glyph(solid: "O 4.8 12 1.6; O 12 12 1.6; O 19.2 12 1.6"),
    "info": Glyph(lines: "M 10 10.5 12.3 10.5 12.3 19; M 9 19 15.5 19", solid: "O 12 5.2 1.5"),
    "questionmark": Glyph(lines: "A 12 8.2 4 190 410; C 13 12.4 12 13.2 12 15", solid: "O 12 19.5 1.3"),
    "exclamationmark": Glyph(lines: "M 12 4.5 12 14", solid: "O 12 19 1.4"),
    "exclamationmark.triangle": Glyph(
      body: "M 12 3.8 21.2 19.6 2.8 19.6; Z", marks: "M 12 9.6 12 13.8; M 12 16.6 12 16.7"),
    "circle": Glyph(body: "O 12 12 8.5"),
    "square": Glyph(body: "R 4 4 16 16 3"),
    "magnifyingglass": Glyph(lines: "O 10.2 10.2 6.3; M 15 15 20 20"),
    "line.3.horizontal": Glyph(lines: "M 3.5 7 20.5 7; M 3.5 12 20.5 12; M 3.5 17 20.5 17"),
    "line.3.horizontal.decrease": Glyph(lines: "M 3 7 21 7; M 6 12 18 12; M 9 17 15 17"),
    "list.bullet": Glyph(
      lines: "M 8.5 6.5 21 6.5; M 8.5 12 21 12; M 8.5 17.5 21 17.5", solid: "O 4 6.5 1.1; O 4 12 1.1; O 4 17.5 1.1"),
    "slider.horizontal.3": Glyph(
      body: "O 15.5 6 2; O 8.5 12 2; O 15.5 18 2",
      lines: "M 3 6 13.5 6; M 17.5 6 21 6; M 3 12 6.5 12; M 10.5 12 21 12; M 3 18 13.5 18; M 17.5 18 21 18"),
    "square.grid.2x2": Glyph(
      body: "R 4 4 6.3 6.3 1.4; R 13.7 4 6.3 6.3 1.4; R 4 13.7 6.3 6.3 1.4; R 13.7 13.7 6.3 6.3 1.4"),
    "square.stack": Glyph(body: "R 4.5 9 15 12 2.4", lines: "M 6.5 6 17.5 6; M 8.5 3.2 15.5 3.2"),
    "square.and.arrow.up": Glyph(
      lines:
        "M 8.5 9 7 9; a 7 11.5 2.5 270 180; a 7 18.5 2.5 180 90; a 17 18.5 2.5 90 0; a 17 11.5 2.5 0 -90; L 15.5 9;"
        + "M 12 14.5 12 2.5; M 9 5.3 12 2.3 15 5.3"),
    "sidebar.left": Glyph(lines: "R 2.5 4.5 19 15 3; M 9.5 4.5 9.5 19.5; M 5.2 8.5 6.8 8.5; M 5.2 11.5 6.8 11.5"),
    "textformat.size": Glyph(
      lines: "M 11 18.5 16.2 5 21.4 18.5; M 12.8 14.2 19.6 14.2; M 2 18.5 5.2 10 8.4 18.5; M 3.2 15.8 7.2 15.8"),
    "star": Glyph(body: star),
    "star.leadinghalf.filled": Glyph(body: star, solid: "M 12 3 12 16.7 6.3 20.4 8.1 13.9 2.8 9.6 9.6 9.3; Z"),
    "heart": Glyph(
      body: "M 12 20; C 7 16.8 3.2 13.2 3.2 9.2 3.2 4 10 2.8 12 7.4 14 2.8 20.8 4 20.8 9.2 20.8 13.2 17 16.8 12 20; Z"),
    "sparkles": Glyph(
      solid:
        "M 14 6; C 14.8 11.5 16 12.7 21.5 13.5 16 14.3 14.8 15.5 14 21 13.2 15.5 12 14.3 6.5 13.5 12 12.7 13.2 11.5 14 6; Z;"
        + "M 6.5 3; C 6.9 5.6 7.4 6.1 10 6.5 7.4 6.9 6.9 7.4 6.5 10 6.1 7.4 5.6 6.9 3 6.5 5.6 6.1 6.1 5.6 6.5 3; Z"),
    "bolt": Glyph(body: "M 14 2.8 5.8 13.4 11.4 13.4 10 21.2 18.2 10.6 12.6 10.6; Z"),
    "location": Glyph(body: "M 19.8 4.2 3.8 11.4 11.8 12.2 12.6 20.2; Z"),
    "wifi": Glyph(lines: "A 12 19 13 227 313; A 12 19 8.3 227 313", solid: "M 12 19.3; a 12 19.3 4.3 226 314; Z"),
    "antenna.radiowaves.left.and.right": Glyph(
      lines: "A 12 12 5.3 -42 42; A 12 12 9.6 -42 42; A 12 12 5.3 138 222; A 12 12 9.6 138 222", solid: "O 12 12 1.8"),
    "chart.bar": Glyph(body: "R 3 12.5 4 7 1; R 10 8.5 4 11 1; R 17 4.5 4 15 1"),
  ]

  private static let things: [String: Glyph] = [
    "house": Glyph(
      body: "M 5 10.2 12 4.2 19 10.2 19 20 14.4 20 14.4 14 9.6 14 9.6 20 5 20; Z", lines: "M 2.3 12 12 3.6 21.7 12"),
    "person": Glyph(body: "O 12 7.4 3.6; M 4.8 19.8; C 4.8 12.4 19.2 12.4 19.2 19.8; Z"),
    "person.2": Glyph(
      body: "O 15.5 8 3.1; M 9.3 19; C 9.3 12.6 21.7 12.6 21.7 19; Z; O 6.8 9 2.4",
      lines: "M 6.4 19 2 19; C 2 15.6 5.6 14 8.4 14.9"),
    "gearshape": Glyph(
      body:
        "M 10.4 3 13.6 3 14.2 5.5 16.5 6.8 19 6.1 20.6 8.9 18.7 10.7 18.7 13.3 20.6 15.1 19 17.9 16.5 17.2 14.2 18.5 13.6 21;"
        + "L 10.4 21 9.8 18.5 7.5 17.2 5 17.9 3.4 15.1 5.3 13.3 5.3 10.7 3.4 8.9 5 6.1 7.5 6.8 9.8 5.5; Z",
      marks: "O 12 12 2.9"),
    "bell": Glyph(
      body: "M 4.5 17; C 6.3 14.8 6.5 13.5 6.5 10 6.5 2 17.5 2 17.5 10 17.5 13.5 17.7 14.8 19.5 17; Z",
      lines: "A 12 18.4 2.6 30 150"),
    "bookmark": Glyph(body: "M 6.5 20.8; a 8.5 5.5 2 180 270; a 15.5 5.5 2 270 360; L 17.5 20.8 12 15.8; Z"),
    "book": Glyph(
      body:
        "M 12 6.5; C 9.5 4.2 5 4.2 2.8 6; L 2.8 19; C 5 17.2 9.5 17.2 12 19.5 14.5 17.2 19 17.2 21.2 19; L 21.2 6; C 19 4.2 14.5 4.2 12 6.5; Z",
      marks: "M 12 6.5 12 19.5"),
    "cart": Glyph(
      body: "M 6.2 7 20.8 7 19.3 13.4 7.3 13.4; Z", lines: "M 2.5 4.2 5.7 4.2 7.9 16.6 19 16.6",
      solid: "O 9.2 20 1.3; O 17.6 20 1.3"),
    "bag": Glyph(body: "R 4.5 7.5 15 13 2.4", lines: "A 12 7 3.6 180 360"),
    "tag": Glyph(body: "M 12.5 3.5 20.5 3.5 20.5 11.5 11.3 20.7 3.3 12.7; Z", marks: "O 16.4 7.6 0.6"),
    "gift": Glyph(
      body: "R 3.5 8 17 4 1; R 5 12 14 8.5 1.5", marks: "M 12 8 12 20.5",
      lines: "M 12 8; C 4 8 9.5 -1 12 8 14.5 -1 20 8 12 8"),
    "creditcard": Glyph(body: "R 2.5 5.5 19 13 2.6", marks: "M 2.5 9.6 21.5 9.6; M 6 15 8.5 15"),
    "envelope": Glyph(body: "R 2.5 5 19 14 2.6", marks: "M 3.5 6.4 12 13.4 20.5 6.4"),
    "paperplane": Glyph(body: "M 20.8 3.2 3 10.2 10.3 13.7 13.8 21; Z", marks: "M 10.3 13.7 18 6"),
    "message": Glyph(
      body:
        "M 12 4; C 17.2 4 21.3 7.2 21.3 11.4 21.3 16 16.4 19.3 10.3 18.8 8.8 20 7 20.8 4.8 20.8;"
        + "C 5.8 19.6 6.3 18.6 6.3 17.4 4 16 2.7 13.9 2.7 11.4 2.7 7.2 6.8 4 12 4; Z"),
    "phone": Glyph(
      body:
        "M 7 3.8 9.9 8 8.6 10.6; C 9.6 12.6 11.4 14.4 13.4 15.4; L 16 14.1 20.2 17; C 20 19 18.2 20.4 16 20.2 10.5 19.6 4.4 13.5 3.8 8 3.6 5.8 5 4 7 3.8; Z"
    ),
    "trash": Glyph(
      body: "M 5.8 6.8 18.2 6.8 17.2 20.6 6.8 20.6; Z", marks: "M 10 10.3 10.2 17.2; M 14 10.3 13.8 17.2",
      lines: "M 3.8 6.6 20.2 6.6; M 9 6.4 9.4 3.4 14.6 3.4 15 6.4"),
    "folder": Glyph(
      body: "A 5 7 2.2 180 270; L 9 4.8 11 6.8; a 19 9 2.2 270 360; a 19 17 2.2 0 90; a 5 17 2.2 90 180; Z",
      marks: "M 2.8 10.2 21.2 10.2"),
    "doc": Glyph(
      body: "A 7.5 5.3 2.3 180 270; L 12.5 3 18.8 9.3; a 16.5 18.7 2.3 0 90; a 7.5 18.7 2.3 90 180; Z",
      marks: "M 12.3 3.4 12.3 9.5 18.4 9.5"),
    "tray": Glyph(
      body: "M 6.5 5 17.5 5 21.3 12.5 21.3 19 2.7 19 2.7 12.5; Z",
      marks: "M 3 12.5 8.8 12.5; a 12 12.3 3.2 180 0; L 21 12.5"),
    "calendar": Glyph(
      lines: "R 3.5 4.5 17 15.5 2.8; M 3.5 8.6 20.5 8.6",
      solid: "O 12 12.4 .7; O 16 12.4 .7; O 8 12.4 .7; O 8 16.2 .7; O 12 16.2 .7"),
    "clock": Glyph(body: "O 12 12 8.8", marks: "M 12 6.8 12 12.4 7.8 12.4"),
    "hourglass": Glyph(
      lines:
        "M 6 3.5 18 3.5; M 6 20.5 18 20.5; M 7.2 3.5; C 7.2 12 16.8 12 16.8 20.5; M 16.8 3.5; C 16.8 12 7.2 12 7.2 20.5",
      solid: "M 12 15.5 15.5 20 8.5 20; Z"),
    "lock": Glyph(body: "R 5.8 10.5 12.4 9.8 2", lines: "M 8.2 10.5; a 12 7.4 3.8 180 360; L 15.8 10.5"),
    "key": Glyph(
      body: "O 12 7.3 4.3", marks: "O 12 6.3 .4", lines: "M 12 11.8 12 21; M 12 16.3 15 16.3; M 12 19.6 15 19.6"),
    "shield": Glyph(body: "M 12 3.2 19 5.8 19 12.5; C 19 16.6 15.8 18.8 12 20.8 8.2 18.8 5 16.6 5 12.5; L 5 5.8; Z"),
    "eye": Glyph(body: "M 2.2 12; C 7 3.8 17 3.8 21.8 12 17 20.2 7 20.2 2.2 12; Z", marks: "O 12 12 3"),
    "pencil": Glyph(lines: "M 4.5 19.5 5.5 15.6 16.8 4.3 19.7 7.2 8.4 18.5; Z; M 14.6 6.6 17.4 9.4"),
    "flag": Glyph(
      body: "M 5.5 4.5; C 10 2 13.5 7.5 19 4.5; L 19 14; C 13.5 17 10 11.5 5.5 14; Z", lines: "M 5.5 4.5 5.5 21"),
    "pin": Glyph(
      body:
        "M 7.8 3.5 16.2 3.5 14.3 6.2 14.6 10.4; C 16.6 11.4 17.8 12.8 17.8 14.8; L 6.2 14.8; C 6.2 12.8 7.4 11.4 9.4 10.4; L 9.7 6.2; Z",
      lines: "M 12 15 12 21"),
    "mappin": Glyph(lines: "M 12 10 12 20.8", solid: "O 12 6.8 3.6"),
    "map": Glyph(body: "M 3 6.6 9 4 15 7 21 4.4 21 17.4 15 20 9 17 3 19.6; Z", marks: "M 9 4 9 17; M 15 7 15 20"),
    "globe": Glyph(lines: "O 12 12 8.8; M 3.2 12 20.8 12; M 12 3.2; C 6 7 6 17 12 20.8 18 17 18 7 12 3.2"),
    "link": Glyph(
      lines:
        "M 11 7.4; a 16 8 3.9 225 405; a 12.8 11.2 3.9 45 140; M 13 16.6; a 8 16 3.9 45 225; a 11.2 12.8 3.9 225 320"),
    "airplane": Glyph(
      solid:
        "M 20 10.6; C 23 10.8 23 13.2 20 13.4; L 14.8 13.4 9.6 21 7.6 21 10.4 13.4 6 13.2 4 15.6 2.4 15.6 3.6 12 2.4 8.4 4 8.4;"
        + "L 6 10.8 10.4 10.6 7.6 3 9.6 3 14.8 10.6; Z"),
    "moon": Glyph(body: "M 9.6 3.8; C 7 11.4 13 17.2 20.2 14.4 17.6 21 9 22.4 5 16.8 1.8 12 4 5.8 9.6 3.8; Z"),
    "sun.max": Glyph(
      body: "O 12 12 3.9",
      lines:
        "M 12 2.8 12 4.6; M 12 19.4 12 21.2; M 2.8 12 4.6 12; M 19.4 12 21.2 12; M 5.5 5.5 6.8 6.8; M 17.2 17.2 18.5 18.5;"
        + "M 18.5 5.5 17.2 6.8; M 6.8 17.2 5.5 18.5"),
    "cloud": Glyph(body: "A 6.2 14.6 3.7 90 268; a 12 10.8 5.6 182 352; a 17.3 14.1 4.2 275 450; Z"),
    "flame": Glyph(
      body:
        "M 10.5 3; C 16 4.5 18.8 9.5 18.8 14 18.8 23 5.2 23 5.2 14.4 5.2 12.4 6 10.8 7 9.6 7.6 11 8.6 11.6 9.6 11.4 12.4 10 11.6 5.6 10.5 3; Z"
    ),
    "leaf": Glyph(
      body: "M 3.5 4.5; C 8 6.6 19 2 19 12.6 19 21 2.5 22 3.5 4.5; Z", marks: "M 8 10; C 10.5 13.4 15.5 12.6 18 16",
      lines: "M 18 16; C 19.2 17.4 20 19 20.4 20.4"),
    "battery.100": Glyph(lines: "R 1.8 7.2 18 9.6 2.8; M 22.2 11 22.2 13", solid: "R 4 9.4 13.6 5.2 1"),
  ]

  private static let media: [String: Glyph] = [
    "play": Glyph(body: "M 7.5 5 19.3 12 7.5 19; Z"),
    "pause": Glyph(body: "R 7 5.2 3 13.6 .6; R 14 5.2 3 13.6 .6"),
    "forward": Glyph(body: "M 2.8 6.8 11.6 12 2.8 17.2; Z; M 13 6.8 21.8 12 13 17.2; Z"),
    "backward": Glyph(body: "M 21.2 6.8 12.4 12 21.2 17.2; Z; M 11 6.8 2.2 12 11 17.2; Z"),
    "shuffle": Glyph(
      lines:
        "M 3 7.5; C 13 7 9 17 20.5 16.5; M 3 16.5; C 13 17 9 7 20.5 7.5; M 18 4.7 21 7.5 18 10.3; M 18 13.7 21 16.5 18 19.3"
    ),
    "music.note": Glyph(lines: "M 12 17.5 12 4", solid: "O 9.3 17.6 3.1; M 11.6 4 18 2.6 18 6.8 11.6 8.4; Z"),
    "headphones": Glyph(
      lines: "M 4 16; a 12 12 8 180 360; L 20 16", solid: "R 3.6 13.6 4.4 7 1.6; R 16 13.6 4.4 7 1.6"),
    "speaker.wave.2": Glyph(
      body: "M 3 9.6 6.4 9.6 11 5.4 11 18.6 6.4 14.4 3 14.4; Z", lines: "A 10.5 12 6 -34 34; A 10.5 12 10.2 -36 36"),
    "mic": Glyph(body: "R 9 3 6 11.4 3", lines: "A 12 11.2 6.2 0 180; M 12 17.4 12 21; M 8.5 21 15.5 21"),
    "camera": Glyph(
      body:
        "A 5 9.4 2.4 180 270; L 7.6 7 9.2 4.6 14.8 4.6 16.4 7; a 19 9.4 2.4 270 360; a 19 17 2.4 0 90; a 5 17 2.4 90 180; Z",
      marks: "O 12 12.8 3.4"),
    "video": Glyph(body: "R 2.5 6.2 13.2 11.6 2.6; M 17.4 10.4 21.5 7.4 21.5 16.6 17.4 13.6; Z"),
    "photo": Glyph(body: "R 2.5 4.8 19 14.4 2.6", marks: "M 3 16.6 7.4 13 10.4 15.4 15 11 21 16.2; O 8 9.2 .8"),
    "tv": Glyph(body: "R 2.5 4.6 19 12.4 2.2", lines: "M 8 20 16 20"),
    "gamecontroller": Glyph(
      body:
        "M 7.4 6.4 16.6 6.4; C 20.4 6.4 22.4 13 22 16.2 21.6 19.4 18.2 18.6 16 15.2; L 8 15.2; C 5.8 18.6 2.4 19.4 2 16.2 1.6 13 3.6 6.4 7.4 6.4; Z",
      marks: "M 6 11 9.4 11; M 7.7 9.3 7.7 12.7; M 15 11.8 15.1 11.8; M 17.2 10 17.3 10"),
  ]
}
