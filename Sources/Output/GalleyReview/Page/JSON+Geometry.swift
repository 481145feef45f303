import GalleyLayout
import GalleySupport

extension JSON {
  init(_ point: Point) { self = [JSON(point.x), JSON(point.y)] }
  init(_ rect: Rect) { self = [JSON(rect.x), JSON(rect.y), JSON(rect.width), JSON(rect.height)] }
}
