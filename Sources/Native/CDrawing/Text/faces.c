// Cairo keeps at most ten of the faces that it opens itself, and closes one even while another thread draws with it.
// A face that is handed to it is never closed that way.
#include <cairo-ft.h>

#include "CText.h"

static const cairo_user_data_key_t libraryKey;

static void close_library(void *library) { FT_Done_FreeType(library); }

void *galley_make_cairo_face(const char *path, int index) {
  FT_Library library;
  FT_Face face;
  if (FT_Init_FreeType(&library)) return NULL;
  if (FT_New_Face(library, path, index, &face) == 0) {
    cairo_font_face_t *result = cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);
    if (cairo_font_face_set_user_data(result, &libraryKey, library, close_library) == CAIRO_STATUS_SUCCESS) return result;
    cairo_font_face_destroy(result);
  }
  close_library(library);
  return NULL;
}

int galley_freetype_version(void) {
  FT_Library library;
  FT_Int major = 0, minor = 0, patch = 0;
  if (FT_Init_FreeType(&library)) return 0;
  FT_Library_Version(library, &major, &minor, &patch);
  close_library(library);
  return major * 10000 + minor * 100 + patch;
}
