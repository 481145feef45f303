// Layout values as a spec spells them, for messages, explanations and snapshots.

extension Axis {
  var lengthName: String { self == .horizontal ? "width" : "height" }
  var positionName: String { self == .horizontal ? "x" : "y" }
  var startName: String { self == .horizontal ? "leading" : "top" }
  var endName: String { self == .horizontal ? "trailing" : "bottom" }
  /// `wide` or `high`.
  var adjective: String { self == .horizontal ? "wide" : "high" }
  /// What a group along this axis makes.
  var lineName: String { self == .horizontal ? "row" : "column" }
}

extension LayoutDimension {
  /// The dimension as it is written for a length on `axis`.
  func spelling(on axis: Axis) -> String {
    switch self {
    case .absolute(let points): points.text(places: 3)
    case .fractionalWidth(let share): (share * 100).text(places: 3) + (axis == .horizontal ? "%" : "%w")
    case .fractionalHeight(let share): (share * 100).text(places: 3) + (axis == .vertical ? "%" : "%h")
    case .estimated(let points): "estimated(\(points.text(places: 3)))"
    case .uniformAcrossSiblings(let points): "uniformAcrossSiblings(\(points.text(places: 3)))"
    case .computed(let length): length.spelling(on: axis)
    }
  }
}

extension Length {
  fileprivate func spelling(on axis: Axis) -> String {
    switch self {
    case .min(let a, let b): return "min(\(a.spelling(on: axis)), \(b.spelling(on: axis)))"
    case .max(let a, let b): return "max(\(a.spelling(on: axis)), \(b.spelling(on: axis)))"
    case .sum(let points, let ofWidth, let ofHeight):
      let terms: [(Double, (Double) -> LayoutDimension)] = [
        (ofWidth, LayoutDimension.fractionalWidth), (ofHeight, LayoutDimension.fractionalHeight),
        (points, LayoutDimension.absolute),
      ]
      var text = ""
      for (value, dimension) in terms where value != 0 {
        let sign = value < 0 ? "-" : "+"
        text +=
          text.isEmpty ? dimension(value).spelling(on: axis) : " \(sign) \(dimension(abs(value)).spelling(on: axis))"
      }
      return text.isEmpty ? "0" : text
    }
  }
}

extension Spacing {
  var spelling: String { shares > 0 ? "flexible(\(minimum.text(places: 3)))" : minimum.text(places: 3) }
}

extension EdgeInsets {
  /// `5`, or `leading 5, trailing 10`.
  var spelling: String { Edge.spelling(edges.map { ($0.edge, $0.length.text(places: 3)) }) }
}

extension EdgeSpacing {
  var spelling: String { Edge.spelling(edges.map { ($0.edge, $0.spacing.spelling) }) }
}

extension Edge {
  fileprivate static func spelling(_ values: [(edge: Edge, text: String)]) -> String {
    if let first = values.first, values.allSatisfy({ $0.text == first.text }) { return first.text }
    return values.filter { $0.text != "0" }.map { "\($0.edge.rawValue) \($0.text)" }.joined(separator: ", ")
  }
}

extension Point {
  var spelling: String { "[\(x.text(places: 3)), \(y.text(places: 3))]" }
}

extension Size {
  /// `120 × 44`.
  package var spelling: String { "\(width.text()) × \(height.text())" }
}

extension Rect {
  var spelling: String { "[\(x.text()), \(y.text()), \(width.text()), \(height.text())]" }
}

extension LayoutAnchor {
  var spelling: String {
    let names = Edge.allCases.filter(edges.contains).map(\.rawValue)
    let place = names.isEmpty ? "centre" : names.joined(separator: " ")
    switch offset {
    case .absolute(let point): return point == .zero ? place : "\(place) + \(point.spelling)"
    case .fractional(let point): return "\(place) + \(point.spelling) of its size"
    }
  }
}

extension LayoutItem {
  var noun: String { group == nil ? "item" : "group" }
}

extension InsetsReference {
  var noun: String {
    switch self {
    case .automatic, .none, .safeArea: "safe area"
    case .layoutMargins: "layout margins"
    case .readableContent: "readable margins"
    }
  }
}

extension Int {
  /// `1 gap`, `2 gaps`.
  package func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }

  /// Which indices this many things have: `no pages`, `only page 0`, `pages 0 to 2`.
  package func numbering(_ noun: String) -> String {
    self == 0 ? "no \(noun)s" : self == 1 ? "only \(noun) 0" : "\(noun)s 0 to \(self - 1)"
  }
}

/// A sum with its terms named: `393 − 16 leading inset − 16 trailing inset = 361`. Terms of 0 are left out.
struct Sum: CustomStringConvertible {
  private var terms: [(value: Double, name: String)] = []

  init(_ value: Double, _ name: String = "") { self = plus(value, name) }

  func plus(_ value: Double, _ name: String) -> Sum {
    var sum = self
    if abs(value) >= 0.005 { sum.terms.append((value, name)) }
    return sum
  }

  func minus(_ value: Double, _ name: String) -> Sum { plus(-value, name) }

  func minus(_ insets: EdgeInsets, along axis: Axis) -> Sum {
    minus(insets.start(axis), "\(axis.startName) inset").minus(insets.end(axis), "\(axis.endName) inset")
  }

  var total: Double { terms.reduce(0) { $0 + $1.value } }

  var description: String {
    var words: [String] = []
    for (value, name) in terms {
      words += words.isEmpty ? [value.text()] : [value < 0 ? "−" : "+", abs(value).text()]
      if !name.isEmpty { words.append(name) }
    }
    if terms.count != 1 { words += terms.isEmpty ? ["0"] : ["=", total.text()] }
    return words.joined(separator: " ")
  }
}
