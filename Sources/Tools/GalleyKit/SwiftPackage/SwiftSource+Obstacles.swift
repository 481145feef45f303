import GalleyLayout

extension SwiftSource {
  /// Something that does not work on Linux as it does on iOS.
  struct Obstacle {
    let warning: Diagnostic
    /// Whether the file fails to compile. Otherwise it compiles and behaves differently.
    let stopsBuild: Bool
  }

  private struct Rule {
    let pattern: SourcePattern
    let stopsBuild: Bool
    /// What is wrong with the text of the pattern's first group.
    let message: (String) -> String
    /// What the innermost scope must look like.
    var scope: SourcePattern?
    /// Whether each use is reported, and not only the first.
    let repeats: Bool

    init(
      _ pattern: String, stopsBuild: Bool = true, repeats: Bool = false, in scope: String? = nil,
      _ message: @escaping (String) -> String
    ) {
      (self.pattern, self.stopsBuild, self.message) = (SourcePattern(pattern), stopsBuild, message)
      self.repeats = repeats
      self.scope = scope.map(SourcePattern.init)
    }
  }

  /// The first use of each thing that does not work, in the order of the file.
  var obstacles: [Obstacle] {
    let rules = Self.rules(overrides: lines.contains { $0.code.contains("override ") })
    var seen: Set<String> = []
    return linesForLinux.flatMap { line in
      rules.compactMap { rule -> Obstacle? in
        guard let match = rule.pattern.firstMatch(in: line.code), rule.scope?.matches(line.scopes.last ?? "") ?? true
        else { return nil }
        let message = rule.message(match.groups[1])
        guard seen.insert(message).inserted || rule.repeats else { return nil }
        let position = FilePosition(file: path, line: line.number, column: match.column)
        return Obstacle(warning: .warning(message, at: position), stopsBuild: rule.stopsBuild)
      }
    }
  }

  private static var appleOnly: String {
    #"(?:^|[^!])(os\((?:iOS|tvOS|visionOS|watchOS|macOS)\)|targetEnvironment\(\w+\))"#
  }

  /// The lines that the compiler sees on Linux: all but those under a condition that holds only on Apple's systems.
  var linesForLinux: [Line] {
    let apple = SourcePattern(Self.appleOnly + #"|!os\(Linux\)|canImport\(ObjectiveC\)"#)
    let linux = SourcePattern(#"[^!]os\(Linux\)|\|\|\s*canImport\(UIKit\)|if\s+canImport\(UIKit\)\s*\|\|"#)
    var skipped: [Bool] = []
    return lines.filter { line in
      let words = line.code.drop(while: \.isWhitespace)
      if words.hasPrefix("#else") || words.hasPrefix("#endif") { _ = skipped.popLast() }
      let isSeen = !skipped.contains(true)
      if words.hasPrefix("#if") || words.hasPrefix("#else") {
        skipped.append(apple.matches(line.code) && !linux.matches(line.code))
      }
      return isSeen
    }
  }

  private static func rules(overrides: Bool) -> [Rule] {
    let moveOut = "move the layout to a file of its own"
    let rules = [
      Rule(#"(@objcMembers|@objc|@IBOutlet|@IBAction|@NSManaged|#selector|#keyPath)\b"#) {
        "\($0) needs Objective-C, which Linux does not have; remove it, or move what needs it to another file"
      },
      Rule(#"\b(UI(?:\w*View|Navigation|TabBar|Hosting)Controller)\b"#) {
        "\($0) is a view controller, which cannot run on Linux; \(moveOut)"
      },
      Rule(
        #"\b(UI(?:Label|Button|Control|(?:Image|Stack|Table|Text|VisualEffect)View|TextField|PageControl|BezierPath|(?:Tap|Swipe|Pinch|LongPress)GestureRecognizer)|CA(?:Gradient|Shape|Text)Layer)\b"#
      ) {
        "\($0) is not part of Galley's UIKit, which has only what layouts need; \(moveOut)"
      },
      Rule(
        #"\bimport\s+(?:(?:class|struct|enum|protocol|func)\s+)?(?!(?:class|struct|enum|protocol|func|Foundation|Dispatch|Observation|Swift)\b|(?:UIKit|CoreGraphics|QuartzCore)\b(?!\.\w+\s*$)|Foundation\.)([\w.]+)"#
      ) {
        "the test package has no module \($0); add it to Package.swift if it builds on Linux, or \(moveOut)"
      },
      Rule(#"\b(override\s+func\s+draw)\("#) { _ in
        "a view's own drawing cannot run on Linux, where views are drawn in Galley's designs; \(moveOut)"
      },
      Rule(#"\b(override)\s"#, in: #"\bextension\s"#) { _ in
        "an override in an extension needs Objective-C, which Linux does not have; move it into the class"
      },
      Rule(#"^\s*#(?:if|elseif)(?!.*[^!]os\(Linux\)).*?"# + appleOnly, stopsBuild: false, repeats: true) {
        "code under `#if \($0)` is left out on Linux without a word; write `canImport(UIKit)`, or add `|| os(Linux)`"
      },
      Rule(#"(#(?:un)?available)\s*\("#, stopsBuild: false) {
        "\($0) takes Linux for the newest iOS, whatever the screen's `ios`, so the code for older systems is not tested"
      },
    ]
    let isolation = Rule(
      #"^(?!.*@preconcurrency).*?(@MainActor)\s*(?:$|(?:\w+\s+)*(?:class|protocol)\s)"#, stopsBuild: false, in: "^$"
    ) { _ in
      "a layout's overrides are not on the main actor on Linux; they fail to compile if they use this type, unless you write `@preconcurrency @MainActor`"
    }
    return overrides ? rules + [isolation] : rules
  }
}
