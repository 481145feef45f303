#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "internal.h"

void galley_picture_free(GalleyPicture *picture) {
  free(picture->profile);
  picture->profile = NULL;
}

bool galley_fail(GalleyPicture *picture, const char *reason) {
  snprintf(picture->error, sizeof picture->error, "%s", reason);
  return false;
}

void galley_keep_profile(GalleyPicture *picture, const uint8_t *profile, size_t size) {
  galley_picture_free(picture);
  if ((picture->profile = malloc(size))) memcpy(picture->profile, profile, picture->profileSize = size);
}

static unsigned short_at(const uint8_t *bytes, bool isBigEndian) {
  return (unsigned)(isBigEndian ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0]);
}

void galley_read_exif(GalleyPicture *picture, const uint8_t *exif, size_t size) {
  enum { orientationTag = 0x112, entrySize = 12 };
  if (size >= 6 && memcmp(exif, "Exif\0", 6) == 0) exif += 6, size -= 6;
  if (size < 8 || (memcmp(exif, "MM", 2) != 0 && memcmp(exif, "II", 2) != 0)) return;
  bool isBigEndian = exif[0] == 'M';
  size_t at = isBigEndian ? big_endian(exif + 4) : little_endian(exif + 4);
  if (at > size - 2) return;
  unsigned entries = short_at(exif + at, isBigEndian);
  for (at += 2; entries > 0 && size - at >= entrySize; entries--, at += entrySize) {
    unsigned value = short_at(exif + at + 8, isBigEndian);
    if (short_at(exif + at, isBigEndian) == orientationTag && value >= 1 && value <= 8) picture->orientation = (int)value;
  }
}
