// Any PNG, through libpng. The kinds that screenshots are go by a quicker way.
#include <png.h>
#include <string.h>

#include "internal.h"

typedef struct {
  const uint8_t *next;
  size_t left;
} Input;

static void read_input(png_structp png, png_bytep bytes, size_t count) {
  Input *input = png_get_io_ptr(png);
  if (count > input->left) png_error(png, CUT_SHORT);
  memcpy(bytes, input->next, count);
  input->next += count;
  input->left -= count;
}

static void stop(png_structp png, png_const_charp message) {
  galley_fail(png_get_error_ptr(png), message);
  png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp message) { (void)png, (void)message; }

static bool has_end_chunk(const uint8_t *bytes, size_t size) {
  if (size >= 8 && memcmp(bytes + size - 8, "IEND", 4) == 0) return true;
  for (size_t at = 8; at + 12 <= size; at += 12 + (size_t)big_endian(bytes + at)) {
    if (memcmp(bytes + at + 4, "IEND", 4) == 0) return true;
  }
  return false;
}

static GalleyColorChunks color_chunks(png_structp png, png_infop info) {
  GalleyColorChunks chunks = {0};
  png_unknown_chunkp kept;
  // Backwards, so that the first of two alike counts.
  for (int i = png_get_unknown_chunks(png, info, &kept) - 1; i >= 0; i--) {
    if (memcmp(kept[i].name, "cICP", 4) == 0 && kept[i].size == 4) chunks.codePoints = kept[i].data;
    if (memcmp(kept[i].name, "gAMA", 4) == 0 && kept[i].size == 4) chunks.gamma = kept[i].data;
    if (memcmp(kept[i].name, "cHRM", 4) == 0 && kept[i].size == 32) chunks.chromaticities = kept[i].data;
    if (memcmp(kept[i].name, "sRGB", 4) == 0) chunks.isSRGB = true;
  }
  return chunks;
}

static void read_header(png_structp png, png_infop info, GalleyPicture *picture) {
  // libpng hands these over unread. It would drop the profile of a file in which they disagree.
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_ALWAYS, (png_const_bytep) "cICP\0gAMA\0cHRM\0sRGB", 4);
  png_read_info(png, info);
  picture->width = (int)png_get_image_width(png, info);
  picture->height = (int)png_get_image_height(png, info);
  picture->isGrey = !(png_get_color_type(png, info) & PNG_COLOR_MASK_COLOR);
  picture->hasAlpha = (png_get_color_type(png, info) & PNG_COLOR_MASK_ALPHA) || png_get_valid(png, info, PNG_INFO_tRNS);
  picture->orientation = 1;
  png_charp name;
  png_bytep data;
  png_uint_32 size;
  int compression;
  if (png_get_iCCP(png, info, &name, &compression, &data, &size)) galley_keep_profile(picture, data, size);
  galley_follow_color_chunks(picture, color_chunks(png, info));
  if (png_get_eXIf_1(png, info, &size, &data)) galley_read_exif(picture, data, size);
}

static bool is_plain(png_structp png, png_infop info) {
  return png_get_bit_depth(png, info) == 8 && png_get_channels(png, info) >= 3 &&
         png_get_interlace_type(png, info) == PNG_INTERLACE_NONE && !png_get_valid(png, info, PNG_INFO_tRNS);
}

static void read_pixels(png_structp png, png_infop info, int width, int height, uint32_t *pixels) {
  png_set_expand(png);
  png_set_scale_16(png);
  png_set_gray_to_rgb(png);
  png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
  png_set_bgr(png);
  int passes = png_set_interlace_handling(png);
  png_read_update_info(png, info);
  for (int pass = 0; pass < passes; pass++) {
    for (int y = 0; y < height; y++) png_read_row(png, (png_bytep)(pixels + (size_t)y * width), NULL);
  }
  galley_premultiply(pixels, (size_t)width * height);
}

bool galley_read_png(const uint8_t *bytes, size_t size, GalleyPicture *picture, uint32_t *pixels, size_t count) {
  if (!has_end_chunk(bytes, size)) return galley_fail(picture, CUT_SHORT);
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, picture, stop, ignore);
  png_infop info = png_create_info_struct(png);
  Input input = {bytes, size};
  volatile bool isRead = false;
  if (!info) {
    galley_fail(picture, "there is not enough memory");
  } else if (setjmp(png_jmpbuf(png)) == 0) {
    png_set_read_fn(png, &input, read_input);
    read_header(png, info, picture);
    int width = picture->width, height = picture->height;
    if (pixels && (size_t)width * height != count) png_error(png, CHANGED);
    bool hasAlpha = png_get_channels(png, info) == 4;
    if (pixels && !(is_plain(png, info) && galley_inflate_png(bytes, size, width, height, hasAlpha, pixels))) {
      read_pixels(png, info, width, height, pixels);
    }
    isRead = true;
  }
  png_destroy_read_struct(&png, &info, NULL);
  return isRead;
}
