#ifndef GALLEY_WEB_FILES_H
#define GALLEY_WEB_FILES_H

/// The text of a file under Web/, such as "Review/page.html"; NULL for a name that is not embedded.
const char *_Nullable galley_web_file(const char *_Nonnull name);

#endif
