import GalleyKit

extension Command {
  static let devices: Command = Command(
    "devices", summary: "List the devices that a spec or --device can name.", options: [.ios],
    examples: ["galley devices"]
  ) { arguments, console in
    let ios = arguments.integer(.ios) ?? Environment().ios
    console.print(row(["NAME", "DEVICE", "POINTS", "SCALE", "SAFE AREA TOP, BOTTOM"]), ink: .bold)
    for device in Device.all {
      let (size, safeArea) = (device.windowSize, device.safeArea(ios: ios))
      let points = "\(size.width.text()) × \(size.height.text())"
      let insets = "\(safeArea.top.text()), \(safeArea.bottom.text())"
      console.print(row([device.name, device.title, points, "\(device.scale.text())×", insets]))
    }
    console.print(
      """

      The default is \(Environment().device.name). Add -landscape to turn a device on its side, and to an iPad's name
      -two-thirds, -half or -third for Split View: ipad-pro-13-landscape-half.
      """)
    return .success
  }
}

private func row(_ cells: [String]) -> String { zip(cells, [20, 20, 14, 7, 0]).map { $0.padded(to: $1) }.joined() }
