import GalleyLayout
import GalleyScene
import GalleySupport

/// The pictures of one vector document, each whole and at about the size that it is shown.
struct EmbeddedPictures {
  private let store: PictureStore
  private let scale: Double
  private var pictures: [PictureRequest: EmbeddedPicture] = [:]

  init(for layers: [Layer], size: Size, scale: Double, store: PictureStore, workers: Workers) throws {
    (self.store, self.scale) = (store, scale)
    let requests = try layers.images(in: Rect(size: size)).map { try request(for: $0.node, in: $0.layer) }.uniqued()
    pictures = Dictionary(uniqueKeysWithValues: zip(requests, try workers.map(requests) { try store.embedded($0) }))
  }

  func picture(for image: ImageNode, in layer: Layer) throws -> EmbeddedPicture {
    let request = try request(for: image, in: layer)
    return try pictures[request] ?? store.embedded(request)
  }

  private func request(for image: ImageNode, in layer: Layer) throws -> PictureRequest {
    try store.requestToEmbed(image.picture, shown: layer.transform.then(.scale(scale)).sides(of: image.frame.size))
  }
}
