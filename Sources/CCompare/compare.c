#include "CCompare.h"

#include <stdlib.h>
#include <string.h>

static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }
static inline int channel(uint32_t pixel, int index) { return pixel >> 8 * index & 255; }

static inline int distance(uint32_t a, uint32_t b) {
  int largest = 0;
  for (int index = 0; index < 4; index++) largest = max(largest, abs(channel(a, index) - channel(b, index)));
  return largest;
}

/// Whether the pixels at `x`, `y` differ only as two ways of smoothing one edge do.
///
/// Both pictures must have an edge among the nine pixels around it. Smoothing then changes the pixel by a part of the
/// edge's contrast, and what it adds here it mostly takes from a neighbour. An edge that moves by a pixel changes
/// some pixel by the whole contrast, or the nine together by three times that.
static bool is_smoothing(GalleyPixels a, GalleyPixels b, int x, int y) {
  enum { leastContrast = 4 };
  int width = min(a.width, b.width), height = min(a.height, b.height);
  int contrast = 0, drift = 0;
  for (int index = 0; index < 4; index++) {
    int lowA = 255, highA = 0, lowB = 255, highB = 0, sum = 0;
    for (int row = max(y - 1, 0); row <= min(y + 1, height - 1); row++) {
      for (int column = max(x - 1, 0); column <= min(x + 1, width - 1); column++) {
        int inA = channel(a.pixels[(size_t)row * a.width + column], index);
        int inB = channel(b.pixels[(size_t)row * b.width + column], index);
        lowA = min(lowA, inA), highA = max(highA, inA);
        lowB = min(lowB, inB), highB = max(highB, inB);
        sum += inA - inB;
      }
    }
    contrast = max(contrast, min(highA - lowA, highB - lowB));
    drift = max(drift, abs(sum));
  }
  int change = distance(a.pixels[(size_t)y * a.width + x], b.pixels[(size_t)y * b.width + x]);
  return contrast >= leastContrast && 3 * change <= 2 * contrast && drift <= 2 * contrast;
}

static inline void mark_changed(GalleyField field, int x, int y, GalleyTotals *totals) {
  field.marks[(size_t)y * field.width + x] = GalleyMarkChanged;
  totals->changed++;
  size_t columns = ((size_t)field.width + GalleyTileSide - 1) / GalleyTileSide;
  GalleyTile *tile = &field.tiles[y / GalleyTileSide * columns + x / GalleyTileSide];
  if (tile->count++ == 0) tile->box = (GalleyBox){x, y, x + 1, y + 1};
  tile->box.left = min(tile->box.left, x);
  tile->box.right = max(tile->box.right, x + 1);
  tile->box.bottom = y + 1;
}

void galley_ignore(GalleyField field, GalleyBox box) {
  for (int y = box.top; y < box.bottom; y++) {
    memset(field.marks + (size_t)y * field.width + box.left, GalleyMarkIgnored, box.right - box.left);
  }
}

GalleyTotals galley_compare(GalleyPixels a, GalleyPixels b, int threshold, bool forgivesEdges, GalleyField field) {
  GalleyTotals totals = {0};
  for (int y = 0; y < field.height; y++) {
    int inA = y < a.height ? a.width : 0, inB = y < b.height ? b.width : 0, shared = min(inA, inB);
    uint8_t *marks = field.marks + (size_t)y * field.width;
    const uint32_t *rowA = a.pixels + (inA ? (size_t)y * a.width : 0), *rowB = b.pixels + (inB ? (size_t)y * b.width : 0);
    bool isSame = memcmp(rowA, rowB, shared * sizeof *rowA) == 0;
    for (int x = 0; !isSame && x < shared; x++) {
      if (rowA[x] == rowB[x] || marks[x]) continue;
      int change = distance(rowA[x], rowB[x]);
      if (change > threshold && forgivesEdges && is_smoothing(a, b, x, y)) {
        marks[x] = GalleyMarkForgiven;
        totals.forgiven++;
        continue;
      }
      totals.largest = max(totals.largest, change);
      if (change > threshold) mark_changed(field, x, y, &totals);
    }
    for (int x = shared; x < max(inA, inB); x++) {
      if (!marks[x]) mark_changed(field, x, y, &totals);
    }
  }
  return totals;
}
