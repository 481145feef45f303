import GalleyLayout
import GalleyUIKit
import Testing

// Objective-C lets an extension make `Self` with any initializer. Swift needs each of them to be `required`.

extension NSCollectionLayoutSize {
  fileprivate static func square(_ side: CGFloat) -> Self {
    .init(widthDimension: .absolute(side), heightDimension: .absolute(side))
  }
}

extension NSCollectionLayoutAnchor {
  fileprivate static var middle: Self { .init(edges: []) }
  fileprivate static var nudged: Self { .init(edges: [.top, .leading], absoluteOffset: CGPoint(x: 3, y: 4)) }
  fileprivate static var halfOut: Self { .init(edges: .trailing, fractionalOffset: CGPoint(x: 0.5, y: 0)) }
}

extension NSCollectionLayoutSupplementaryItem {
  fileprivate static func dot(_ kind: String, at anchor: NSCollectionLayoutAnchor) -> Self {
    .init(layoutSize: .square(10), elementKind: kind, containerAnchor: anchor)
  }

  fileprivate static var pin: Self {
    .init(layoutSize: .square(10), elementKind: "pin", containerAnchor: .middle, itemAnchor: .middle)
  }
}

extension NSCollectionLayoutBoundarySupplementaryItem {
  fileprivate static var crest: Self { .init(layoutSize: .square(20), elementKind: "crest", alignment: .top) }
  fileprivate static var seal: Self {
    .init(layoutSize: .square(20), elementKind: "seal", alignment: .bottom, absoluteOffset: CGPoint(x: 7, y: 0))
  }
}

extension NSCollectionLayoutEdgeSpacing {
  fileprivate static var indent: Self { .init(leading: .fixed(30), top: nil, trailing: nil, bottom: nil) }
}

extension NSCollectionLayoutItem {
  fileprivate static var badged: Self {
    .init(layoutSize: .square(100), supplementaryItems: [.dot("in", at: .nudged), .dot("out", at: .halfOut), .pin])
  }
}

extension NSCollectionLayoutGroupCustomItem {
  fileprivate static var steps: [NSCollectionLayoutGroupCustomItem] {
    [Self(frame: CGRectMake(0, 0, 10, 10)), Self(frame: CGRectMake(5, 5, 10, 10), zIndex: 2)]
  }
}

extension NSCollectionLayoutSection {
  fileprivate static func repeating(_ group: NSCollectionLayoutGroup) -> Self { .init(group: group) }
}

/// Apps wrap the compositional types in extensions and subclasses of their own.
struct FactoryTests {
  @Test func extensionsMakeSelf() throws {
    let cell = NSCollectionLayoutItem.badged
    cell.edgeSpacing = .indent
    let section = NSCollectionLayoutSection.repeating(
      .horizontal(layoutSize: size(.fractionalWidth(1), .absolute(100)), subitems: [cell]))
    section.boundarySupplementaryItems = [.crest, .seal]
    let solution = try solve(section, counts: [1])
    // The cell is 30 in and under a crest of 20, so it spans x 30...130 and y 20...120.
    #expect(solution.frames() == [[30, 20, 100, 100]])
    #expect(
      ["in", "out", "pin"].flatMap(solution.frames) == [[33, 24, 10, 10], [125, 65, 10, 10], [75, 65, 10, 10]])
    #expect(["crest", "seal"].flatMap(solution.frames) == [[140, 0, 20, 20], [147, 120, 20, 20]])
  }

  @Test func subclassesInheritTheFactories() throws {
    final class Step: NSCollectionLayoutGroupCustomItem, @unchecked Sendable {}
    final class Corner: NSCollectionLayoutAnchor, @unchecked Sendable {}
    final class Indent: NSCollectionLayoutEdgeSpacing, @unchecked Sendable {}
    final class Stairs: NSCollectionLayoutSection {}
    let section: Stairs = .repeating(.custom(layoutSize: .square(15)) { _ in Step.steps })
    #expect(try solve(section, counts: [3]).frames() == [[0, 0, 10, 10], [5, 5, 10, 10], [0, 15, 10, 10]])
    #expect(Step.steps.allSatisfy { $0 is Step })
    #expect(Corner.halfOut.isFractionalOffset && Corner.middle.isAbsoluteOffset && Indent.indent.leading?.spacing == 30)
  }

  @Test func attributesMayNameTheirOwnKind() throws {
    final class Rule: UICollectionViewLayoutAttributes {
      override var representedElementCategory: UICollectionView.ElementCategory { .decorationView }
      override var representedElementKind: String? { "rule" }
    }
    final class Ruled: UICollectionViewLayout {
      override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        let rule = Rule(forCellWith: [0, 0])
        rule.frame = CGRect(x: 0, y: 9, width: 300, height: 1)
        return [rule]
      }
    }
    #expect(try solve(Ruled(), counts: [0]).frames(of: "rule") == [[0, 9, 300, 1]])
  }

  @Test func aLayoutFromACoderHasTheDefaults() throws {
    final class Wide: UICollectionViewFlowLayout {
      required init?(coder: NSCoder) {
        super.init(coder: coder)
        itemSize.width = 145
      }
    }
    let type: any NSCoding.Type = Wide.self
    let layout = try #require(type.init(coder: NSCoder()) as? Wide)
    #expect(try solve(layout, counts: [3]).frames() == [[0, 0, 145, 50], [155, 0, 145, 50], [0, 60, 145, 50]])
    #expect(UICollectionViewCompositionalLayout(coder: NSCoder()) == nil)
  }
}
