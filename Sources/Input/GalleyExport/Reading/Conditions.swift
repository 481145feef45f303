import GalleyLayout
import GalleySpec

/// Answers the questions that only the running app can: which traits hold, which variant it is, what a property is.
///
/// Translating code asks as if it knew. The first open question ends the translation, and the nearest `branching`
/// around it runs it again for each answer and writes a choice between the two results.
final class Conditions {
  /// What holds in the branch that is being written.
  struct Answers {
    /// The variants that it is for, by their places.
    var variants: [Int]
    var traits: [Trait: Bool] = [:]
    var others: [Code: Bool] = [:]
  }

  /// The spec has an error under these answers, so the code needs no branch for them.
  struct NoLayout: Error {}

  private struct Question: Error {
    let condition: Code
    let yes: Answers
    let no: Answers
  }

  /// The most work that open questions may add, in translations of one value.
  private static let limit = 200_000

  /// For each variant, its case of the exported `Variant`.
  let variantCases: [String]
  private(set) var answers: Answers
  private var work = 0
  private var openQuestions = 0

  init(variants: [String]) {
    var names = Names(reserving: ["none"])
    variantCases = variants.map { name in
      let wanted = name == SpecDocument.defaultVariant ? "standard" : Names.identifier(name, fallback: "variant")
      return names.claim(wanted, orAdding: "Variant")
    }
    answers = Answers(variants: Array(variants.indices))
  }

  // MARK: Branching

  func branching(_ translate: () throws -> Code) throws -> Code { try explore(translate, join: Code.choice) }

  /// What `read` gives under each set of answers that it can meet here.
  func outcomes<Outcome>(of read: () throws -> Outcome) throws -> [Outcome] {
    try explore({ [try read()] }, join: { $1 + $2 })
  }

  /// What `read` gives. Its questions stay open only if their answers change that.
  func settling<Outcome: Equatable>(_ read: () throws -> Outcome) throws -> Outcome {
    let all = try outcomes(of: read)
    return all.allSatisfy { $0 == all[0] } ? all[0] : try read()
  }

  /// Runs `read` as if nothing had been answered yet.
  func anywhere<Outcome>(_ read: () throws -> Outcome) rethrows -> Outcome {
    try assuming(Answers(variants: Array(variantCases.indices)), read)
  }

  func count(work amount: Int) throws {
    if openQuestions > 0 { work += amount }
    guard work > Self.limit else { return }
    throw GalleyError("the spec's variants and conditions make too many cases; export one --variant")
  }

  private func explore<Outcome>(_ read: () throws -> Outcome, join: (Code, Outcome, Outcome) -> Outcome) throws
    -> Outcome
  {
    try count(work: 1)
    let question: Question
    do {
      return try read()
    } catch let open as Question {
      question = open
    }
    openQuestions += 1
    defer { openQuestions -= 1 }
    let sides: [Outcome] = try [question.yes, question.no].compactMap { answers in
      do {
        return try assuming(answers) { try explore(read, join: join) }
      } catch is NoLayout {
        return nil
      }
    }
    guard let first = sides.first else { throw NoLayout() }
    return sides.count == 1 ? first : join(question.condition, first, sides[1])
  }

  private func assuming<Outcome>(_ assumed: Answers, _ read: () throws -> Outcome) rethrows -> Outcome {
    let before = answers
    answers = assumed
    defer { answers = before }
    return try read()
  }

  // MARK: Asking

  func holds(_ condition: Code) throws -> Bool {
    if condition == "true" || condition == "false" { return condition == "true" }
    if let answer = answers.others[condition] { return answer }
    throw question(condition) { $0.others[condition] = $1 }
  }

  func holds(_ trait: Trait) throws -> Bool {
    if let answer = trait.answer(given: answers.traits) { return answer }
    throw question(trait.code) { $0.traits[trait] = $1 }
  }

  /// The first of this branch's variants, once all of them have the same `feature`.
  func variant(by feature: (Int) -> some Equatable) throws -> Int {
    let variants = answers.variants
    guard let other = variants.first(where: { feature($0) != feature(variants[0]) }) else { return variants[0] }
    let alike = Set(variants.filter { feature($0) == feature(other) })
    let cases = alike.sorted().map { Code(".\(swift: variantCases[$0])").needing(.variant($0)) }
    let condition: Code =
      cases.count == 1
      ? "variant == \(cases[0])" : "\(Code.array(cases).named("variants", type: "[Variant]")).contains(variant)"
    throw question(condition) { answers, answer in answers.variants = variants.filter { alike.contains($0) == answer } }
  }

  private func question(_ condition: Code, record: (inout Answers, Bool) -> Void) -> Question {
    var yes = answers
    var no = answers
    record(&yes, true)
    record(&no, false)
    return Question(condition: condition, yes: yes, no: no)
  }
}
