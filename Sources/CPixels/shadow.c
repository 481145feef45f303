// A blurred rectangle is the product of a profile across and a profile down, so a rounded one is drawn as a sum of
// rectangles: its middle, and pairs of ever narrower strips above and below.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "CPixels.h"

#pragma STDC FP_CONTRACT OFF

enum { maxStrips = 48 };

/// How much of the blurred interval from `low` to `high` reaches `place`.
static float coverage(double place, double low, double high, double sigma) {
  double from = (low - place) / (sigma * M_SQRT2), to = (high - place) / (sigma * M_SQRT2);
  if (from > 3 || to < -3) return 0;
  return (float)((to > 3 ? 1 : erf(to)) - (from < -3 ? -1 : erf(from))) / 2;
}

/// The weight of each strip in the row at `y`; the last is the middle's.
static void weigh_strips(float *weights, int strips, double y, GalleyRect rect, double radius, double sigma) {
  double top = rect.y, bottom = rect.y + rect.height, step = radius / strips;
  for (int i = 0; i < strips; i++) {
    weights[i] = coverage(y, top + i * step, top + (i + 1) * step, sigma) +
                 coverage(y, bottom - (i + 1) * step, bottom - i * step, sigma);
  }
  weights[strips] = coverage(y, top + radius, bottom - radius, sigma);
}

bool galley_shadow(uint8_t *mask, int width, int height, int stride, GalleyRect rect, double radius, double sigma) {
  int strips = (int)fmin(fmax(ceil(3 * radius / sigma), 1), maxStrips);
  float *profiles = malloc((size_t)(strips + 2) * width * sizeof *profiles);
  if (!profiles) return false;
  float *sum = profiles + (size_t)(strips + 1) * width;
  for (int i = 0; i <= strips; i++) {
    double rise = i < strips ? 1 - (i + 0.5) / strips : 0, inset = radius * (1 - sqrt(1 - rise * rise));
    for (int x = 0; x < width; x++) {
      profiles[(size_t)i * width + x] = 255 * coverage(x + 0.5, rect.x + inset, rect.x + rect.width - inset, sigma);
    }
  }
  float weights[maxStrips + 1] = {0}, previous[maxStrips + 1];
  for (int y = 0; y < height; y++) {
    uint8_t *row = mask + (size_t)y * stride;
    memcpy(previous, weights, sizeof weights);
    weigh_strips(weights, strips, y + 0.5, rect, radius, sigma);
    if (y > 0 && memcmp(previous, weights, sizeof weights) == 0) {
      memcpy(row, row - stride, (size_t)width);
      continue;
    }
    for (int x = 0; x < width; x++) sum[x] = 0.5f;
    for (int i = 0; i <= strips; i++) {
      if (weights[i] == 0) continue;
      for (int x = 0; x < width; x++) sum[x] += weights[i] * profiles[(size_t)i * width + x];
    }
    for (int x = 0; x < width; x++) row[x] = (uint8_t)(int)sum[x];
  }
  free(profiles);
  return true;
}
