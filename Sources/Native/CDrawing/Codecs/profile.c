#include <lcms2.h>
#include <string.h>

#include "internal.h"

static bool is_srgb(cmsHPROFILE profile) {
  char name[64] = "";
  cmsGetProfileInfoASCII(profile, cmsInfoDescription, "en", "US", name, sizeof name);
  return strncmp(name, "sRGB IEC61966", 13) == 0 || strcmp(name, "sRGB") == 0 || strcmp(name, "sRGB built-in") == 0;
}

/// The conversion from the picture's profile, or null if it has none that converts from `space`.
static cmsHTRANSFORM make_transform(const GalleyPicture *picture, cmsColorSpaceSignature space, cmsUInt32Number format) {
  if (!picture->profile) return NULL;
  cmsHPROFILE source = cmsOpenProfileFromMem(picture->profile, (cmsUInt32Number)picture->profileSize);
  if (!source) return NULL;
  cmsHTRANSFORM transform = NULL;
  if (cmsGetColorSpace(source) == space && !is_srgb(source)) {
    cmsHPROFILE target = cmsCreate_sRGBProfile();
    transform = cmsCreateTransform(source, format, target, TYPE_BGRA_8, INTENT_PERCEPTUAL, 0);
    cmsCloseProfile(target);
  }
  cmsCloseProfile(source);
  return transform;
}

void galley_convert_to_srgb(const GalleyPicture *picture, uint32_t *pixels, size_t count) {
  if (galley_convert_greys(picture, pixels, count)) return;
  cmsHTRANSFORM transform = make_transform(picture, cmsSigRgbData, TYPE_BGRA_8);
  if (!transform) return;
  galley_unpremultiply(pixels, count);
  cmsDoTransform(transform, pixels, pixels, (cmsUInt32Number)count);
  galley_premultiply(pixels, count);
  cmsDeleteTransform(transform);
}

void galley_convert_inks(const GalleyPicture *picture, uint32_t *pixels, size_t count) {
  cmsHTRANSFORM transform = make_transform(picture, cmsSigCmykData, TYPE_CMYK_8_REV);
  if (transform) {
    cmsDoTransform(transform, pixels, pixels, (cmsUInt32Number)count);
    cmsDeleteTransform(transform);
    for (size_t i = 0; i < count; i++) pixels[i] |= 0xff000000;
    return;
  }
  for (size_t i = 0; i < count; i++) {
    const uint8_t *inks = (const uint8_t *)(pixels + i);
    uint32_t pixel = 255;
    for (int ink = 0; ink < 3; ink++) pixel = pixel << 8 | (uint32_t)(inks[ink] * inks[3] + 127) / 255;
    pixels[i] = pixel;
  }
}
