import GalleyLayout
import GalleyRender
import GalleyReview
import GalleyScene
import GalleyScreen
import GalleySpec

let renderer = Renderer(threads: 1)

/// A screen of 400 × 800 with no safe area, for arithmetic that can be checked by eye.
let plainDevice = "device: {width: 400, height: 800, scale: 2}\n"

func labelled(_ text: String, _ options: SpecOptions = SpecOptions(), path: String = "spec.yaml") throws
  -> LabelledScreen
{
  let spec = try SpecDocument(text: text, path: path).resolve(options)
  return LabelledScreen(spec.screen, spec: path, variant: spec.variant, parameters: spec.parameters)
}

func solve(_ screen: Screen) throws -> any SolvedScreen {
  try ComposedScreen(screen, typesetter: renderer.typesetter(), pictures: renderer.pictures)
}

func solve(_ text: String, _ options: SpecOptions = SpecOptions(), path: String = "spec.yaml") throws
  -> any SolvedScreen
{
  try solve(labelled(text, options, path: path).screen)
}

/// A group of one item, as YAML.
func group(_ width: String, _ height: String) -> String {
  "group: {axis: horizontal, width: \(width), height: \(height), subitems: [{width: 100%, height: 100%}]}"
}

extension [Node] {
  /// Every group called `name`, with its transform to the scene.
  func groups(named name: String, under outer: Transform = .identity) -> [(group: Group, transform: Transform)] {
    flatMap { node -> [(Group, Transform)] in
      guard case .group(let group) = node else { return [] }
      let transform = group.transform.then(outer)
      return group.name == name ? [(group, transform)] : group.children.groups(named: name, under: transform)
    }
  }
}
