#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>

#include <jerror.h>

#include "internal.h"

/// Encoders write about ten; a file with thousands would take minutes.
enum { maxScans = 200 };

typedef struct {
  struct jpeg_error_mgr manager;
  jmp_buf exit;
} Errors;

static void stop(j_common_ptr codec) { longjmp(((Errors *)codec->err)->exit, 1); }

/// libjpeg fills in missing data with grey and only warns, which would put a wrong picture on the screen.
static void stop_if_data_is_lost(j_common_ptr codec, int level) {
  int code = codec->err->msg_code;
  bool isLost = code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC;
  if (level < 0 && isLost) stop(codec);
}

static void limit_scans(j_common_ptr codec) {
  if (((j_decompress_ptr)codec)->input_scan_number > maxScans) ERREXIT(codec, JERR_BAD_SCAN_SCRIPT);
}

static struct jpeg_error_mgr *catch_errors(Errors *errors) {
  jpeg_std_error(&errors->manager);
  errors->manager.error_exit = stop;
  errors->manager.emit_message = stop_if_data_is_lost;
  return &errors->manager;
}

/// Looks from the back, where the end marker is unless a camera has added something after it.
static bool has_end_marker(const uint8_t *bytes, size_t size) {
  for (; size >= 2; size--) {
    if (bytes[size - 2] == 0xff && bytes[size - 1] == JPEG_EOI) return true;
  }
  return false;
}

static bool read_header(j_decompress_ptr codec, GalleyPicture *picture) {
  jpeg_save_markers(codec, JPEG_APP0 + 1, 0xffff);
  jpeg_save_markers(codec, JPEG_APP0 + 2, 0xffff);
  jpeg_read_header(codec, TRUE);
  picture->width = (int)codec->image_width;
  picture->height = (int)codec->image_height;
  picture->isUnusual = codec->num_components == 4 || codec->arith_code;
  picture->isGrey = codec->num_components == 1;
  picture->orientation = 1;
  for (jpeg_saved_marker_ptr marker = codec->marker_list; marker; marker = marker->next) {
    if (marker->marker == JPEG_APP0 + 1) galley_read_exif(picture, marker->data, marker->data_length);
  }
  unsigned profileSize = 0;
  galley_picture_free(picture);
  if (jpeg_read_icc_profile(codec, &picture->profile, &profileSize)) picture->profileSize = profileSize;
  return has_end_marker(codec->src->next_input_byte, codec->src->bytes_in_buffer) || galley_fail(picture, CUT_SHORT);
}

static bool read_pixels(j_decompress_ptr codec, GalleyPicture *picture, uint32_t *pixels, size_t count, int reduction) {
  bool isCMYK = codec->num_components == 4;
  codec->out_color_space = isCMYK ? JCS_CMYK : JCS_EXT_BGRA;
  codec->scale_denom = (unsigned)reduction;
  jpeg_calc_output_dimensions(codec);
  if ((size_t)codec->output_width * codec->output_height != count) return galley_fail(picture, CHANGED);
  jpeg_start_decompress(codec);
  while (codec->output_scanline < codec->output_height) {
    JSAMPROW row = (JSAMPROW)(pixels + (size_t)codec->output_scanline * codec->output_width);
    jpeg_read_scanlines(codec, &row, 1);
  }
  if (!isCMYK) return true;
  // Adobe's files store 255 for no ink, and others 0.
  for (size_t i = 0; !codec->saw_Adobe_marker && i < count; i++) pixels[i] = ~pixels[i];
  galley_convert_inks(picture, pixels, count);
  return true;
}

bool galley_read_jpeg(const uint8_t *bytes, size_t size, GalleyPicture *picture, uint32_t *pixels, size_t count,
                      int reduction) {
  Errors errors;
  struct jpeg_progress_mgr progress = {.progress_monitor = limit_scans};
  struct jpeg_decompress_struct codec = {.err = catch_errors(&errors)};
  volatile bool isRead = false;
  if (setjmp(errors.exit) == 0) {
    jpeg_create_decompress(&codec);
    codec.progress = &progress;
    jpeg_mem_src(&codec, bytes, size);
    isRead = read_header(&codec, picture) && (!pixels || read_pixels(&codec, picture, pixels, count, reduction));
  } else if (errors.manager.msg_code == JWRN_JPEG_EOF) {
    galley_fail(picture, CUT_SHORT);
  } else {
    _Static_assert(sizeof picture->error >= JMSG_LENGTH_MAX, "libjpeg's messages must fit");
    errors.manager.format_message((j_common_ptr)&codec, picture->error);
  }
  jpeg_destroy_decompress(&codec);
  return isRead;
}

GalleyBytes galley_write_jpeg(const uint32_t *pixels, int width, int height, int quality) {
  Errors errors;
  struct jpeg_compress_struct codec = {.err = catch_errors(&errors)};
  unsigned char *bytes = NULL;
  unsigned long size = 0;
  if (setjmp(errors.exit)) {
    jpeg_destroy_compress(&codec);
    return (GalleyBytes){NULL, 0};
  }
  jpeg_create_compress(&codec);
  jpeg_mem_dest(&codec, &bytes, &size);
  codec.image_width = (JDIMENSION)width;
  codec.image_height = (JDIMENSION)height;
  codec.input_components = 4;
  codec.in_color_space = JCS_EXT_BGRA;
  jpeg_set_defaults(&codec);
  jpeg_set_quality(&codec, quality, TRUE);
  // Colour at full resolution keeps coloured edges where the PNG has them.
  codec.comp_info[0].h_samp_factor = codec.comp_info[0].v_samp_factor = 1;
  jpeg_start_compress(&codec, TRUE);
  for (int y = 0; y < height; y++) {
    JSAMPROW row = (JSAMPROW)(pixels + (size_t)y * width);
    jpeg_write_scanlines(&codec, &row, 1);
  }
  jpeg_finish_compress(&codec);
  jpeg_destroy_compress(&codec);
  return (GalleyBytes){bytes, size};
}
