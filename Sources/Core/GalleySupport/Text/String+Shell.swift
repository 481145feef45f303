extension String {
  /// The text as one word of a shell's command line.
  package var shellWord: String {
    let isSafe = unicodeScalars.allSatisfy {
      $0.properties.isAlphabetic || "0123456789@%+=:,./_-".unicodeScalars.contains($0)
    }
    return isSafe && !isEmpty ? self : "'" + unicodeScalars.map { $0 == "'" ? "'\\''" : String($0) }.joined() + "'"
  }
}
