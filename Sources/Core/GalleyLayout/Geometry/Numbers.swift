extension Double {
  /// The nearest whole pixel at `scale` pixels a point; a tie, or all but one, goes away from zero.
  package func roundedToPixel(_ scale: Double) -> Double {
    (self * scale + (self < 0 ? -1e-6 : 1e-6)).rounded() / scale + 0
  }

  /// The next whole pixel down, forgiving the error of floating-point sums.
  package func flooredToPixel(_ scale: Double) -> Double { (self * scale + 1e-4).rounded(.down) / scale }

  /// The next whole pixel up, forgiving the error of floating-point sums.
  package func ceiledToPixel(_ scale: Double) -> Double { (self * scale - 1e-4).rounded(.up) / scale }

  /// The number with at most `places` decimals and no trailing zeros, the same in every locale: `165.67`, `10`.
  package func text(places: Int = 2) -> String {
    var unit = 1
    for _ in 0..<places { unit *= 10 }
    guard let scaled = Int(exactly: (abs(self) * Double(unit)).rounded()) else { return description }
    let whole = (self < 0 && scaled != 0 ? "-" : "") + String(scaled / unit)
    guard scaled % unit != 0 else { return whole }
    var decimals = String(unit + scaled % unit).dropFirst()
    while decimals.last == "0" { decimals.removeLast() }
    return whole + "." + decimals
  }
}
