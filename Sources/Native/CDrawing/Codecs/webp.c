#include <string.h>
#include <webp/decode.h>

#include "internal.h"

static void read_metadata(const uint8_t *bytes, size_t size, GalleyPicture *picture) {
  for (size_t at = 12; at + 8 <= size;) {
    size_t length = little_endian(bytes + at + 4);
    if (length > size - at - 8) return;
    if (memcmp(bytes + at, "ICCP", 4) == 0) galley_keep_profile(picture, bytes + at + 8, length);
    if (memcmp(bytes + at, "EXIF", 4) == 0) galley_read_exif(picture, bytes + at + 8, length);
    at += 8 + length + length % 2;
  }
}

bool galley_read_webp(const uint8_t *bytes, size_t size, GalleyPicture *picture, uint32_t *pixels, size_t count) {
  WebPBitstreamFeatures features;
  if (size < 12 || little_endian(bytes + 4) > size - 8) return galley_fail(picture, CUT_SHORT);
  if (WebPGetFeatures(bytes, size, &features) != VP8_STATUS_OK) return galley_fail(picture, "its header is damaged");
  if (features.has_animation) return galley_fail(picture, "it is animated; save one frame as a still picture");
  picture->width = features.width;
  picture->height = features.height;
  picture->hasAlpha = features.has_alpha;
  picture->orientation = 1;
  read_metadata(bytes, size, picture);
  if (!pixels) return true;
  if ((size_t)features.width * features.height != count) return galley_fail(picture, CHANGED);
  if (!WebPDecodeBGRAInto(bytes, size, (uint8_t *)pixels, count * 4, features.width * 4)) {
    return galley_fail(picture, "its pixels are damaged");
  }
  if (features.has_alpha) galley_premultiply(pixels, count);
  return true;
}
