#include "CCompare.h"

static const uint32_t changedColor = 0xffff1f3d, forgivenColor = 0xffffc400, frameColor = 0xff5856d6;

/// A pale grey for the pixel as it would look on white. It has few levels, so it compresses well.
static inline uint32_t pale(uint32_t pixel) {
  uint32_t luma = ((pixel >> 16 & 255) * 77 + (pixel >> 8 & 255) * 150 + (pixel & 255) * 29) >> 8;
  uint32_t darkness = (pixel >> 24) - luma;
  return 0xffffffff - (darkness >> 4 & 15) * 0x040404;
}

void galley_paint_marks(GalleyPixels base, GalleyField field, uint32_t *pixels) {
  for (int y = 0; y < field.height; y++) {
    uint32_t *row = pixels + (size_t)y * field.width;
    const uint8_t *marks = field.marks + (size_t)y * field.width;
    int covered = y < base.height ? base.width : 0;
    for (int x = 0; x < covered; x++) row[x] = pale(base.pixels[(size_t)y * base.width + x]);
    for (int x = covered; x < field.width; x++) row[x] = 0xffffffff;
    for (int x = 0; x < field.width; x++) {
      uint32_t tinted = (row[x] - 0x301800) | 0xff;
      row[x] = marks[x] == GalleyMarkChanged    ? changedColor
               : marks[x] == GalleyMarkForgiven ? forgivenColor
               : marks[x] == GalleyMarkIgnored  ? tinted
                                                : row[x];
    }
  }
}

static void fill(GalleyField field, GalleyBox box, uint32_t *pixels) {
  for (int y = box.top > 0 ? box.top : 0; y < box.bottom && y < field.height; y++) {
    for (int x = box.left > 0 ? box.left : 0; x < box.right && x < field.width; x++) {
      size_t index = (size_t)y * field.width + x;
      if (field.marks[index] != GalleyMarkChanged) pixels[index] = frameColor;
    }
  }
}

void galley_paint_frame(GalleyField field, GalleyBox box, uint32_t *pixels) {
  enum { gap = 4, thickness = 2, reach = gap + thickness };
  GalleyBox outer = {box.left - reach, box.top - reach, box.right + reach, box.bottom + reach};
  fill(field, (GalleyBox){outer.left, outer.top, outer.right, outer.top + thickness}, pixels);
  fill(field, (GalleyBox){outer.left, outer.bottom - thickness, outer.right, outer.bottom}, pixels);
  fill(field, (GalleyBox){outer.left, outer.top, outer.left + thickness, outer.bottom}, pixels);
  fill(field, (GalleyBox){outer.right - thickness, outer.top, outer.right, outer.bottom}, pixels);
}
