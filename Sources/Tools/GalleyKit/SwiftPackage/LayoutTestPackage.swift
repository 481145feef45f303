import Foundation
import GalleySupport

/// A Swift package that compiles an app's layout files where they are, through links, and tests them on Linux.
package struct LayoutTestPackage {
  package static let defaultFolder = "LayoutTests"

  /// What does not work on Linux, and the files that were left out for it.
  package private(set) var warnings: [Diagnostic] = []
  private var sources: [SwiftSource] = []
  private let gate: FileGate

  /// Reads the Swift files that `paths` name. Of a folder's, those that cannot compile on Linux are left out.
  package init(paths: [String]) throws {
    var seen: Set<String> = []
    gate = FileGate(folders: paths.filter { Files.isFolder($0) })
    for path in paths {
      let (files, isFolder) = try Self.swiftFiles(at: path)
      for file in files where seen.insert(URL(fileURLWithPath: file).resolvingSymlinksInPath().path).inserted {
        guard let data = try gate.read(file) else { throw GalleyError("cannot read \(file)") }
        add(SwiftSource(path: file, text: try String(fileBytes: data, path: file)), isOptional: isFolder)
      }
    }
    guard !sources.isEmpty else {
      throw GalleyError(
        warnings + [.error("none of the files can compile on Linux; move a layout to a file of its own")])
    }
  }

  /// The app's files that the package compiles.
  package var linkedFiles: [String] { sources.map(\.path) }

  /// Writes the package into `folder`, and returns the files that are new. Where it has been written before, only links
  /// are added, so what the user has changed stays.
  package func write(to folder: String, galley: GalleyDependency) throws -> [String] {
    let links = "\(folder)/Sources/\(Self.module)"
    guard !Files.exists("\(folder)/Package.swift") || Files.exists(links) else {
      throw GalleyError("\(folder) holds another Swift package; name a new folder with --output")
    }
    var written: [String] = []
    func write(_ text: @autoclosure () -> String, to name: String) throws {
      guard !Files.isTaken("\(folder)/\(name)") else { return }
      try gate.write(text(), to: "\(folder)/\(name)", as: .newFile)
      written.append("\(folder)/\(name)")
    }
    try write(Self.support, to: "Sources/\(Self.module)/GalleySupport.swift")
    for source in sources { try link(source.path, into: links) }
    try write(Self.manifest(galley: galley.declaration(in: folder), identity: galley.identity), to: "Package.swift")
    if !Files.exists("\(folder)/Tests") {
      try write(Self.tests(of: sources.flatMap(\.layoutMakers)), to: "Tests/LayoutTests/LayoutTests.swift")
    }
    try write(".build/\n.galley/\n", to: ".gitignore")
    return written
  }

  private mutating func add(_ source: SwiftSource, isOptional: Bool) {
    let obstacles = source.obstacles
    guard isOptional, var fatal = obstacles.first(where: \.stopsBuild)?.warning else {
      warnings += obstacles.map(\.warning)
      return sources.append(source)
    }
    fatal.message = "left out: " + fatal.message
    warnings.append(fatal)
  }

  /// SwiftPM refuses files outside the package, and follows links to them. No two files of a module may share a name.
  private func link(_ path: String, into folder: String) throws {
    let destination = relativePath(to: path, from: folder)
    let stem = URL(fileURLWithPath: path).deletingPathExtension().lastPathComponent
    for number in 1... {
      let link = "\(folder)/\(stem)\(number == 1 ? "" : "-\(number)").swift"
      let existing = Files.destination(ofLink: link)
      if existing == destination { return }
      guard existing == nil, !Files.exists(link) else { continue }
      return try gate.link(link, to: destination)
    }
  }

  private static func swiftFiles(at path: String) throws -> (files: [String], isFolder: Bool) {
    guard Files.exists(path) else {
      throw GalleyError("there is no such file or folder", at: FilePosition(file: path))
    }
    guard Files.isFolder(path) else {
      guard path.hasSuffix(".swift") else { throw GalleyError("\(path) is not a Swift file") }
      return ([path], false)
    }
    let files = swiftFiles(in: path)
    guard !files.isEmpty else { throw GalleyError("\(path) holds no Swift files") }
    return (files, true)
  }

  /// Leaves out hidden names, links to folders, manifests, and a package that this type has written.
  private static func swiftFiles(in folder: String) -> [String] {
    let entries = (try? FileGate().names(in: folder)) ?? []
    guard !Files.exists("\(folder)/Sources/\(module)/GalleySupport.swift") else { return [] }
    return entries.filter { !$0.hasPrefix(".") && $0 != "Package.swift" }.flatMap { entry -> [String] in
      let path = folder == "." ? entry : folder + (folder.hasSuffix("/") ? "" : "/") + entry
      return Files.isFolder(path, followingLinks: false)
        ? swiftFiles(in: path) : entry.hasSuffix(".swift") ? [path] : []
    }
  }
}
