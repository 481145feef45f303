import Foundation
import GalleyTestSupport
import Testing

/// `galley review --against` in repositories that are more than one plain folder.
@Suite struct RevisionTests {
  private static let environment = [
    "GIT_CONFIG_GLOBAL": "/dev/null", "GIT_AUTHOR_NAME": "Test", "GIT_AUTHOR_EMAIL": "test@example.com",
    "GIT_COMMITTER_NAME": "Test", "GIT_COMMITTER_EMAIL": "test@example.com", "GIT_ALLOW_PROTOCOL": "file",
    "PICTURE": Checkout.path("Tests/Output/GalleyRenderTests/Fixtures/rgb.png"),
  ]

  /// A repository in `app` whose spec shows `../art/a.png`, which `setUp` provides, and has changed since the commit.
  private func repository(_ setUp: String) throws -> TemporaryFolder {
    let folder = try TemporaryFolder([
      "app/Specs/a.yaml": """
      device: {width: 40, height: 40, scale: 1}
      sections: [{items: [{image: ../art/a.png}], masonry: {spacing: 2}}]
      """
    ])
    let script = """
      set -e
      git init -q pictures && cp "$PICTURE" pictures/a.png && git -C pictures add . && git -C pictures commit -qm Art
      cd app && git init -q -b main && \(setUp) && git add . && git commit -qm First
      sed s/2}/4}/ Specs/a.yaml > new && mv new Specs/a.yaml
      """
    let run = try folder.shell(script, environment: Self.environment)
    try #require(run.status == 0, "\(run)")
    return folder
  }

  @Test(arguments: [
    "git submodule -q add ../pictures art",
    "git submodule -q add ../pictures vendor/kit && ln -s vendor/kit art",
    "mkdir -p shared/kit && cp \"$PICTURE\" shared/kit/a.png && ln -s shared/kit art",
    "mkdir kit && cp \"$PICTURE\" kit/a.png && ln -s \"$PWD/kit\" art",
    "mkdir kit art && cp \"$PICTURE\" kit/b.png && ln -s ../kit/b.png art/a.png",
  ])
  func bothSidesAreDrawn(setUp: String) throws {
    let folder = try repository(setUp)
    let run = try folder.shell("cd app && galley review Specs --against HEAD -o ../page")
    let page = try folder.read("page/index.html")
    let isExplained = page.contains("spacing 2 → 4") && !page.contains("cannot be drawn")
    #expect(run.status == 0 && isExplained, "\(run)")
  }

  @Test func aShallowCloneGetsACommandThatWorks() throws {
    let folder = try repository("mkdir art && cp \"$PICTURE\" art/a.png")
    let clone = "git -C app commit -qam Second && git clone -q --depth 1 \"file://$PWD/app\" shallow"
    try #require(try folder.shell(clone, environment: Self.environment).status == 0)
    let review = "galley review Specs --against HEAD~1 -o page"
    let refusal = try folder.shell("cd shallow && \(review)")
    let fetch = try #require(refusal.errors.firstMatch(of: /this clone is shallow; run "(.+?)"/)?.1, "\(refusal)")
    let run = try folder.shell("cd shallow && \(fetch) && \(review)", environment: Self.environment)
    #expect(refusal.status == 2 && run.status == 0, "\(run)")
  }
}
