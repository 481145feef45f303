import Foundation

/// The JSON Schema of a spec, with which an editor completes and checks one. It is made from the table that reads specs.
public struct SpecSchema {
  /// The schema as JSON text, in draft 7.
  public static var json: String {
    var schema = SpecSchema()
    var root = schema.object(for: Forms.specKeys.syntax)
    root["$schema"] = .text("http://json-schema.org/draft-07/schema#")
    root["title"] = .text("Galley spec")
    root["definitions"] = .object(schema.definitions)
    return JSON.object(root).text()
  }

  /// The name of every key of every mapping.
  static let keyNames: Set<String> = Set(
    ([Forms.specKeys.syntax] + Forms.specKeys.syntax.terms.map(\.syntax)).flatMap(\.keys).map(\.name))

  private static let formulaPattern = #"^\s*([-+(]|\.?[0-9]|\.?[A-Za-z]+\s*\()"#

  private var definitions: [String: JSON] = [
    "parameter": .object(["type": .text("string"), "pattern": .text(#"\$[A-Za-z]"#)]),
    "condition": .object(["pattern": .text(conditionPattern)]),
  ]

  private static var conditionPattern: String {
    let measures = Trait.Measure.allCases.map(\.rawValue).joined(separator: "|")
    let trait = "(\(Trait.words.map(\.key).joined(separator: "|"))|(\(measures)) *([<>]=?|==) *[A-Za-z0-9.]+)"
    return "^(\(AdaptiveValue.fallback)|\(trait)( and \(trait))*)$"
  }

  private static func reference(_ name: String) -> JSON { .object(["$ref": .text("#/definitions/\(name)")]) }

  /// A value in its place, where it can also be `null`, a parameter or adaptive.
  private mutating func value(_ syntax: Syntax) -> [String: JSON] {
    switch syntax {
    case .anything: return [:]
    case .deferred(let inner): return value(inner())
    case .term(let term, let inner):
      let name = term.name.replacingOccurrences(of: " ", with: "-")
      if definitions[name] == nil {
        definitions[name] = .object([:])
        var definition = options(inner, branch: Self.reference(name))
        definition["description"] = .text(term.summary)
        definitions[name] = .object(definition)
      }
      return ["allOf": .array([Self.reference(name)])]
    default:
      return options(
        syntax, branch: .object(["anyOf": .array([.object(object(for: syntax)), Self.reference("open")])]))
    }
  }

  private mutating func options(_ syntax: Syntax, branch: JSON) -> [String: JSON] {
    let adaptive = Self.adaptive(branch)
    definitions["open"] = .object(["anyOf": .array(Self.absentOrParameter + [Self.adaptive(.object([:]))])])
    return ["anyOf": .array([.object(object(for: syntax)), adaptive] + Self.absentOrParameter)]
  }

  private static let absentOrParameter: [JSON] = [reference("parameter"), .object(["type": .text("null")])]

  private static func adaptive(_ branch: JSON) -> JSON {
    .object([
      "type": .text("object"), "minProperties": .number(1), "propertyNames": reference("condition"),
      "additionalProperties": branch,
    ])
  }

  /// The value itself.
  private mutating func object(for syntax: Syntax) -> [String: JSON] {
    func types(_ names: String...) -> JSON { .array(names.map(JSON.text)) }
    switch syntax {
    case .flag: return ["type": .text("boolean")]
    case .text: return ["type": types("string", "number", "boolean")]
    case .path: return ["type": .text("string")]
    case .formula: return ["type": types("number", "string"), "pattern": .text(Self.formulaPattern)]
    case .integer(let range):
      return [
        "type": types("integer", "string"), "minimum": .number(range.lowerBound), "maximum": .number(range.upperBound),
        "pattern": .text(Self.formulaPattern),
      ]
    case .choice(let names): return ["enum": .array(names.map(JSON.text))]
    case .suggested(let names): return ["type": .text("string"), "examples": .array(names.map(JSON.text))]
    case .list(let element, let count):
      var list: [String: JSON] = ["type": .text("array"), "items": .object(value(element))]
      (list["minItems"], list["maxItems"]) = (count.map(JSON.number), count.map(JSON.number))
      return list
    case .record(let keys, let isOpen): return record(keys, isOpen: isOpen)
    case .names(let element): return ["type": .text("object"), "additionalProperties": .object(value(element))]
    case .either(let options): return ["anyOf": .array(options.map { .object(object(for: $0)) })]
    case .term, .deferred, .anything: return value(syntax)
    }
  }

  private mutating func record(_ keys: [Syntax.Key], isOpen: Bool) -> [String: JSON] {
    var properties: [String: JSON] = [:]
    for key in keys {
      properties[key.name] = .object(value(key.syntax).merging(["description": .text(key.summary)]) { $1 })
    }
    var record: [String: JSON] = ["type": .text("object"), "properties": .object(properties)]
    record["additionalProperties"] = isOpen ? .object(value(.text)) : .flag(false)
    let required = keys.filter(\.isRequired).map { JSON.text($0.name) }
    if !required.isEmpty { record["required"] = .array(required) }
    return record
  }
}
