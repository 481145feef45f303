/// A stream of numbers that follows from a text alone, the same on every machine.
struct Seed {
  private var state: UInt64

  /// Hashes `text` with FNV-1a.
  init(_ text: String) {
    state = text.utf8.reduce(0xcbf2_9ce4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 }
  }

  /// Six hexadecimal digits that stand for the seed.
  var text: String {
    var copy = self
    return String(copy.next() >> 40, radix: 16).padded(to: 6)
  }

  /// One step of SplitMix64.
  mutating func next() -> UInt64 {
    state &+= 0x9e37_79b9_7f4a_7c15
    var mixed = (state ^ state >> 30) &* 0xbf58_476d_1ce4_e5b9
    mixed = (mixed ^ mixed >> 27) &* 0x94d0_49bb_1331_11eb
    return mixed ^ mixed >> 31
  }

  mutating func index(below count: Int) -> Int { Int(next() % UInt64(count)) }

  mutating func number(_ low: Double, _ high: Double) -> Double {
    low + (high - low) * Double(next() >> 11) / Double(1 << 53)
  }

  /// The seed of the `index`th member of a series.
  func branch(_ index: Int) -> Seed {
    var copy = self
    copy.state = copy.next() ^ UInt64(truncatingIfNeeded: index) &* 0x2545_f491_4f6c_dd1d
    return copy
  }
}
