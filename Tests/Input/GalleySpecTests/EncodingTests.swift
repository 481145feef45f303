import Foundation
import GalleyLayout
import GalleyTestSupport
import Testing

@testable import GalleySpec

/// A file is UTF-8, or has a byte order mark. Any other is refused with the command that converts it.
@Suite struct EncodingTests {
  private static let windows1252 = Array("title\r\nTea\r\nCaf".utf8) + [0xE9, 0x20, 0x80]

  private func folder(with bytes: [UInt8], named name: String = "_a.csv") throws -> TemporaryFolder {
    let quoted = name.replacingOccurrences(of: "'", with: "''")
    let folder = try TemporaryFolder(["spec.yaml": spec(section: "list: plain, items: '\(quoted)'")])
    try folder.write(bytes, to: name)
    return folder
  }

  private func command(in messages: [String]) throws -> String {
    let parts = try #require(messages.last).components(separatedBy: "convert it with: ")
    try #require(parts.count == 2, "\(messages)")
    return parts[1]
  }

  @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian, .utf32BigEndian])
  func readsWhatAMarkDeclares(encoding: String.Encoding) throws {
    let bytes = try Array(#require("\u{FEFF}title\nCafé 😀".data(using: encoding)))
    #expect(try folder(with: bytes).resolve().screen.titles == ["Café 😀"])
  }

  @Test(arguments: ["_a.csv", "it's a $(touch x) `b` *.csv"])
  func theErrorsCommandConvertsTheFile(name: String) throws {
    let folder = try folder(with: Self.windows1252, named: name)
    let found = messages { try folder.resolve() }
    #expect(found.last?.hasPrefix("3:4: error: this character is not UTF-8") == true, "\(found)")
    #expect(try folder.shell(command(in: found)).status == 0)
    #expect(try folder.resolve().screen.titles == ["Tea", "Café €"])
    #expect(folder.files() == [name, "spec.yaml"].sorted())
  }

  @Test func theCommandTakesNoNameForAnOption() throws {
    let folder = try folder(with: Self.windows1252, named: "-f.csv")
    let error = try #require(throws: GalleyError.self) { try ParsedFile(bytes: Self.windows1252, path: "-f.csv") }
    #expect(try folder.shell(command(in: [error.description])).status == 0)
    #expect(try folder.resolve().screen.titles == ["Tea", "Café €"])
  }

  @Test(arguments: [String.Encoding.utf16LittleEndian, .utf16BigEndian])
  func theCommandConvertsUTF16WithNoMark(encoding: String.Encoding) throws {
    let folder = try folder(with: Array(#require("title\nCafé".data(using: encoding))))
    #expect(try folder.shell(command(in: messages { try folder.resolve() })).status == 0)
    #expect(try folder.resolve().screen.titles == ["Café"])
  }

  @Test func aConversionThatFailsLosesNothing() throws {
    // Windows-1252 has no character 0x81.
    let bytes = Self.windows1252 + [0x81, 0x41]
    let folder = try folder(with: bytes)
    #expect(try folder.shell(command(in: messages { try folder.resolve() })).status != 0)
    #expect(try folder.bytes("_a.csv") == bytes)
  }

  @Test func theCommandReplacesNoOtherFile() throws {
    let folder = try folder(with: Self.windows1252)
    try folder.write("mine", to: "_a.csv.utf8")
    #expect(try folder.shell(command(in: messages { try folder.resolve() })).status != 0)
    #expect(try folder.read("_a.csv.utf8") == "mine" && folder.bytes("_a.csv") == Self.windows1252)
  }

  @Test func aStrayByteIsNamedByItsLine() throws {
    let folder = try folder(with: Array("\u{FEFF}title\nCafé\nIt".utf8) + [0x92, 0x73])
    #expect(messages { try folder.resolve() }.last == "3:3: error: this character is not UTF-8; type it again")
  }

  @Test func aZeroByteIsNoMatterOfEncoding() throws {
    let found = messages { try folder(with: Array("title\nA\0".utf8)).resolve() }
    #expect(found.last == "2:2: error: this is not a text file, or it has a control character")
  }

  @Test func aSpecMayStillIgnoreTheEncodingWarning() {
    #expect(messages("sections: []\nignoreWarnings: [textEncoding]").isEmpty)
  }
}
