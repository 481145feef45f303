#include "CCompare.h"

static const uint32_t changedColor = 0xffff1f3d, forgivenColor = 0xffffc400, frameColor = 0xff5856d6;

/// A pale grey for the pixel as it would look on white. It has few levels, so it compresses well.
static inline uint32_t pale(uint32_t pixel) {
  uint16_t luma = (uint16_t)((pixel >> 16 & 255) * 77 + (pixel >> 8 & 255) * 150 + (pixel & 255) * 29) >> 8;
  uint32_t shade = ((pixel >> 24) - luma) >> 2 & 0x3c;
  return ~(shade | shade << 8 | shade << 16);
}

void galley_paint_marks(GalleyPixels base, const uint8_t *marks, int width, GalleyBand band) {
  for (int y = band.top; y < band.bottom; y++) {
    uint32_t *restrict row = band.pixels + (size_t)(y - band.top) * width;
    const uint8_t *restrict rowMarks = marks + (size_t)y * width;
    int covered = y < base.height ? base.width : 0;
    for (int x = 0; x < covered; x++) row[x] = pale(base.pixels[(size_t)y * base.width + x]);
    for (int x = covered; x < width; x++) row[x] = 0xffffffff;
    // Marks 1 and 3 are odd, and rare: most rows need only the simpler loop.
    uint8_t seen = 0;
    for (int x = 0; x < width; x++) seen |= rowMarks[x];
    for (int x = 0; seen && x < width; x++) row[x] = rowMarks[x] == GalleyMarkChanged ? changedColor : row[x];
    for (int x = 0; seen & 1 && x < width; x++) {
      if (rowMarks[x] == GalleyMarkForgiven) row[x] = forgivenColor;
      if (rowMarks[x] == GalleyMarkIgnored) row[x] = (row[x] - 0x301800) | 0xff;
    }
  }
}

static void fill(GalleyBox box, const uint8_t *marks, int width, GalleyBand band) {
  for (int y = box.top > band.top ? box.top : band.top; y < box.bottom && y < band.bottom; y++) {
    for (int x = box.left > 0 ? box.left : 0; x < box.right && x < width; x++) {
      if (marks[(size_t)y * width + x] != GalleyMarkChanged) band.pixels[(size_t)(y - band.top) * width + x] = frameColor;
    }
  }
}

void galley_paint_frame(GalleyBox box, const uint8_t *marks, int width, GalleyBand band) {
  enum { gap = 4, thickness = 2, reach = gap + thickness };
  GalleyBox outer = {box.left - reach, box.top - reach, box.right + reach, box.bottom + reach};
  fill((GalleyBox){outer.left, outer.top, outer.right, outer.top + thickness}, marks, width, band);
  fill((GalleyBox){outer.left, outer.bottom - thickness, outer.right, outer.bottom}, marks, width, band);
  fill((GalleyBox){outer.left, outer.top, outer.left + thickness, outer.bottom}, marks, width, band);
  fill((GalleyBox){outer.right - thickness, outer.top, outer.right, outer.bottom}, marks, width, band);
}
