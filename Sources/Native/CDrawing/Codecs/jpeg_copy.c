// Copies a JPEG's coefficients to a new file. That loses nothing of the picture, and leaves all else behind.
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>

#include "internal.h"

typedef struct {
  struct jpeg_error_mgr manager;
  jmp_buf exit;
} Errors;

static void stop(j_common_ptr codec) { longjmp(((Errors *)codec->err)->exit, 1); }

static void ignore(j_common_ptr codec, int level) {
  (void)codec;
  (void)level;
}

static void copy(j_decompress_ptr source, j_compress_ptr target) {
  jpeg_read_header(source, TRUE);
  jvirt_barray_ptr *coefficients = jpeg_read_coefficients(source);
  jpeg_copy_critical_parameters(source, target);
  // The resolution is metadata too, and some viewers would stretch the picture by it.
  target->density_unit = 0;
  target->X_density = 1;
  target->Y_density = 1;
  target->optimize_coding = TRUE;
  jpeg_write_coefficients(target, coefficients);
  jpeg_finish_compress(target);
}

GalleyBytes galley_copy_jpeg_pixels(const uint8_t *bytes, size_t size) {
  Errors errors;
  jpeg_std_error(&errors.manager);
  errors.manager.error_exit = stop;
  errors.manager.emit_message = ignore;
  struct jpeg_decompress_struct source = {.err = &errors.manager};
  struct jpeg_compress_struct target = {.err = &errors.manager};
  unsigned char *output = NULL;
  unsigned long outputSize = 0;
  volatile bool isCopied = false;
  if (setjmp(errors.exit) == 0) {
    jpeg_create_decompress(&source);
    jpeg_create_compress(&target);
    jpeg_mem_src(&source, bytes, size);
    jpeg_mem_dest(&target, &output, &outputSize);
    copy(&source, &target);
    isCopied = true;
  } else if (target.dest) {
    // Only this tells where the buffer has grown to.
    target.dest->term_destination(&target);
    free(output);
  }
  jpeg_destroy_compress(&target);
  jpeg_destroy_decompress(&source);
  return isCopied ? (GalleyBytes){output, outputSize} : (GalleyBytes){NULL, 0};
}
