import GalleyLayout
import GalleySpec

/// Reads a spec in each variant and under each condition that it can meet, to learn its layout as a whole.
struct SpecSurvey {
  /// One state of all that a layout can ask about when it runs.
  struct Situation {
    var traits: [Trait: Bool]
    var flags: [String: Bool]
  }

  /// The most readings, each of one variant in one situation.
  private static let limit = 4096

  let kinds = ElementKinds()
  /// The first is the one whose values are the defaults.
  let variants: [ResolvedSpec]
  let traits: [Trait]
  /// Every parameter, in the order written.
  let parameters: [String]
  /// The parameters that are true or false and change the layout.
  private(set) var flags: [String] = []
  private(set) var situations: [Situation] = []
  /// By variant and situation; `nil` where the spec gives no layout.
  private(set) var traces: [[ParameterTrace?]] = []

  private let document: SpecDocument
  private let options: SpecOptions

  init(_ document: SpecDocument, options: SpecOptions) throws {
    (self.document, self.options) = (document, options)
    variants = try (options.variant.map { [$0] } ?? document.variantNames).map { name in
      var options = options
      options.variant = name
      return try document.resolve(options)
    }
    var seen: Set<Trait> = []
    traits = variants.flatMap(\.traits).filter { seen.insert($0).inserted }
    parameters = variants[0].parameterNames
    flags = parameters.filter(isFlag)
    situations = try allSituations()
    traces = variants.map(traces)
  }

  private func isFlag(_ name: String) -> Bool {
    guard variants.allSatisfy({ $0.flag(name) != nil }) else { return false }
    return variants.contains { variant in
      let codes = [true, false].map { read(variant, in: Situation(traits: [:], flags: [name: $0])).flatMap(code) }
      return !codes.contains(nil) && codes[0] != codes[1]
    }
  }

  private func allSituations() throws -> [Situation] {
    guard let answers = Trait.possibleAnswers(to: traits, limit: (Self.limit / variants.count) >> flags.count),
      Self.limit >> flags.count > 0
    else {
      let message = "the spec's variants and conditions make more than \(Self.limit) cases; export one --variant"
      throw GalleyError(message, at: variants[0].screen.position)
    }
    return flags.reduce(answers.map { Situation(traits: $0, flags: [:]) }) { situations, flag in
      situations.flatMap { situation in
        [true, false].map { Situation(traits: situation.traits, flags: situation.flags.merging([flag: $0]) { $1 }) }
      }
    }
  }

  /// Situations that differ in colours and texts alone share a trace.
  private func traces(of variant: ResolvedSpec) -> [ParameterTrace?] {
    var known: [(code: Code, inputs: [(ParameterTrace.Input, Double)], trace: ParameterTrace)] = []
    return situations.map { situation in
      guard let spec = read(variant, in: situation), let code = code(of: spec) else { return nil }
      let inputs = inputs(of: spec, in: situation)
      if let same = known.first(where: { $0.code == code && $0.inputs.elementsEqual(inputs, by: ==) }) {
        return same.trace
      }
      let trace = ParameterTrace(code, inputs: inputs) { read(spec, in: situation, changing: $0).flatMap(self.code) }
      known.append((code, inputs, trace))
      return trace
    }
  }

  private func inputs(of spec: ResolvedSpec, in situation: Situation) -> [(ParameterTrace.Input, Double)] {
    let numbers: [(ParameterTrace.Input, Double)] = parameters.compactMap { name in
      spec.number(name, assuming: situation.traits).map { (.parameter(name), $0) }
    }
    return numbers
      + spec.windowLengths.enumerated().map {
        (.windowLength($1, index: $0), $1.resolved(in: spec.screen.environment.size))
      }
  }

  private func read(
    _ variant: ResolvedSpec, in situation: Situation, changing inputs: [ParameterTrace.Input: Double] = [:]
  )
    -> ResolvedSpec?
  {
    var settings = situation.flags.mapValues(\.description)
    var nudges: [Int: Double] = [:]
    for (input, value) in inputs {
      switch input {
      case .parameter(let name): settings[name] = value.text(places: 9)
      case .windowLength(let length, let index):
        nudges[index] = value - length.resolved(in: variant.screen.environment.size)
      }
    }
    var options = options
    options.variant = variant.variant
    options.settings = options.settings.filter { Spelling.match($0.key, among: settings.keys) == nil }.merging(settings)
    { $1 }
    return try? document.resolve(options, assuming: situation.traits, nudges: nudges)
  }

  private func code(of spec: ResolvedSpec) -> Code? { try? LayoutCode(spec.screen, kinds: kinds).whole }
}
