// A folder or a zip, seen as one tidy list of files. A wrapping folder, backslashes, hidden files
// and archivers' clutter are dropped on opening. Looking a name up ignores ASCII letter case and an
// optional top folder called "data".
#pragma once

#include "base/bytes.h"
#include "base/memory.h"

enum {
    PACKAGE_MAX_FILES = 100000,
    PACKAGE_MAX_DEPTH = 32,
    PACKAGE_MAX_FILE_MB = 256,
    PACKAGE_MAX_TOTAL_MB = 2048,
};

typedef struct Package Package;

Package *package_open(const char *path, Error *error);
void package_close(Package *package);

// Files are sorted by name.
int package_count(const Package *package);
// As it would be packed, such as "data/maps/Cave.json".
const char *package_stored_name(const Package *package, int index);
// As it is looked up, such as "maps/Cave.json".
const char *package_name(const Package *package, int index);
// The package's path and the stored name together, for messages.
const char *package_path(const Package *package, Arena *arena, int index);
uint64_t package_size(const Package *package, int index);
// Differs after a file in a folder has been saved again.
uint64_t package_stamp(const Package *package, int index);

// The file's index, or -1.
int package_find(Package *package, const char *name);
// Like package_find, but a miss is an error that suggests the near match.
int package_require(Package *package, const char *name, Error *error);
// A NUL follows the contents.
bool package_read(Package *package, int index, Arena *arena, Span *contents, Error *error);
// Appends a zip of all the files. Its bytes depend only on their names and contents.
bool package_zip(Package *package, Buffer *out, Error *error);
