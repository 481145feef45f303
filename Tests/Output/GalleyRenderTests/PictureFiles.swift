import Foundation
import GalleyRender

func bigEndianBytes(_ numbers: Int...) -> [UInt8] {
  numbers.flatMap { number in [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: number >> $0) } }
}

func pngChunk(_ type: String, _ data: [UInt8]) -> [UInt8] {
  let body = Array(type.utf8) + data
  var crc = UInt32.max
  for byte in body {
    crc ^= UInt32(byte)
    for _ in 0..<8 { crc = crc >> 1 ^ (crc & 1) * 0xedb8_8320 }
  }
  return bigEndianBytes(data.count) + body + bigEndianBytes(Int(~crc))
}

/// A PNG with `chunks` after its header.
func png(_ file: [UInt8], with chunks: [[UInt8]]) -> [UInt8] { Array(file[..<33] + chunks.joined() + file[33...]) }

func jpegSegment(_ marker: UInt8, _ data: [UInt8]) -> [UInt8] {
  [0xff, marker] + bigEndianBytes(data.count + 2).suffix(2) + data
}

/// The picture files in an SVG or a page.
func embeddedFiles(in markup: [UInt8]) -> [[UInt8]] {
  String(decoding: markup, as: UTF8.self).components(separatedBy: ";base64,").dropFirst().map {
    Array(Data(base64Encoded: String($0.prefix { $0 != "\"" })) ?? Data())
  }
}

/// The JPEGs in a PDF, which holds them as they are.
func embeddedJPEGs(inPDF pdf: [UInt8]) -> [[UInt8]] {
  pdf.ranges(of: Array("stream\n".utf8) + [0xff, 0xd8]).map { start in
    let rest = pdf[(start.upperBound - 2)...]
    return Array(rest[..<(rest.firstRange(of: "\nendstream".utf8)?.lowerBound ?? rest.endIndex)])
  }
}
