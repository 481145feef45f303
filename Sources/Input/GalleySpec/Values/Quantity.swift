import GalleyLayout

/// The value of a sum: points, fractions of a container, or both.
struct Quantity {
  private(set) var length: Length
  /// Whether it was written with points, and with fractions. `100% - 0` has both.
  private(set) var hasPoints, hasFractions: Bool

  init(points: Double) { (length, hasPoints, hasFractions) = (.points(points), true, false) }

  init(fraction: Double, of axis: Axis) {
    length = axis == .horizontal ? .sum(points: 0, ofWidth: fraction) : .sum(points: 0, ofHeight: fraction)
    (hasPoints, hasFractions) = (false, true)
  }

  /// The value, if it depends on no container.
  var number: Double? { hasFractions ? nil : length.resolved(in: .zero) }

  var dimension: LayoutDimension {
    if let number { return .absolute(number) }
    guard !hasPoints, case .sum(_, let ofWidth, let ofHeight) = length else { return .computed(length) }
    if ofHeight == 0 { return .fractionalWidth(ofWidth) }
    return ofWidth == 0 ? .fractionalHeight(ofHeight) : .computed(length)
  }

  /// Every number in it.
  var coefficients: [Double] { length.coefficients }

  func adding(_ other: Quantity) -> Quantity { joined(with: other, as: length.adding(other.length)) }
  func min(_ other: Quantity) -> Quantity { joined(with: other, as: .min(length, other.length)) }
  func max(_ other: Quantity) -> Quantity { joined(with: other, as: .max(length, other.length)) }

  /// The quantity with each of its numbers multiplied or divided by `factor`.
  func scaled(_ operation: (Double, Double) -> Double, by factor: Double) -> Quantity {
    var result = self
    result.length = length.mapped(reversing: factor < 0) { $0 == 0 ? 0 : operation($0, factor) }
    return result
  }

  private func joined(with other: Quantity, as length: Length) -> Quantity {
    guard hasFractions || other.hasFractions else { return Quantity(points: length.resolved(in: .zero)) }
    var result = self
    (result.length, result.hasPoints, result.hasFractions) = (length, hasPoints || other.hasPoints, true)
    return result
  }
}

extension Length {
  fileprivate var coefficients: [Double] {
    switch self {
    case .sum(let points, let ofWidth, let ofHeight): [points, ofWidth, ofHeight]
    case .min(let a, let b), .max(let a, let b): a.coefficients + b.coefficients
    }
  }

  /// A sum moves inside each limit: min(a, b) + c is min(a + c, b + c).
  fileprivate func adding(_ other: Length) -> Length {
    switch (self, other) {
    case (.sum(let p, let w, let h), .sum(let q, let x, let y)): .sum(points: p + q, ofWidth: w + x, ofHeight: h + y)
    case (.min(let a, let b), _): .min(a.adding(other), b.adding(other))
    case (.max(let a, let b), _): .max(a.adding(other), b.adding(other))
    case (.sum, _): other.adding(self)
    }
  }

  /// A change that reverses the order of numbers turns a minimum into a maximum.
  fileprivate func mapped(reversing: Bool, _ change: (Double) -> Double) -> Length {
    func part(_ length: Length) -> Length { length.mapped(reversing: reversing, change) }
    return switch self {
    case .sum(let p, let w, let h): .sum(points: change(p), ofWidth: change(w), ofHeight: change(h))
    case .min(let a, let b): reversing ? .max(part(a), part(b)) : .min(part(a), part(b))
    case .max(let a, let b): reversing ? .min(part(a), part(b)) : .max(part(a), part(b))
    }
  }
}
