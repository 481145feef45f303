import GalleyUIKit

/// Two columns in a custom group, each cell as high as its photo and its measured text.
enum MasonryLayout {
  struct Story {
    let title, description: String
  }

  private static let margin: CGFloat = 10
  private static let spacing: CGFloat = 16

  static func make(for stories: [Story]) -> UICollectionViewLayout {
    UICollectionViewCompositionalLayout { _, environment in
      let width = (environment.container.effectiveContentSize.width - 2 * margin - spacing) / 2
      var tops: [CGFloat] = [0, 0]
      let items = stories.map { story in
        let column = tops[0] <= tops[1] ? 0 : 1
        let start = CGFloat(column) * (width + spacing)
        let (left, right) = (onPixel(start), onPixel(start + width))
        let (top, bottom) = (tops[column], tops[column] + height(of: story, width: right - left))
        tops[column] = bottom + spacing
        let frame = CGRect(x: left, y: onPixel(top), width: right - left, height: onPixel(bottom) - onPixel(top))
        return NSCollectionLayoutGroupCustomItem(frame: frame)
      }
      let length = max(tops[0], tops[1]) - spacing
      let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .absolute(length))
      let section = NSCollectionLayoutSection(group: .custom(layoutSize: size) { _ in items })
      section.contentInsets = NSDirectionalEdgeInsets(top: 0, leading: margin, bottom: 0, trailing: margin)
      section.boundarySupplementaryItems = [
        NSCollectionLayoutBoundarySupplementaryItem(
          layoutSize: .init(widthDimension: .fractionalWidth(1), heightDimension: .estimated(10)),
          elementKind: UICollectionView.elementKindSectionHeader, alignment: .top)
      ]
      return section
    }
  }

  private static func height(of story: Story, width: CGFloat) -> CGFloat {
    let title = height(of: story.title, style: .headline, lines: 2, width: width)
    let description = height(of: story.description, style: .footnote, lines: 5, width: width)
    return width * 3 / 4 + 8 + title + 3 + description
  }

  private static func height(of text: String, style: UIFont.TextStyle, lines: CGFloat, width: CGFloat) -> CGFloat {
    let font = UIFont.preferredFont(forTextStyle: style)
    let room = CGSize(width: width, height: lines * font.lineHeight + (lines - 1) * font.leading)
    let options: NSStringDrawingOptions = [.usesLineFragmentOrigin, .usesFontLeading, .truncatesLastVisibleLine]
    let height = text.boundingRect(with: room, options: options, attributes: [.font: font], context: nil).height
    return onPixel(height, .up)
  }

  private static func onPixel(_ length: CGFloat, _ rule: FloatingPointRoundingRule = .toNearestOrAwayFromZero)
    -> CGFloat
  {
    (length * UIScreen.main.scale).rounded(rule) / UIScreen.main.scale
  }
}
