import GalleySupport

/// The source file of a test, from which its paths count.
struct TestFile {
  let folder: String
  /// Its name, without the extension.
  let stem: String

  init(path: String) {
    folder = Files.workingFolder.appendingPath(path).parentPath
    stem = path.pathStem
  }

  /// The nearest folder above the test that holds a `Package.swift`, or else the test's own.
  var packageRoot: String {
    folder.pathAndAncestors.first { Files.exists($0.appendingPath("Package.swift")) } ?? folder
  }
}
