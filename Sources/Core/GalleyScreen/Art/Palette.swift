import GalleyScene

/// The colours of one landscape.
struct Palette {
  let zenith, horizon, sun, far, near: Color

  private init(_ zenith: UInt32, _ horizon: UInt32, sun: UInt32, _ far: UInt32, _ near: UInt32) {
    (self.zenith, self.horizon, self.sun) = (Color(zenith), Color(horizon), Color(sun))
    (self.far, self.near) = (Color(far), Color(near))
  }

  var isNight: Bool { zenith.mixed(with: .black, 0.55).isDark && zenith.red + zenith.green + zenith.blue < 0.85 }

  /// The colour of land at `depth`, from 0 at the horizon to 1 in front.
  func land(_ depth: Double) -> Color { far.mixed(with: near, depth) }

  /// Ordered so that neighbours differ. Their number is prime, so any stride visits them all.
  static let all: [Palette] = [
    Palette(0xf78f7c, 0xffe0ae, sun: 0xfff8e6, 0xe08a86, 0x4d2a5c),  // dawn
    Palette(0x5ab0ee, 0xdff3ff, sun: 0xffffff, 0x8cb8dd, 0x17406b),  // alpine
    Palette(0xf7c35c, 0xfff0c6, sun: 0xffffff, 0xf0a860, 0x9c3f26),  // desert
    Palette(0x17204f, 0x7a68b8, sun: 0xfdf3d6, 0x55529f, 0x121434),  // night
    Palette(0x8ed6cd, 0xf4f8da, sun: 0xfffef2, 0x8cc7a4, 0x14534b),  // meadow
    Palette(0x8b78dc, 0xffc6cf, sun: 0xfff3e8, 0xb387cc, 0x35286e),  // lavender
    Palette(0x35b4d4, 0xd3f6ee, sun: 0xfffbe0, 0x5cc4c4, 0x0a526e),  // lagoon
    Palette(0xd9506f, 0xffb877, sun: 0xfff0c4, 0xc8566e, 0x36173f),  // sunset
    Palette(0xa9c7d9, 0xf5efe4, sun: 0xffffff, 0x9db5b8, 0x27444c),  // mist
    Palette(0xf5a3b9, 0xffe9dc, sun: 0xffffff, 0xeb9aae, 0x8a3562),  // blossom
    Palette(0x0e3050, 0x3fa3a0, sun: 0xeafff4, 0x2b7d88, 0x071f30),  // aurora
    Palette(0x9fd0ea, 0xfdf3cf, sun: 0xfffdf0, 0xbfcf7c, 0x35662f),  // spring
    Palette(0x4f74c9, 0xffcfa6, sun: 0xfff5dc, 0x8f87ba, 0x222b5c),  // dusk
  ]
}
