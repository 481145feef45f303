import GalleySnapshot

/// One screen of a spec, before it is read.
struct ScreenRequest: Sendable {
  var options: SpecOptions
  /// The swept values, in words: `spacing 4`.
  var swept: [String] = []
  /// Whether it is there only because nothing was said about devices or appearances.
  var isExtra = false

  func specimen(of document: SpecDocument) throws -> Specimen {
    let spec = try document.resolve(options)
    let name = spec.variant == SpecDocument.defaultVariant && !swept.isEmpty ? [] : [spec.variant]
    return Specimen(
      spec.screen, spec: document.path, variant: (name + swept).joined(separator: ", "), parameters: spec.parameters,
      warnings: spec.warnings)
  }
}

extension ScreenSelection {
  /// What the screens are for, which decides the settings that nobody has named.
  enum Purpose {
    /// The devices that a spec lists for its snapshots.
    case sheet
    /// All that a spec lists for its snapshots. Failing that, both appearances, and the smallest and the largest iPhone
    /// beside its own.
    case page
  }

  /// The most screens that one spec may give.
  private static let screenLimit = 2000

  /// The screens of one spec, by variant, then device, then the other settings.
  func requests(for document: SpecDocument, purpose: Purpose) throws -> [ScreenRequest] {
    let names = !variants.isEmpty ? variants : sweeps.isEmpty ? document.variantNames : [SpecDocument.defaultVariant]
    var designs = names.map { ScreenRequest(options: SpecOptions(variant: $0, settings: settings)) }
    for sweep in sweeps {
      guard settings[sweep.parameter] == nil, sweeps.count(where: { $0.parameter == sweep.parameter }) == 1 else {
        throw GalleyError("the parameter '\(sweep.parameter)' is given values twice; sweep it once, and do not set it")
      }
      try Self.multiply(&designs, by: sweep.values) { request, value in
        request.options.settings[sweep.parameter] = value
        request.swept.append("\(sweep.parameter) \(value)")
      }
    }
    var all: [ScreenRequest] = []
    for design in designs {
      all += try environments(of: design, in: document, purpose: purpose)
      try Self.check(count: all.count)
    }
    return all
  }

  private func environments(of design: ScreenRequest, in document: SpecDocument, purpose: Purpose) throws
    -> [ScreenRequest]
  {
    var listed = document.matrix(design.options)
    if purpose == .sheet { (listed.appearances, listed.textSizes, listed.directions) = ([], [], []) }
    var requests = [design]
    func vary<Value: Hashable>(
      _ key: WritableKeyPath<SpecOptions, Value?>, _ chosen: [Value], _ listed: [Value] = [], extra: [Value] = []
    ) throws {
      let named = chosen.isEmpty ? listed : chosen
      let values: [Value?] = named.isEmpty ? [nil] + extra.map(Optional.some) : named
      try Self.multiply(&requests, by: values) { request, value in
        request.options[keyPath: key] = value
        if named.isEmpty, value != nil { request.isExtra = true }
      }
    }
    let own = purpose == .page ? (try? document.screen(design.options))?.environment : nil
    try vary(\.device, devices, listed.devices, extra: own.map { Self.companions(of: $0.device) } ?? [])
    try vary(
      \.appearance, appearances, listed.appearances, extra: own.map { [$0.appearance == .light ? .dark : .light] } ?? []
    )
    try vary(\.textSize, textSizes, listed.textSizes)
    try vary(\.direction, directions, listed.directions)
    try vary(\.ios, iosVersions)
    return requests
  }

  /// The ends of the range of iPhones, held as `device` is, if it is an iPhone.
  private static func companions(of device: Device) -> [Device] {
    guard device.idiom == .phone, device.face != .bare else { return [] }
    return [Device.iPhoneSE, .iPhone17ProMax].filter { $0.model != device.model }.map { other in
      var other = other
      other.orientation = device.orientation
      return other
    }
  }

  private static func multiply<Value: Hashable>(
    _ requests: inout [ScreenRequest], by values: [Value], apply: (inout ScreenRequest, Value) -> Void
  ) throws {
    try check(count: requests.count * values.count)
    requests = requests.flatMap { request in
      values.uniqued().map { value in
        var request = request
        apply(&request, value)
        return request
      }
    }
  }

  private static func check(count: Int) throws {
    guard count > screenLimit else { return }
    throw GalleyError("one spec would give over \(screenLimit) screens; name fewer variants, values or devices")
  }
}

extension ScreenSelection {
  /// Every file and folder that the selected screens of a spec name, found or not, as absolute paths.
  func files(readBy document: SpecDocument, purpose: Purpose) -> [String] {
    for request in (try? requests(for: document, purpose: purpose)) ?? [] { _ = try? document.resolve(request.options) }
    return document.files
  }
}
