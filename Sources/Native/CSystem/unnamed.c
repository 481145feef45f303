#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "CFiles.h"

int galley_open_unnamed(const char *folder) {
#ifdef __O_TMPFILE
  if (access("/proc/self/fd", X_OK) == 0) return open(folder, __O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
#endif
  (void)folder;
  return -1;
}

bool galley_name_file(int descriptor, const char *path) {
  char link[32];
  snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
  return linkat(AT_FDCWD, link, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}
