import CYaml

/// The C library that reads YAML and JSON.
package enum YAMLLibrary {
  package static var version: (name: String, version: String) {
    ("libyaml", String(cString: yaml_get_version_string()))
  }
}
