// Comparing two pictures. A pixel is 0xAARRGGBB with premultiplied alpha, and rows have no padding.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
  const uint32_t *pixels;
  int width, height;
} GalleyPixels;

/// The pixels from `left` and `top` up to, but not including, `right` and `bottom`.
typedef struct {
  int left, top, right, bottom;
} GalleyBox;

/// What became of one pixel. Zero means that it is the same in both pictures, or within the threshold.
enum { GalleyMarkForgiven = 1, GalleyMarkChanged = 2, GalleyMarkIgnored = 3 };

/// The side of the squares in which changed pixels are counted.
enum { GalleyTileSide = 16 };

typedef struct {
  /// Holds the changed pixels, if there are any.
  GalleyBox box;
  int count;
} GalleyTile;

/// The area that either picture covers, from their common top left corner. Both arrays start as zeros.
typedef struct {
  int width, height;
  /// One for each pixel.
  uint8_t *marks;
  /// One for each square, row by row, with part squares at the right and the bottom.
  GalleyTile *tiles;
} GalleyField;

typedef struct {
  size_t changed, forgiven;
  /// The most levels by which a channel differs, in any pixel that is neither ignored nor forgiven.
  int largest;
} GalleyTotals;

/// Marks the pixels of `box`, which lies within the field, as ignored.
void galley_ignore(GalleyField field, GalleyBox box);

/// Marks the pixels in which a channel differs by more than `threshold`, and those that only one picture has.
GalleyTotals galley_compare(GalleyPixels a, GalleyPixels b, int threshold, bool forgivesEdges, GalleyField field);

/// Room for the field's rows from `top` up to, but not including, `bottom`.
typedef struct {
  uint32_t *pixels;
  int top, bottom;
} GalleyBand;

/// Paints the `marks` of a field `width` wide over a pale copy of `base`.
void galley_paint_marks(GalleyPixels base, const uint8_t *marks, int width, GalleyBand band);

/// Draws a frame around `box`, without covering any changed pixel.
void galley_paint_frame(GalleyBox box, const uint8_t *marks, int width, GalleyBand band);

/// Reads a PNG some rows at a time, so that two long pictures can be compared in bands.
typedef struct GalleyRowReader GalleyRowReader;

/// Null when memory runs out. Every call that follows is given the same file, which may have moved in memory.
GalleyRowReader *galley_rows_create(void);
void galley_rows_free(GalleyRowReader *reader);

/// Reads the header. Colour profiles are ignored, and an interlaced file is refused.
bool galley_rows_start(GalleyRowReader *reader, const uint8_t *bytes, size_t size, int *width, int *height);

/// Decodes the next `count` rows.
bool galley_rows_read(GalleyRowReader *reader, const uint8_t *bytes, size_t size, uint32_t *pixels, int count);

/// Why a call failed.
const char *galley_rows_error(const GalleyRowReader *reader);
