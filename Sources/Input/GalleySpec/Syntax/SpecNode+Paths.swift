// Nested values, by paths such as `owner.login` and `images.0.url`.
extension SpecNode {
  /// The value at a path of keys and list indices. A key that has dots of its own, as a CSV header may, comes first.
  func value(at path: String) -> SpecNode? {
    if flaw != nil { return self }
    if let whole = member(path) { return whole }
    guard let dot = path.firstIndex(of: ".") else { return nil }
    return member(String(path[..<dot]))?.value(at: String(path[dot...].dropFirst()))
  }

  /// The paths of the texts within this mapping, to offer in place of a mistyped one. A list gives its first element's.
  var pathsOfValues: [String] {
    var members = (entries ?? []).prefix(200).map { (key: $0.key, value: $0.value) }
    if let first = elements?.first { members = [("0", first)] }
    let paths = members.lazy.flatMap { member -> [String] in
      let inner = member.value.pathsOfValues
      return inner.isEmpty ? [member.key] : inner.map { "\(member.key.prefix(80)).\($0)" }
    }
    var shown: [String] = []
    for path in paths {
      shown.append(path)
      if shown.count == 200 { break }
    }
    return shown
  }

  private func member(_ key: String) -> SpecNode? {
    guard let elements else { return entries?.first { $0.key == key }?.value ?? self[key] }
    guard let index = Int(key), elements.indices.contains(index) else { return nil }
    return elements[index]
  }
}

extension String {
  /// The `owner` of `owner.login`.
  var firstPathKey: String { String(prefix { $0 != "." }) }
}
