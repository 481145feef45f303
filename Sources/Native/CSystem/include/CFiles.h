// What Swift cannot say about files.
#pragma once

#include <stdbool.h>

/// Opens a file in `folder` that has no name, so that it vanishes if the process dies. -1 where the system has none.
int galley_open_unnamed(const char *folder);

/// Gives a file from `galley_open_unnamed` the name `path`, which must be free. Sets `errno` on failure.
bool galley_name_file(int descriptor, const char *path);
