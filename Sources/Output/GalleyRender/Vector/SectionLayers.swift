import GalleyLayout
import GalleyScene

extension [Layer] {
  /// The layers with the views of each section in a group of its name. A section gets a further group where one of its
  /// views has to lie over another section's.
  var groupedBySection: [Layer] {
    var result: [(section: String?, layer: Layer)] = []
    var sections: Set<String> = []
    for layer in self {
      guard case .group(var view) = layer.node, case .element(let id, let section?) = view.role else {
        result.append((nil, layer))
        continue
      }
      var member = layer
      view.role = .element(id, sectionName: nil)
      member.node = .group(view)
      // A new section has no group to search for, and searching would take quadratic time when there are many.
      if !sections.insert(section).inserted,
        let nearest = result.lastIndex(where: { $0.section == section || $0.layer.bounds.intersects(layer.bounds) }),
        result[nearest].section == section
      {
        result[nearest].layer.children.append(member)
        result[nearest].layer.bounds = result[nearest].layer.bounds.union(layer.bounds)
      } else {
        let group = Node.group(Group(section, children: []))
        result.append((section, Layer(node: group, transform: .identity, bounds: layer.bounds, children: [member])))
      }
    }
    return result.map(\.layer)
  }
}
