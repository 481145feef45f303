import GalleyLayout
import GalleySpec

/// A spec's layout for every device and variant: code with conditions, and the properties that it reads.
struct GeneralLayout {
  /// A parameter that the exported type has as a property.
  struct Property {
    let name: String
    /// `nil` where the value says it.
    let type: String?
    /// By variant.
    let values: [Code]
  }

  /// The names that exported code uses for itself.
  private static let reserved: Set<String> = [
    "items", "abs", "collectionView", "contentInset", "decorationViewClass", "environment", "floorToPixel",
    "flowItemSizes",
    "layout", "makeLayout", "masonryItems", "max", "min", "sectionIndex", "sizes", "traits", "variant",
  ]

  let kinds: ElementKinds
  let code: LayoutCode
  let variantNames: [String]
  /// The variants that differ in more than their properties, as the cases of an enumeration.
  let variantCases: [String]
  /// Those that the code reads.
  let properties: [Property]
  /// All that is taken in the exported type.
  let names: Names

  init(_ survey: SpecSurvey) throws {
    let parameters = Parameters(survey, avoiding: Self.reserved.union(EffectTranslator.names))
    let codes: [[Code?]] = survey.traces.map { $0.map { $0?.formulas(parameters.reference) } }

    // Variants with the same code in every situation share a case, which is named after the first of them.
    let leaders: [Int] = codes.map { codes.firstIndex(of: $0) ?? 0 }
    let distinct = Set(leaders).sorted()
    var caseNames = Names(reserving: ["none"])
    let cases: [Int: String] = Dictionary(
      uniqueKeysWithValues: distinct.map { index in
        let name = survey.variants[index].variant
        let wanted = name == SpecDocument.defaultVariant ? "standard" : Names.identifier(name, fallback: "variant")
        return (index, caseNames.claim(wanted, orAdding: "Variant"))
      })

    let others = distinct.dropFirst()
    let merger = CodeMerger(
      conditions: survey.traits.map(\.code) + survey.flags.map(parameters.property)
        + others.map { Code("variant == .\(swift: cases[$0] ?? "")").needing(.parameter("variant")) })
    let samples: [CodeMerger.Sample] = distinct.flatMap { variant in
      zip(survey.situations, codes[variant]).compactMap { situation, code in
        let answers: [Bool] =
          survey.traits.map { situation.traits[$0] == true } + survey.flags.map { situation.flags[$0] == true }
          + others.map { $0 == variant }
        return code.map { CodeMerger.Sample(answers: answers, code: $0) }
      }
    }
    guard let first = samples.first else { throw GalleyError("the spec has no layout to export") }
    let parts: [Code] = first.code.parts.indices.map { index in
      merger.merge(samples.map { CodeMerger.Sample(answers: $0.answers, code: $0.code.parts[index]) }).simplified
    }
    let needs = Code.array(parts).allNeeds
    let variant = Property(name: "variant", type: "Variant", values: leaders.map { ".\(swift: cases[$0] ?? "")" })

    (kinds, code) = (survey.kinds, LayoutCode(whole: .array(parts)))
    variantNames = survey.variants.map(\.variant)
    variantCases = needs.contains(.parameter("variant")) ? distinct.compactMap { cases[$0] } : []
    properties = ([variant] + parameters.properties).filter { needs.contains(.parameter($0.name)) }
    names = Names(reserving: Self.reserved.union(properties.map(\.name)))
  }
}

/// What becomes of each of a spec's parameters.
private struct Parameters {
  private var identifiers: [String: String] = [:]
  private var integers: Set<ParameterTrace.Input> = []
  /// Numbers that depend on the environment, which become constants where they are used.
  private var adaptive: Set<String> = []
  private(set) var properties: [GeneralLayout.Property] = []

  init(_ survey: SpecSurvey, avoiding reserved: Set<String>) {
    var names = Names(reserving: reserved)
    let traces = survey.traces.joined().compactMap(\.self)
    let lost = Set(traces.flatMap(\.lost))
    integers = Set(traces.flatMap(\.integerInputs))
    for name in survey.parameters where !lost.contains(.parameter(name)) {
      let wanted = Names.identifier(name, fallback: "value")
      if survey.variants.contains(where: { $0.isAdaptive(name) }) {
        identifiers[name] = names.claim(wanted, orAdding: "Value")
        adaptive.insert(name)
        continue
      }
      let isFlag = survey.flags.contains(name)
      let values: [Code] = survey.variants.compactMap {
        isFlag ? $0.flag(name).map(Code.flag) : $0.number(name).map(Code.number)
      }
      guard values.count == survey.variants.count else { continue }
      if values.contains(where: { $0.number != $0.number?.rounded() }), integers.contains(.parameter(name)) { continue }
      let identifier = names.claim(wanted, orAdding: "Value")
      identifiers[name] = identifier
      properties.append(
        .init(name: identifier, type: isFlag || integers.contains(.parameter(name)) ? nil : "CGFloat", values: values))
    }
  }

  func property(_ name: String) -> Code {
    let identifier = identifiers[name] ?? name
    return Code(.text([identifier])).needing(.parameter(identifier))
  }

  /// The code for an input, where an integer or a `CGFloat` is wanted.
  func reference(to input: ParameterTrace.Input, value: Double, isInteger: Bool) -> Code? {
    let name: String
    switch input {
    case .windowLength(let length, _): return Extent.window.code(for: length)
    case .parameter(let parameter): name = parameter
    }
    guard let identifier = identifiers[name] else { return nil }
    let isWhole = integers.contains(.parameter(name))
    let code =
      adaptive.contains(name) ? Code.number(value).named(identifier, type: isWhole ? nil : "CGFloat") : property(name)
    return isWhole && !isInteger ? .call("CGFloat", of: code) : code
  }
}
