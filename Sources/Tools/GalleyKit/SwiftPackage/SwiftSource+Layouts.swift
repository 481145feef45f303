extension SwiftSource {
  /// A way to make a layout that needs no arguments.
  struct LayoutMaker: Hashable {
    /// The names that lead to it, run together: `FeedMakeLayout`.
    let name: String
    /// The Swift expression that gives the layout.
    let expression: String

    fileprivate init(_ path: [String], type: String) {
      let made = path.joined(separator: ".")
      name = made.split { ".()".contains($0) }.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
      expression = type == "NSCollectionLayoutSection" ? "UICollectionViewCompositionalLayout(section: \(made))" : made
    }
  }

  /// The layout classes, and the functions and properties that give a layout or a section.
  var layoutMakers: [LayoutMaker] {
    let type = #"(UICollectionView(?:Compositional|Flow)?Layout|NSCollectionLayoutSection)\b(?!\s*[?.])"#
    let subclass = SourcePattern(#"\bclass\s+(\w+)\s*:\s*UICollectionView(Flow|Compositional)?Layout\b"#)
    let function = SourcePattern(#"^[^{]*?\bfunc\s+(\w+)\s*"# + Self.parameters + #"\s*->\s*"# + type)
    let property = SourcePattern(#"\b(?:var|let)\s+(\w+)\s*:\s*"# + type + #"\s*[{=]"#)
    let owner = SourcePattern(
      #"^(?!.*private\s).*\b(?:enum|struct|class|extension)\s+(?!func\b|var\b)([\w.]+)\s*(?:$|:)"#)
    let isStatic = SourcePattern(#"\b(?:static|class)\s+(?:\w+\s+)*(?:func|var|let)\b"#)

    let lines = linesForLinux
    return lines.indices.compactMap { index -> LayoutMaker? in
      let line = lines[index]
      var path = line.scopes.compactMap { owner.firstMatch(in: $0)?.groups[1] }
      guard path.count == line.scopes.count, !line.code.contains("private ") else { return nil }
      if let groups = subclass.firstMatch(in: line.code)?.groups {
        let canBeMade = takesNoArguments(#"class\s+"# + groups[1], inheritsInit: groups[2] != "Compositional")
        return canBeMade ? LayoutMaker(path + [groups[1] + "()"], type: groups[1]) : nil
      }
      let signature = line.code.contains("func ") ? lines[index...].prefix(12).map(\.code).joined(separator: " ") : ""
      let member: (call: String, type: String)
      if let groups = property.firstMatch(in: line.code)?.groups {
        member = (groups[1], groups[2])
      } else if let groups = function.firstMatch(in: signature)?.groups, Self.allHaveDefaults(groups[2]) {
        member = (groups[1] + "()", groups[3])
      } else {
        return nil
      }
      if let name = path.last, !isStatic.matches(line.code) {
        guard takesNoArguments(#"struct\s+"# + name, inheritsInit: true) else { return nil }
        path[path.count - 1] += "()"
      }
      return LayoutMaker(path + [member.call], type: member.type)
    }
  }

  /// A list of parameters, which may hold one more level of parentheses.
  private static var parameters: String { #"\(((?:[^()]|\([^()]*\))*)\)"# }

  /// Whether the file has the type that `declaration` matches, and it can be made with no arguments.
  private func takesNoArguments(_ declaration: String, inheritsInit: Bool) -> Bool {
    let head = SourcePattern(#"\b"# + declaration + #"\b"#)
    guard lines.contains(where: { head.matches($0.code) }) else { return false }
    let members = lines.filter { $0.scopes.last.map(head.matches) ?? false }.map(\.code)
    let start = SourcePattern(#"^(?!.*(?:convenience|private)\s)[^{]*?(?<![.\w])init\??\s*\("#)
    let whole = SourcePattern(#"^[^{]*?\binit\s*"# + Self.parameters)
    let initializers = members.indices.filter { start.matches(members[$0]) }
    guard !initializers.isEmpty else {
      let needsValue = SourcePattern(#"^(?!.*\bstatic\s)[^{]*\b(?:let|var)\s+\w+\s*:[^={]*[^={?!\s]\s*$"#)
      return inheritsInit && !members.contains(where: needsValue.matches)
    }
    return initializers.contains { index in
      let parameters = whole.firstMatch(in: members[index...].prefix(12).joined(separator: " "))?.groups[1]
      return parameters.map(Self.allHaveDefaults) ?? false
    }
  }

  private static func allHaveDefaults(_ parameters: String) -> Bool {
    var depth = 0
    let outermost = parameters.filter { character in
      if "([".contains(character) { depth += 1 } else if ")]".contains(character) { depth -= 1 }
      return depth == 0 && !character.isWhitespace
    }
    return outermost.split(separator: ",").allSatisfy { $0.contains("=") }
  }
}
