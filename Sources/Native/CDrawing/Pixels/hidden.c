// Takes the pixels that do not show out of a picture. Each gets the colour of a pixel nearby that does, since a flat
// colour would seep into the visible edge when the picture is compressed as a JPEG or scaled by a viewer.
#include <string.h>

#include "CPixels.h"

/// What lies outside the box is hidden too.
static bool is_next_to_hidden(const uint8_t *pixel, int x, int y, int width, int height, int stride) {
  if (x == 0 || y == 0 || x == width - 1 || y == height - 1) return true;
  for (int dy = -1; dy <= 1; dy++) {
    if (memchr(pixel + dy * stride - 1, 0, 3)) return true;
  }
  return false;
}

void galley_mark_shown(uint8_t *shown, const uint8_t *coverage, int width, int height, int stride, bool keepsEdges) {
  const uint8_t nearly_whole = 250;
  for (int y = 0; y < height; y++) {
    uint8_t *marks = shown + (size_t)y * (size_t)stride;
    const uint8_t *row = coverage + (size_t)y * (size_t)stride;
    for (int x = 0; x < width; x++) {
      if (row[x] == 0) continue;
      marks[x] |= row[x] >= nearly_whole || keepsEdges || !is_next_to_hidden(row + x, x, y, width, height, stride);
    }
  }
}

/// Which of the shown neighbours is nearer to `place`. `before` is -1, and `after` is `count`, where there is none.
static int nearer(int place, int before, int after, int count) {
  if (before < 0) return after;
  if (after == count) return before;
  return place - before <= after - place ? before : after;
}

/// The row must have a pixel that shows.
static bool replace_in_row(uint32_t *row, const uint8_t *shown, int width) {
  bool isChanged = false;
  const uint8_t *gap = memchr(shown, 0, (size_t)width);
  while (gap) {
    int start = (int)(gap - shown);
    int end = start;
    while (end < width && !shown[end]) end++;
    for (int x = start; x < end; x++) row[x] = row[nearer(x, start - 1, end, width)];
    isChanged = true;
    gap = memchr(shown + end, 0, (size_t)(width - end));
  }
  return isChanged;
}

GalleyShowing galley_replace_hidden(uint32_t *pixels, int width, int height, const uint8_t *shown, int stride) {
  bool isChanged = false;
  int lastShown = -1;
  for (int y = 0; y <= height; y++) {
    if (y < height) {
      const uint8_t *marks = shown + (size_t)y * (size_t)stride;
      if (!memchr(marks, 1, (size_t)width)) continue;
      isChanged |= replace_in_row(pixels + (size_t)y * (size_t)width, marks, width);
    } else if (lastShown < 0) {
      return GalleyShowingNothing;
    }
    for (int hidden = lastShown + 1; hidden < y; hidden++) {
      const uint32_t *source = pixels + (size_t)nearer(hidden, lastShown, y, height) * (size_t)width;
      memcpy(pixels + (size_t)hidden * (size_t)width, source, (size_t)width * sizeof *pixels);
      isChanged = true;
    }
    lastShown = y;
  }
  return isChanged ? GalleyShowingPart : GalleyShowingAll;
}
