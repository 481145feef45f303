#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "CCompare.h"
#include "CPixels.h"

struct GalleyRowReader {
  png_structp png;
  png_infop info;
  const uint8_t *bytes;
  size_t size, position;
  char error[200];
};

static void read_input(png_structp png, png_bytep bytes, size_t count) {
  GalleyRowReader *reader = png_get_io_ptr(png);
  if (count > reader->size - reader->position) png_error(png, "the file is cut short");
  memcpy(bytes, reader->bytes + reader->position, count);
  reader->position += count;
}

static void stop(png_structp png, png_const_charp message) {
  GalleyRowReader *reader = png_get_error_ptr(png);
  snprintf(reader->error, sizeof reader->error, "%s", message);
  png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp message) {
  (void)png;
  (void)message;
}

GalleyRowReader *galley_rows_create(void) {
  GalleyRowReader *reader = calloc(1, sizeof *reader);
  if (!reader) return NULL;
  reader->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, reader, stop, ignore);
  reader->info = png_create_info_struct(reader->png);
  if (reader->info) return reader;
  galley_rows_free(reader);
  return NULL;
}

void galley_rows_free(GalleyRowReader *reader) {
  png_destroy_read_struct(&reader->png, &reader->info, NULL);
  free(reader);
}

bool galley_rows_start(GalleyRowReader *reader, const uint8_t *bytes, size_t size, int *width, int *height) {
  png_structp png = reader->png;
  reader->bytes = bytes;
  reader->size = size;
  if (setjmp(png_jmpbuf(png)) != 0) return false;
  png_set_read_fn(png, reader, read_input);
  png_read_info(png, reader->info);
  if (png_get_interlace_type(png, reader->info) != PNG_INTERLACE_NONE) {
    png_error(png, "it is interlaced, and too large to be read whole");
  }
  png_set_expand(png);
  png_set_scale_16(png);
  png_set_gray_to_rgb(png);
  png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
  png_set_bgr(png);
  png_read_update_info(png, reader->info);
  *width = (int)png_get_image_width(png, reader->info);
  *height = (int)png_get_image_height(png, reader->info);
  return true;
}

bool galley_rows_read(GalleyRowReader *reader, const uint8_t *bytes, size_t size, uint32_t *pixels, int count) {
  reader->bytes = bytes;
  reader->size = size;
  if (setjmp(png_jmpbuf(reader->png)) != 0) return false;
  size_t width = png_get_image_width(reader->png, reader->info);
  for (int y = 0; y < count; y++) png_read_row(reader->png, (png_bytep)(pixels + (size_t)y * width), NULL);
  galley_premultiply(pixels, width * (size_t)count);
  return true;
}

const char *galley_rows_error(const GalleyRowReader *reader) { return reader->error; }
