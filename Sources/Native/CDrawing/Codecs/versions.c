#include <stdio.h>

#include <jpeglib.h>
#include <lcms2.h>
#include <libdeflate.h>
#include <png.h>
#include <webp/decode.h>

#include "internal.h"

#define QUOTED(text) #text
#define EXPANDED(macro) QUOTED(macro)

GalleyCodecVersions galley_codec_versions(void) {
  int webp = WebPGetDecoderVersion(), cms = cmsGetEncodedCMMversion();
  return (GalleyCodecVersions){
      .deflate = LIBDEFLATE_VERSION_STRING,
      .png = png_get_libpng_ver(NULL),
      .jpeg = EXPANDED(LIBJPEG_TURBO_VERSION),
      .webp = (webp >> 16) * 10000 + (webp >> 8 & 255) * 100 + (webp & 255),
      .littleCMS = cms / 1000 * 10000 + cms % 1000 / 10 * 100 + cms % 10,
  };
}
