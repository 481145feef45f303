import GalleyLayout
import GalleyScene

extension [Layer] {
  /// The layers with the views of each section in a group of its name. A section gets a further group where one of its
  /// views has to lie over another section's.
  var groupedBySection: [Layer] {
    var result: [(section: String?, layer: Layer)] = []
    for layer in self {
      guard case .group(var view) = layer.node, case .element(let id, let section?) = view.role else {
        result.append((nil, layer))
        continue
      }
      var member = layer
      view.role = .element(id, sectionName: nil)
      member.node = .group(view)
      let nearest = result.lastIndex { $0.section == section || $0.layer.bounds.intersects(layer.bounds) }
      if let nearest, result[nearest].section == section {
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
