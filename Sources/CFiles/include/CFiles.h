// What Swift cannot say about files, or says too slowly.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// The XXH64 hash of `count` bytes, with seed 0.
uint64_t galley_digest(const void *bytes, size_t count);

/// Opens a file in `folder` that has no name, so that it vanishes if the process dies. -1 where the system has none.
int galley_open_unnamed(const char *folder);

/// Gives a file from `galley_open_unnamed` the name `path`, which must be free. Sets `errno` on failure.
bool galley_name_file(int descriptor, const char *path);
