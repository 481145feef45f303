// 8-bit RGB and RGBA through libdeflate, in a fraction of libpng's time.
#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

#include "internal.h"

enum { filterNone, filterSub, filterUp, filterAverage, filterPaeth };

/// Joins the data of the IDAT chunks in `stream`, and returns its size; 0 if a chunk is damaged.
static size_t gather(const uint8_t *bytes, size_t size, uint8_t *stream) {
  size_t total = 0;
  for (size_t at = 8; at + 12 <= size && memcmp(bytes + at + 4, "IEND", 4) != 0;) {
    size_t length = big_endian(bytes + at);
    if (length > size - at - 12) return 0;
    if (memcmp(bytes + at + 4, "IDAT", 4) == 0) {
      if (libdeflate_crc32(0, bytes + at + 4, length + 4) != big_endian(bytes + at + 8 + length)) return 0;
      memcpy(stream + total, bytes + at + 8, length);
      total += length;
    }
    at += length + 12;
  }
  return total;
}

static inline int paeth(int left, int above, int corner) {
  int toLeft = abs(above - corner), toAbove = abs(left - corner), toCorner = abs(left + above - 2 * corner);
  int nearer = toAbove <= toCorner ? above : corner, distance = toAbove <= toCorner ? toAbove : toCorner;
  return toLeft <= distance ? left : nearer;
}

static bool unfilter(int filter, uint8_t *restrict row, const uint8_t *restrict above, size_t size, size_t step) {
  switch (filter) {
  case filterNone: return true;
  case filterSub:
    for (size_t i = step; i < size; i++) row[i] += row[i - step];
    return true;
  case filterUp:
    for (size_t i = 0; i < size; i++) row[i] += above[i];
    return true;
  case filterAverage:
    for (size_t i = 0; i < size; i++) row[i] += ((i < step ? 0 : row[i - step]) + above[i]) / 2;
    return true;
  case filterPaeth:
    for (size_t i = 0; i < step; i++) row[i] += above[i];
    for (size_t i = step; i < size; i++) row[i] += paeth(row[i - step], above[i], above[i - step]);
    return true;
  default: return false;
  }
}

/// Reads one byte past a row without alpha.
static void unpack(const uint8_t *restrict row, int width, bool hasAlpha, uint32_t *restrict pixels) {
  if (hasAlpha) {
    for (int x = 0; x < width; x++) pixels[x] = __builtin_rotateright32(big_endian(row + 4 * (size_t)x), 8);
    galley_premultiply(pixels, (size_t)width);
    return;
  }
#pragma clang loop vectorize(disable) unroll_count(4)
  for (int x = 0; x < width; x++) pixels[x] = 0xff000000 | big_endian(row + 3 * (size_t)x) >> 8;
}

bool galley_inflate_png(const uint8_t *bytes, size_t size, int width, int height, bool hasAlpha, uint32_t *pixels) {
  size_t step = hasAlpha ? 4 : 3, rowSize = step * width, filteredSize = (rowSize + 1) * height;
  size_t room = (size_t)width * height * sizeof *pixels;
  // Without alpha the filtered rows fit at the back of `pixels`, and each is copied out before it is overwritten.
  bool isInPlace = !hasAlpha;
  uint8_t *filtered = isInPlace ? (uint8_t *)pixels + room - filteredSize : malloc(filteredSize);
  uint8_t *stream = malloc(size), *rows = calloc(2, rowSize + 1);
  struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
  bool isValid = filtered && stream && rows && inflater &&
                 libdeflate_zlib_decompress(inflater, stream, gather(bytes, size, stream), filtered, filteredSize,
                                            NULL) == LIBDEFLATE_SUCCESS;
  for (int y = 0; isValid && y < height; y++) {
    uint8_t *row = rows + y % 2 * (rowSize + 1), *above = rows + (y + 1) % 2 * (rowSize + 1);
    const uint8_t *source = filtered + y * (rowSize + 1);
    memcpy(row, source + 1, rowSize);
    isValid = unfilter(source[0], row, above, rowSize, step);
    unpack(row, width, hasAlpha, pixels + (size_t)y * width);
  }
  libdeflate_free_decompressor(inflater);
  if (!isInPlace) free(filtered);
  free(stream), free(rows);
  return isValid;
}
