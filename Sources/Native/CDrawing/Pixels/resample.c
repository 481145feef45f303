// Scaling with a triangle filter as wide as the reduction, in integers, so that every processor gives the same pixels.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "CPixels.h"

#pragma STDC FP_CONTRACT OFF

enum { weightBits = 14, half = 1 << (weightBits - 1) };

/// For each target pixel along one axis, the first source pixel that it reads and the weights of `taps` in a row.
typedef struct {
  int taps;
  int *first;
  uint16_t *weights;
} Filter;

static Filter make_filter(int sourceCount, double start, double length, int count) {
  double step = length / count, reach = fmax(step, 1);
  int taps = (int)fmin(ceil(2 * reach), sourceCount);
  Filter filter = {taps, malloc((size_t)count * sizeof(int)), malloc((size_t)count * taps * sizeof(uint16_t))};
  for (int i = 0; filter.first && filter.weights && i < count; i++) {
    double center = fmin(fmax(start + (i + 0.5) * step - 0.5, 0), sourceCount - 1), total = 0, sum = 0;
    int first = filter.first[i] = (int)fmin(fmax(floor(center - reach) + 1, 0), sourceCount - taps), given = 0;
    for (int tap = 0; tap < taps; tap++) total += fmax(reach - fabs(first + tap - center), 0);
    // Rounding the running sum makes the weights add up to exactly one.
    for (int tap = 0; tap < taps; tap++) {
      sum += fmax(reach - fabs(first + tap - center), 0);
      int due = (int)(sum / total * (1 << weightBits) + 0.5);
      filter.weights[(size_t)i * taps + tap] = (uint16_t)(due - given);
      given = due;
    }
  }
  return filter;
}

/// Mixes `taps` rows of `count` bytes into `mixed`, which keeps seven bits of each byte's fraction.
static void mix_rows(const uint8_t *restrict rows, size_t stride, const uint16_t *weights, int taps,
                     uint32_t *restrict sums, uint16_t *restrict mixed, size_t count) {
  memset(sums, 0, count * sizeof *sums);
  for (int tap = 0; tap < taps; tap++, rows += stride) {
    uint16_t weight = weights[tap];
    for (size_t i = 0; weight && i < count; i++) sums[i] += (uint32_t)rows[i] * weight;
  }
  for (size_t i = 0; i < count; i++) mixed[i] = (uint16_t)(sums[i] >> (weightBits - 7));
}

static inline __attribute__((always_inline)) void mix_columns(const uint16_t *mixed, Filter filter, int taps,
                                                              uint32_t *row, int width) {
  typedef uint16_t Parts __attribute__((ext_vector_type(4), aligned(2)));
  typedef uint32_t Sums __attribute__((ext_vector_type(4)));
  typedef uint8_t Pixel __attribute__((ext_vector_type(4)));
  const uint16_t *weights = filter.weights;
  for (int x = 0; x < width; x++) {
    const Parts *parts = (const Parts *)mixed + (filter.first[x] - filter.first[0]);
    Sums sums = half << 7;
    for (int tap = 0; tap < taps; tap++) sums += __builtin_convertvector(parts[tap], Sums) * (uint32_t)*weights++;
    Pixel pixel = __builtin_convertvector(sums >> (weightBits + 7), Pixel);
    memcpy(row + x, &pixel, sizeof *row);
  }
}

bool galley_resample(const uint32_t *source, int sourceWidth, int sourceHeight, GalleyRect window, uint32_t *target,
                     int width, int height) {
  Filter across = make_filter(sourceWidth, window.x, window.width, width);
  Filter down = make_filter(sourceHeight, window.y, window.height, height);
  size_t stride = (size_t)sourceWidth * sizeof *source;
  uint32_t *sums = malloc(stride * sizeof *sums);
  uint16_t *mixed = malloc(stride * sizeof *mixed);
  bool hasMemory = across.first && across.weights && down.first && down.weights && sums && mixed;
  for (int y = 0; hasMemory && y < height; y++) {
    size_t count = (size_t)(across.first[width - 1] + across.taps - across.first[0]) * sizeof *source;
    const uint32_t *rows = source + (size_t)down.first[y] * sourceWidth + across.first[0];
    mix_rows((const uint8_t *)rows, stride, down.weights + (size_t)y * down.taps, down.taps, sums, mixed, count);
    uint32_t *row = target + (size_t)y * width;
    // A constant count lets the compiler unroll the usual cases.
    switch (across.taps) {
    case 2: mix_columns(mixed, across, 2, row, width); break;
    case 3: mix_columns(mixed, across, 3, row, width); break;
    case 4: mix_columns(mixed, across, 4, row, width); break;
    default: mix_columns(mixed, across, across.taps, row, width);
    }
  }
  free(across.first), free(across.weights), free(down.first), free(down.weights), free(sums), free(mixed);
  return hasMemory;
}

void galley_reorient(const uint32_t *source, bool flipsX, bool flipsY, bool transposes, uint32_t *target, int width,
                     int height) {
  int sourceWidth = transposes ? height : width, sourceHeight = transposes ? width : height;
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      int column = transposes ? y : x, row = transposes ? x : y;
      if (flipsX) column = sourceWidth - 1 - column;
      if (flipsY) row = sourceHeight - 1 - row;
      *target++ = source[(size_t)row * sourceWidth + column];
    }
  }
}
