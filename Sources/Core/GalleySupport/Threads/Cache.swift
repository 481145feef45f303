import Synchronization

/// Remembers recent values for any number of threads, up to a total cost.
///
/// Values are kept in two generations. When the young one is half of the budget it becomes the old one, and
/// whatever was not used again since the last such turn is dropped.
package final class Cache<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  private struct Generations {
    var young: [Key: Value] = [:]
    var old: [Key: Value] = [:]
    var youngCost = 0
  }

  private let generations = Mutex(Generations())
  private let budget: Int
  private let cost: @Sendable (Value) -> Int

  package init(budget: Int, cost: @escaping @Sendable (Value) -> Int = { _ in 1 }) {
    (self.budget, self.cost) = (budget, cost)
  }

  /// The value for `key`. `make` runs outside the lock, so two threads may both run it and must get equal values.
  package func value(for key: Key, make: () throws -> Value) rethrows -> Value {
    if let value = generations.withLock({ $0.young[key] }) { return value }
    let value = try generations.withLock { $0.old.removeValue(forKey: key) } ?? make()
    let cost = cost(value)
    guard cost <= budget / 2 else { return value }
    generations.withLock {
      if $0.youngCost + cost > budget / 2 { $0 = Generations(old: $0.young) }
      if $0.young.updateValue(value, forKey: key) == nil { $0.youngCost += cost }
    }
    return value
  }
}
