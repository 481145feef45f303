/// A command line that fits its command's row of the table. Values have been checked against their kinds.
struct Arguments: Sendable {
  var operands: [String] = []
  /// By option name, in the order given. A flag has one empty value.
  var given: [String: [String]] = [:]

  /// Whether a flag or an option was given.
  func has(_ option: Option) -> Bool { given[option.name] != nil }

  /// Every value of an option that repeats.
  func values(_ option: Option) -> [String] { given[option.name] ?? [] }

  func value(_ option: Option) -> String? { values(option).first }

  func integer(_ option: Option) -> Int? { value(option).flatMap { Int($0) } }

  func number(_ option: Option) -> Double? { value(option).flatMap { Double($0) } }

  /// The values of an option whose kind is `.cases(of:)`.
  func choices<Value: RawRepresentable<String>>(_ option: Option) -> [Value] {
    values(option).compactMap(Value.init(rawValue:))
  }

  func choice<Value: RawRepresentable<String>>(_ option: Option) -> Value? {
    value(option).flatMap(Value.init(rawValue:))
  }

  /// The value of an option that must be given.
  func required(_ option: Option) throws(UsageError) -> String {
    guard let value = value(option) else { throw UsageError("\(option.usage) is missing") }
    return value
  }
}
