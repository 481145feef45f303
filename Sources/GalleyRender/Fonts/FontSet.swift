import GalleyLayout
import GalleyScene

/// A font as it is set: its face, and its measures in points.
struct ResolvedFont: Sendable {
  var typeface: Typeface
  var ascent, descent: Double
  var lineGap = 0.0
  /// For the characters that `typeface` draws.
  var tracking = Tracking()
  /// The family that was asked for, if the system font stands in for it.
  var missingFamily: String?
}

/// The fonts of one screen: its own files, and after them the system's.
final class FontSet: Sendable {
  private let own: [Typeface]
  private let library: FontLibrary
  private let regular: Typeface
  private let resolved = Cache<Font, ResolvedFont>(budget: 1000)

  private static let interKeys: Set<String> = ["inter", "intervariable"]
  private static let textKeys: Set<String> = ["sfprotext", "sfuitext"]
  private static let displayKeys: Set<String> = ["sfprodisplay", "sfuidisplay", "sfpro"]
  private static let notoFamilies = ["notosans": "Sans", "notoserif": "Serif"]

  init(own: [Typeface], library: FontLibrary) throws {
    let body = Font(size: 17)
    let pinned = own.filter {
      !$0.familyKeys.isDisjoint(with: Self.interKeys.union(Self.textKeys).union(Self.displayKeys))
    }
    guard
      let regular = pinned.nearest(to: body) ?? library.installed(SystemFonts.interNames(for: body)).nearest(to: body)
    else {
      throw GalleyError(
        "the font Inter is not installed; install it (`apt install fonts-inter`, or `brew install --cask font-inter`), "
          + "or put its files in _fonts/")
    }
    (self.own, self.library, self.regular) = (own, library, regular)
  }

  func resolve(_ font: Font) -> ResolvedFont {
    resolved.value(for: font) {
      guard let family = font.family else { return systemFont(font) }
      guard let face = typeface(named: family, like: font) else {
        var standIn = systemFont(font)
        standIn.missingFamily = family
        return standIn
      }
      return ResolvedFont(
        typeface: face, ascent: face.ascent * font.size, descent: face.descent * font.size,
        lineGap: face.lineGap * font.size)
    }
  }

  /// The face that draws `character` in `font`, whose own face is `primary`.
  func typeface(for character: Character, font: Font, primary: Typeface, script: Script, prefersJapanese: Bool)
    -> Typeface
  {
    let scalars = character.unicodeScalars
    guard let base = scalars.first else { return primary }
    if base.isASCII, scalars.count == 1, primary.has(base) { return primary }
    if character.isShownAsEmoji, let face = emojiTypeface(for: base) { return face }
    let needed = scalars.filter { !$0.properties.isDefaultIgnorableCodePoint }
    if needed.allSatisfy(primary.has) { return primary }

    func search(_ covers: @escaping (Typeface) -> Bool) -> Typeface? {
      func noto(_ family: String) -> Typeface? {
        var faces = library.installed(SystemFonts.notoNames("Sans" + family, isBold: font.weight >= 600))
        if family == "CJK" { faces = faces.regional(prefersJapanese) }
        return faces.filter(covers).nearest(to: font)
      }
      return [systemFont(font).typeface].first(where: covers)
        ?? own.filter(covers).regional(prefersJapanese).nearest(to: font)
        ?? SystemFonts.scriptFamilies[script.code].flatMap(noto)
        ?? (base.properties.isEmoji && !scalars.contains("\u{fe0e}") ? emojiTypeface(for: base) : nil)
        ?? SystemFonts.lastResorts.lazy.compactMap(noto).first
    }
    return search { needed.allSatisfy($0.has) } ?? (primary.has(base) ? nil : search { $0.has(base) }) ?? primary
  }

  private func emojiTypeface(for scalar: Unicode.Scalar) -> Typeface? {
    own.first { $0.hasColor && $0.has(scalar) } ?? library.installed(SystemFonts.emojiNames).first { $0.has(scalar) }
  }

  private func systemFont(_ font: Font) -> ResolvedFont {
    let optical =
      font.size < SystemFontMetrics.displaySize
      ? [Self.textKeys, Self.displayKeys] : [Self.displayKeys, Self.textKeys]
    let sanFrancisco = optical.lazy.compactMap { self.own(in: $0).nearest(to: font) }.first
    let tracking =
      sanFrancisco == nil
      ? SystemFontMetrics.interTracking(for: font) : SystemFontMetrics.sanFranciscoTracking(at: font.size)
    return ResolvedFont(
      typeface: sanFrancisco ?? inter(like: font) ?? regular, ascent: SystemFontMetrics.ascent * font.size,
      descent: SystemFontMetrics.descent * font.size, tracking: tracking)
  }

  /// A pinned Inter, or the system's for a style that is not pinned.
  private func inter(like font: Font) -> Typeface? {
    let installed = library.installed(SystemFonts.interNames(for: font))
    return (own(in: Self.interKeys) + installed.filter { !$0.familyKeys.isDisjoint(with: Self.interKeys) }).nearest(
      to: font)
  }

  private func typeface(named name: String, like font: Font) -> Typeface? {
    let key = Typeface.key(for: name)
    if Self.interKeys.contains(key) { return inter(like: font) }
    if let face = own(in: [key]).nearest(to: font) ?? own.first(where: { $0.faceKeys.contains(key) }) { return face }
    return Self.notoFamilies[key].flatMap {
      library.installed(SystemFonts.notoNames($0, isBold: font.weight >= 600, isItalic: font.isItalic)).nearest(
        to: font)
    }
  }

  private func own(in families: Set<String>) -> [Typeface] { own.filter { !$0.familyKeys.isDisjoint(with: families) } }
}

extension FontLibrary {
  /// The faces of the first of `names` that is installed.
  fileprivate func installed(_ names: [String]) -> [Typeface] {
    names.lazy.map(installedTypefaces).first { !$0.isEmpty } ?? []
  }
}

extension [Typeface] {
  /// Of a CJK collection's regional faces, only the Japanese or the Simplified Chinese ones.
  fileprivate func regional(_ isJapanese: Bool) -> [Typeface] {
    let family = isJapanese ? "Noto Sans CJK JP" : "Noto Sans CJK SC"
    let matches = filter { $0.face.family == family }
    return matches.isEmpty ? self : matches
  }
}

extension Character {
  fileprivate var isShownAsEmoji: Bool {
    guard let base = unicodeScalars.first?.properties, base.isEmoji, !unicodeScalars.contains("\u{fe0e}") else {
      return false
    }
    return base.isEmojiPresentation
      || unicodeScalars.contains { $0 == "\u{fe0f}" || $0 == "\u{20e3}" || $0.properties.isEmojiModifier }
  }
}
