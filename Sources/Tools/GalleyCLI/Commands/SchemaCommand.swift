import GalleyKit

extension Command {
  static let schema: Command = Command(
    "schema", summary: "Print the JSON Schema with which an editor completes and checks specs.",
    examples: ["galley schema > galley.schema.json"]
  ) { _, console in
    console.print(SpecSchema.json)
    return .success
  }
}
