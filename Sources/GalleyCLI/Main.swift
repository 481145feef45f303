import Foundation
import GalleyKit

@main
enum Main {
  static func main() {
    // A closed pipe and a file size limit become failed writes, which are handled, rather than ending the process.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    #if canImport(Glibc)
      // A batch reuses the memory of one screen's pixels for the next. Fresh pages cost as much as painting them.
      mallopt(M_MMAP_THRESHOLD, 32 << 20)
      mallopt(M_TRIM_THRESHOLD, 64 << 20)
    #endif
    let console = Console(environment: ProcessInfo.processInfo.environment)
    let status = run(Array(CommandLine.arguments.dropFirst()), console: console)
    exit(console.finish(status).rawValue)
  }

  private static func run(_ words: [String], console: Console) -> ExitStatus {
    do {
      switch try Request(parsing: words, root: .galley) {
      case .help(let path): console.write(Help(path).text)
      case .version: console.print("galley \(Galley.version)")
      case .run(let action, let arguments): return try action(arguments, console)
      }
      return .success
    } catch {
      console.report(error)
      return .badInput
    }
  }
}
