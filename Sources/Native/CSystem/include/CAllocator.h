#pragma once

/// Has the process keep the memory of a freed picture for the next one, where the C library would hand it back to the
/// system: fresh pages cost as much as painting them. It is for a program to call, not a library.
void galley_keep_freed_memory(void);
