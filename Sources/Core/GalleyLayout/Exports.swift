// Errors and their positions are part of every call that can fail.
@_exported import GalleyDiagnostics
