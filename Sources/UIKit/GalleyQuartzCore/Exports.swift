// What `import QuartzCore` finds on Linux, through a module alias. Two aliases cannot name one module.
@_exported import GalleyUIKit
