import GalleySupport
import Testing

@Suite struct JSONTests {
  @Test func eachStyleSpacesTheSameValue() {
    let value: JSON = ["a": [JSON(1), JSON(-0.125, places: 3), JSON(true)], "b": .null]
    #expect(value.text(.compact) == #"{"a":[1,-0.125,true],"b":null}"#)
    #expect(value.text(.spaced) == #"{"a": [1, -0.125, true], "b": null}"#)
    #expect(value.text(.wrapped) == value.text(.spaced))
  }

  @Test func aLongValueGetsALineForEachMember() {
    let long = String(repeating: "x", count: 60)
    let value = JSON.object(["z": [JSON(long), JSON(long)], "a": [JSON(1)]])
    #expect(value.text(.wrapped) == "{\n  \"a\": [1],\n  \"z\": [\n    \"\(long)\",\n    \"\(long)\"\n  ]\n}")
  }

  @Test func textStaysText() {
    let value = JSON([("\"", JSON("</script>\\\n"))])
    #expect(value.text(.compact) == #"{"\"":"</script>\\\u000a"}"#)
    #expect(value.text(.script) == #"{"\"":"\u003c/script>\\\u000a"}"#)
  }

  @Test(arguments: [(1.005001, "1.01"), (-0.001, "0"), (20.5, "20.5"), (1e300, "1e+300"), (.nan, "null")])
  func numbersAreRounded(number: Double, text: String) { #expect(JSON(number).text(.compact) == text) }
}
