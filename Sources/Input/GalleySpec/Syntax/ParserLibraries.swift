import CYajl
import CYaml

/// The C libraries that read YAML and JSON.
package enum ParserLibraries {
  package static var versions: [(name: String, version: String)] {
    // yajl gives 2.1.0 as 20100.
    let yajl = yajl_version()
    return [
      ("libyaml", String(cString: yaml_get_version_string())),
      ("yajl", "\(yajl / 10_000).\(yajl / 100 % 100).\(yajl % 100)"),
    ]
  }
}
