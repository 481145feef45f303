// The HTML, CSS and JavaScript of the pages that Galley writes, compiled in so that the command is one file.
// Clang lists each embedded file as a dependency, so editing one rebuilds this file.

#include "CWebFiles.h"

#include <stddef.h>
#include <string.h>

#pragma clang diagnostic ignored "-Wc23-extensions"

static const struct {
  const char *name;
  const unsigned char *text;
} files[] = {
  {"Review/page.html", (const unsigned char[]){
#embed "Web/Review/page.html"
  , 0}},
};

const char *galley_web_file(const char *name) {
  for (size_t index = 0; index < sizeof files / sizeof *files; index++) {
    if (strcmp(files[index].name, name) == 0) return (const char *)files[index].text;
  }
  return NULL;
}
