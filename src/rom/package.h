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

// A file that takes the place of the package's own, or is added to it. NULL data removes one.
typedef struct PackageChange {
    const char *name;
    Span contents;
} PackageChange;

Package *package_open(const char *path, Error *error);
// Lays changes over it, in memory only, and copies them. Indexes change, so do this first.
bool package_change(Package *package, const PackageChange *changes, int count, Error *error);
void package_close(Package *package);

// Files are sorted by name.
int package_count(const Package *package);
// As it is looked up, such as "maps/Cave.json".
const char *package_name(const Package *package, int index);
// The package's path and the stored name together, for messages.
const char *package_path(const Package *package, Arena *arena, int index);
uint64_t package_size(const Package *package, int index);
// Differs after a file in a folder has been saved again.
uint64_t package_stamp(const Package *package, int index);
// The same, as it was on opening; 0 in a zip.
uint64_t package_first_stamp(const Package *package, int index);
// Where a folder keeps the file of this name, or would keep it.
const char *package_disk_path(Package *package, Arena *arena, const char *name);

// The file's index, or -1.
int package_find(Package *package, const char *name);
// Like package_find, but a miss is an error that suggests the near match.
int package_require(Package *package, const char *name, Error *error);
// A NUL follows the contents.
bool package_read(Package *package, int index, Arena *arena, Span *contents, Error *error);
// Appends a zip of all the files. Its bytes depend only on their names and contents.
bool package_zip(Package *package, Buffer *out, Error *error);
// Writes all the files into a folder.
bool package_unpack(Package *package, const char *folder, Error *error);
