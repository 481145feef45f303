// A blurred rectangle is the product of a profile across and a profile down, so a rounded one is drawn as a sum of
// rectangles: its middle, and pairs of ever narrower strips above and below.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "CPixels.h"

#pragma STDC FP_CONTRACT OFF

enum { maxStrips = 48 };

/// The error function to within 0.0005 (Abramowitz and Stegun, 7.1.27), and exactly ±1 past three deviations.
static float error_function(float x) {
  float size = fabsf(x), base = 1 + size * (0.278393f + size * (0.230389f + size * (0.000972f + size * 0.078108f)));
  return copysignf(size > 2.2f ? 1 : 1 - 1 / (base * base * base * base), x);
}

/// How much of the blurred interval from `low` to `high` reaches `place`.
static inline float coverage(double place, double low, double high, double sigma) {
  double unit = M_SQRT1_2 / sigma;
  return (error_function((float)((high - place) * unit)) - error_function((float)((low - place) * unit))) / 2;
}

/// Writes `count` pixels of a row, as the weighted sum of the profiles, which lie `stride` apart.
static void sum_profiles(uint8_t *restrict row, int count, const float *restrict profiles, int stride,
                         const float *weights, int strips, float *restrict sums) {
  for (int x = 0; x < count; x++) sums[x] = 0.5f;
  for (int i = 0; i <= strips; i++, profiles += stride) {
    for (int x = 0; weights[i] != 0 && x < count; x++) sums[x] += weights[i] * profiles[x];
  }
  for (int x = 0; x < count; x++) row[x] = (uint8_t)(int)sums[x];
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
  float *sums = profiles + (size_t)(strips + 1) * width;
  for (int i = 0; i <= strips; i++) {
    double rise = i < strips ? 1 - (i + 0.5) / strips : 0, inset = radius * (1 - sqrt(1 - rise * rise));
    for (int x = 0; x < width; x++) {
      profiles[(size_t)i * width + x] = 255 * coverage(x + 0.5, rect.x + inset, rect.x + rect.width - inset, sigma);
    }
  }
  // Between these columns even the narrowest strip is solid, so a row is level there.
  int left = 0, right = width;
  while (left < width - 1 && profiles[left] < 255) left++;
  while (right > left + 1 && profiles[right - 1] < 255) right--;
  float weights[maxStrips + 1] = {0}, previous[maxStrips + 1];
  for (int y = 0; y < height; y++) {
    uint8_t *row = mask + (size_t)y * stride;
    memcpy(previous, weights, sizeof weights);
    weigh_strips(weights, strips, y + 0.5, rect, radius, sigma);
    if (y > 0 && memcmp(previous, weights, sizeof weights) == 0) {
      memcpy(row, row - stride, (size_t)width);
      continue;
    }
    sum_profiles(row, left + 1, profiles, width, weights, strips, sums);
    memset(row + left, row[left], (size_t)(right - left));
    sum_profiles(row + right, width - right, profiles + right, width, weights, strips, sums);
  }
  free(profiles);
  return true;
}
