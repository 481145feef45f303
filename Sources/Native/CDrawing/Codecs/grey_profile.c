#include <lcms2.h>

#include "internal.h"

enum { levelCount = 256 };

/// The sRGB level of each grey of the picture. False if it has no grey profile that works.
static bool tabulate(const GalleyPicture *picture, uint8_t levels[levelCount]) {
  cmsHPROFILE source = cmsOpenProfileFromMem(picture->profile, (cmsUInt32Number)picture->profileSize);
  if (!source) return false;
  cmsHPROFILE target = cmsCreate_sRGBProfile();
  cmsHTRANSFORM transform = NULL;
  if (target && cmsGetColorSpace(source) == cmsSigGrayData) {
    // The optimised transform is coarse near black, and there are few levels to convert.
    transform = cmsCreateTransform(source, TYPE_GRAY_8, target, TYPE_RGB_8, INTENT_PERCEPTUAL, cmsFLAGS_NOOPTIMIZE);
  }
  if (target) cmsCloseProfile(target);
  cmsCloseProfile(source);
  if (!transform) return false;
  for (int level = 0; level < levelCount; level++) {
    uint8_t grey = (uint8_t)level;
    uint8_t color[3];
    cmsDoTransform(transform, &grey, color, 1);
    levels[level] = color[1];
  }
  cmsDeleteTransform(transform);
  return true;
}

bool galley_convert_greys(const GalleyPicture *picture, uint32_t *pixels, size_t count) {
  uint8_t levels[levelCount];
  if (!picture->isGrey || !picture->profile || !tabulate(picture, levels)) return false;
  galley_unpremultiply(pixels, count);
  for (size_t i = 0; i < count; i++) pixels[i] = (pixels[i] & 0xff000000) | levels[pixels[i] & 255] * 0x010101u;
  galley_premultiply(pixels, count);
  return true;
}
