// A PNG can name its colours in five chunks. All but sRGB become an ICC profile, so that one conversion serves.
#include <lcms2.h>
#include <math.h>
#include <stdlib.h>

#include "internal.h"

#pragma STDC FP_CONTRACT OFF

/// The x and y of white, red, green and blue, in the order of cHRM.
typedef struct {
  double values[8];
} Chromaticities;

/// How a stored level becomes light.
typedef struct {
  /// A transfer function's number in ITU-T H.273, or `transferPower`.
  int transfer;
  double exponent;
  /// Whether black is 16 and white 235, as in video.
  bool isNarrow;
} Curve;

enum { transferPower = -1, transferSRGB = 13, levelCount = 256 };

static const Chromaticities srgb = {{0.3127, 0.3290, 0.640, 0.330, 0.300, 0.600, 0.150, 0.060}};

/// The colour primaries of ITU-T H.273, table 2.
static const struct {
  int code;
  Chromaticities chromaticities;
} primariesByCode[] = {
    {1, {{0.3127, 0.3290, 0.640, 0.330, 0.300, 0.600, 0.150, 0.060}}},
    {4, {{0.310, 0.316, 0.670, 0.330, 0.210, 0.710, 0.140, 0.080}}},
    {5, {{0.3127, 0.3290, 0.640, 0.330, 0.290, 0.600, 0.150, 0.060}}},
    {6, {{0.3127, 0.3290, 0.630, 0.340, 0.310, 0.595, 0.155, 0.070}}},
    {7, {{0.3127, 0.3290, 0.630, 0.340, 0.310, 0.595, 0.155, 0.070}}},
    {8, {{0.310, 0.316, 0.681, 0.319, 0.243, 0.692, 0.145, 0.049}}},
    {9, {{0.3127, 0.3290, 0.708, 0.292, 0.170, 0.797, 0.131, 0.046}}},
    {11, {{0.314, 0.351, 0.680, 0.320, 0.265, 0.690, 0.150, 0.060}}},
    {12, {{0.3127, 0.3290, 0.680, 0.320, 0.265, 0.690, 0.150, 0.060}}},
    {22, {{0.3127, 0.3290, 0.630, 0.340, 0.295, 0.605, 0.155, 0.077}}},
};

/// The candelas a square metre of a PQ signal (ITU-R BT.2100).
static double pq_luminance(double level) {
  double power = pow(level, 1 / 78.84375);
  return 10000 * pow(fmax(power - 0.8359375, 0) / (18.8515625 - 18.6875 * power), 1 / 0.1593017578125);
}

/// The same for an HLG signal, on the reference display of 1,000.
static double hlg_luminance(double level) {
  if (level <= 0.5) return 1000 * pow(level * level / 3, 1.2);
  return 1000 * pow((exp((level - 0.55991073) / 0.17883277) + 0.28466892) / 12, 1.2);
}

/// The light of a level from 0 to 1, where 1 is white. It is negative for a transfer function that is not known.
static double light_of(double level, Curve curve) {
  // The white of a page in a picture of high dynamic range (ITU-R BT.2408). What is brighter becomes white too.
  const double referenceWhite = 203;
  switch (curve.transfer) {
  case transferPower: return pow(level, curve.exponent);
  // Television's signals are shown by the curve of ITU-R BT.1886.
  case 1:
  case 6:
  case 7:
  case 11:
  case 12:
  case 14:
  case 15: return pow(level, 2.4);
  case 4: return pow(level, 2.2);
  case 5: return pow(level, 2.8);
  case 8: return level;
  case transferSRGB: return level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
  case 16: return pq_luminance(level) / referenceWhite;
  case 17: return pow(level, 2.6) * 52.37 / 48;
  case 18: return hlg_luminance(level) / referenceWhite;
  default: return -1;
  }
}

static cmsToneCurve *make_tone_curve(Curve curve) {
  cmsUInt16Number table[levelCount];
  for (int stored = 0; stored < levelCount; stored++) {
    double level = curve.isNarrow ? (stored - 16) / 219.0 : stored / 255.0;
    double light = light_of(fmin(fmax(level, 0), 1), curve);
    table[stored] = (cmsUInt16Number)(fmin(light, 1) * 65535 + 0.5);
  }
  return cmsBuildTabulatedToneCurve16(NULL, levelCount, table);
}

/// Gives the picture a profile in place of any that it has. False if the numbers describe no colour space.
static bool set_profile(GalleyPicture *picture, Chromaticities chromaticities, Curve curve) {
  const double *xy = chromaticities.values;
  cmsCIExyY white = {xy[0], xy[1], 1};
  cmsCIExyYTRIPLE primaries = {{xy[2], xy[3], 1}, {xy[4], xy[5], 1}, {xy[6], xy[7], 1}};
  cmsToneCurve *tone = make_tone_curve(curve);
  if (!tone) return false;
  cmsHPROFILE profile = cmsCreateRGBProfile(&white, &primaries, (cmsToneCurve *[]){tone, tone, tone});
  cmsFreeToneCurve(tone);
  if (!profile) return false;
  cmsUInt32Number size = 0;
  uint8_t *bytes = cmsSaveProfileToMem(profile, NULL, &size) ? malloc(size) : NULL;
  bool isSaved = bytes && cmsSaveProfileToMem(profile, bytes, &size);
  if (isSaved) galley_keep_profile(picture, bytes, size);
  free(bytes);
  cmsCloseProfile(profile);
  return isSaved;
}

/// False if cICP names something that is not known, which leaves the decision to the other chunks.
static bool follow_code_points(GalleyPicture *picture, const uint8_t *cicp) {
  Curve curve = {.transfer = cicp[1], .isNarrow = cicp[3] == 0};
  bool isRGB = cicp[2] == 0;
  if (!isRGB || light_of(1, curve) < 0) return false;
  if (cicp[0] == 1 && curve.transfer == transferSRGB && !curve.isNarrow) {
    galley_picture_free(picture);
    return true;
  }
  for (size_t i = 0; i < sizeof primariesByCode / sizeof *primariesByCode; i++) {
    if (primariesByCode[i].code == cicp[0]) return set_profile(picture, primariesByCode[i].chromaticities, curve);
  }
  return false;
}

/// Reads cHRM. False if it is absent, impossible or sRGB's own.
static bool read_other_primaries(const uint8_t *chrm, Chromaticities *chromaticities) {
  if (!chrm) return false;
  Chromaticities stated;
  bool differs = false;
  for (int i = 0; i < 8; i++) {
    stated.values[i] = big_endian(chrm + 4 * i) / 1e5;
    if (stated.values[i] > 1) return false;
    differs = differs || fabs(stated.values[i] - srgb.values[i]) > 0.001;
  }
  if (!differs || stated.values[1] == 0) return false;
  *chromaticities = stated;
  return true;
}

static void follow_gamma_and_primaries(GalleyPicture *picture, GalleyColorChunks chunks) {
  Curve curve = {.transfer = transferSRGB};
  if (chunks.gamma && big_endian(chunks.gamma) > 0) {
    curve.transfer = transferPower;
    curve.exponent = 1e5 / big_endian(chunks.gamma);
  }
  Chromaticities chromaticities = srgb;
  if (read_other_primaries(chunks.chromaticities, &chromaticities) && set_profile(picture, chromaticities, curve)) return;
  // A gamma of 2.2 with sRGB's primaries is how the PNG standard has these two chunks spell sRGB.
  if (curve.transfer == transferPower && fabs(curve.exponent - 2.2) > 0.03) set_profile(picture, srgb, curve);
}

void galley_follow_color_chunks(GalleyPicture *picture, GalleyColorChunks chunks) {
  if (chunks.codePoints && follow_code_points(picture, chunks.codePoints)) return;
  if (picture->profile || chunks.isSRGB) return;
  follow_gamma_and_primaries(picture, chunks);
}
