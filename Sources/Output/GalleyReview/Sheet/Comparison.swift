import GalleyLayout
import GalleyScene

/// Screens side by side, each captioned with what differs from the first.
package struct Comparison {
  /// The most lines of differences in a caption.
  private static let noteLimit = 5

  private let exhibits: [Exhibit]
  private let title: String?
  private let columns: Int?

  /// `exhibits` must not be empty.
  package init(_ exhibits: [Exhibit], title: String?, columns: Int?) {
    (self.exhibits, self.title, self.columns) = (exhibits, title, columns)
  }

  package func scene(typesetter: any Typesetter) -> Scene {
    sheet.scene(SheetStyle(typesetter: typesetter, isDark: exhibits.allSatisfy { $0.environment.appearance == .dark }))
  }

  var sheet: Sheet {
    let first = exhibits[0].environment
    let shared = Setting.allCases.filter { setting in
      !setting.isUsual(in: first)
        && exhibits.allSatisfy { setting.value(in: $0.environment) == setting.value(in: first) }
    }
    return Sheet(
      title: title ?? defaultTitle, subtitle: shared.map { $0.title(in: first) }.joined(separator: " · "),
      rows: rows.flatMap { Sheet.wrapped($0.map(panel), at: columns) })
  }

  private var names: [String] { exhibits.map(\.specimen.screen.name).uniqued() }

  private var defaultTitle: String {
    names.count <= 3 ? names.joined(separator: ", ") : "\(names[0]), \(names[1]) and \(names.count - 2) more"
  }

  /// The exhibits of each design, which differ only in their environments.
  private var designs: [[Exhibit]] {
    exhibits.reduce(into: []) { designs, exhibit in
      if designs.last?[0].specimen.isSameDesign(as: exhibit.specimen) == true {
        designs[designs.count - 1].append(exhibit)
      } else {
        designs.append([exhibit])
      }
    }
  }

  /// Designs stand side by side and environments one above another, unless devices of very different widths would
  /// leave holes that way. A single design has its devices side by side.
  private var rows: [[Exhibit]] {
    var groups = designs
    if groups.count == 1 { groups = exhibits.grouped(by: \.environment.device).map(\.members) }
    let count = groups[0].count
    guard columns == nil, groups.count > 1, count > 1, groups.allSatisfy({ $0.count == count }) else {
      return [exhibits]
    }
    let fitsColumns = groups.allSatisfy { group in
      group.allSatisfy { (0.67...1.5).contains($0.scene.size.width / group[0].scene.size.width) }
    }
    return fitsColumns ? (0..<count).map { index in groups.map { $0[index] } } : groups
  }

  private func panel(for exhibit: Exhibit) -> SheetPanel {
    var notes = exhibit.differences(from: reference(for: exhibit))
    let isReference = notes.isEmpty
    if isReference { notes = exhibit.parameters(differingFrom: exhibits) }
    if notes.count > Self.noteLimit {
      notes[(Self.noteLimit - 1)...] = ["and \(notes.count - Self.noteLimit + 1) more"]
    }
    return SheetPanel(
      scene: exhibit.scene, cornerRadius: exhibit.cornerRadius, title: title(of: exhibit), notes: notes,
      isReference: isReference,
      figures: exhibit.figures)
  }

  /// The first screen of the exhibit's own spec; for that one itself, the first of the sheet.
  private func reference(for exhibit: Exhibit) -> Exhibit {
    let first = exhibits.first { $0.specimen.spec == exhibit.specimen.spec } ?? exhibit
    let isFirst = first.specimen.isSameDesign(as: exhibit.specimen) && first.environment == exhibit.environment
    return isFirst ? exhibits[0] : first
  }

  /// What tells the exhibit from the others: `dense · iPhone SE`.
  private func title(of exhibit: Exhibit) -> String {
    let specimen = exhibit.specimen
    let ofSpec = exhibits.filter { $0.specimen.spec == specimen.spec }
    let ofDesign = ofSpec.filter { $0.specimen.variant == specimen.variant }
    var parts: [String] = []
    if ofSpec.count < exhibits.count, !specimen.spec.isEmpty {
      let isAmbiguous = exhibits.contains {
        $0.specimen.spec != specimen.spec && $0.specimen.screen.name == specimen.screen.name
      }
      parts.append(isAmbiguous ? specimen.spec : specimen.screen.name)
    }
    if ofDesign.count < ofSpec.count || specimen.spec.isEmpty && ofSpec.count < exhibits.count {
      parts.append(specimen.variant)
    }
    for setting in Setting.allCases where Set(ofDesign.map { setting.value(in: $0.environment) }).count > 1 {
      parts.append(setting.title(in: exhibit.environment))
    }
    return parts.isEmpty ? specimen.variant : parts.joined(separator: " · ")
  }
}
