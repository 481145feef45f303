// The text of the drawing code, whose digest tells one build of the renderer from another.
#pragma once

#include <stddef.h>

typedef struct {
  const unsigned char *bytes;
  size_t count;
} GalleySources;

/// The source files, one after another in the order of their paths.
GalleySources galley_drawing_sources(void);
