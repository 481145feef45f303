import Dispatch
import Synchronization

/// The threads that one drawing may use.
package struct Workers: Sendable {
  /// The most at a time; as many as there are cores when `nil`.
  private let limit: Int?

  package init(limit: Int? = nil) { self.limit = limit }

  /// Transforms `inputs` side by side. The results keep their order, and so does the choice among errors.
  package func map<Input: Sendable, Output: Sendable>(
    _ inputs: [Input], _ transform: @Sendable (Input) throws -> Output
  ) throws -> [Output] {
    let threads = min(limit ?? inputs.count, inputs.count)
    guard threads > 1 else { return try inputs.map(transform) }
    let next = Atomic(0)
    let results = Mutex([Result<Output, any Error>?](repeating: nil, count: inputs.count))
    DispatchQueue.concurrentPerform(iterations: threads) { _ in
      while case let index = next.add(1, ordering: .relaxed).oldValue, index < inputs.count {
        let result = Result { try transform(inputs[index]) }
        results.withLock { $0[index] = result }
      }
    }
    return try results.withLock { try $0.compactMap { try $0?.get() } }
  }
}
