// `import UIKit` brings these frameworks with it, and layout files rely on that.
@_exported import Foundation

#if canImport(CoreGraphics)
  @_exported import CoreGraphics
  @_exported import QuartzCore
#endif
