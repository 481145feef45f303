import Foundation

/// Why something could not be done, as a clause for the caller to put after what it was doing.
package struct Failure: Error {
  package let reason: String

  package init(_ reason: String) { self.reason = reason }

  package static let outOfMemory = Failure("there is not enough memory")

  /// What `errno` says.
  package static var system: Failure {
    let message = String(cString: strerror(errno))
    return Failure(message.prefix(1).lowercased() + message.dropFirst())
  }

  /// Runs `body`, turning its failure into the error `cannot <action>: <reason>`.
  package static func reported<Value>(
    as action: @autoclosure () -> String, at position: FilePosition? = nil, _ body: () throws -> Value
  ) throws -> Value {
    do {
      return try body()
    } catch let failure as Failure {
      throw GalleyError("cannot \(action()): \(failure.reason)", at: position)
    }
  }
}
