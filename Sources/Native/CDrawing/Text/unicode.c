#include <pango/pango.h>
#include <string.h>

#include "CText.h"

void galley_find_line_breaks(const char *text, int length, bool *breaks, int count) {
  PangoLogAttr *attributes = g_new0(PangoLogAttr, (gsize)count + 1);
  // A fixed language, because the default one comes from the locale.
  pango_get_log_attrs(text, length, -1, pango_language_from_string("en"), attributes, count + 1);
  for (int i = 0; i < count; i++) breaks[i] = attributes[i].is_line_break;
  g_free(attributes);
}

bool galley_find_levels(const char *text, int length, uint8_t *levels, int count) {
  PangoDirection direction = PANGO_DIRECTION_WEAK_LTR;
  guint8 *found = pango_log2vis_get_embedding_levels(text, length, &direction);
  memcpy(levels, found, (size_t)count);
  g_free(found);
  return direction == PANGO_DIRECTION_RTL;
}

const char *galley_pango_version(void) { return pango_version_string(); }
