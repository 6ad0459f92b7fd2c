// Zip files, through the host's own library. Names come back as stored: rom/package.h tidies them
// and applies the limits.
#pragma once

#include "base/bytes.h"
#include "base/memory.h"

typedef struct Archive Archive;

typedef struct ArchiveEntry {
    const char *name; // lives as long as the archive
    uint64_t size;    // unpacked, as the zip claims
} ArchiveEntry;

Archive *archive_open(const char *path, Error *error);
void archive_close(Archive *archive);
int archive_count(const Archive *archive);
ArchiveEntry archive_entry(const Archive *archive, int index);
// Never unpacks more than the claimed size. A NUL follows the contents.
bool archive_read(Archive *archive, int index, Arena *arena, Span *contents, Error *error);

typedef struct ArchiveFile {
    const char *name;
    Span contents;
} ArchiveFile;

// False for a kind of file that is already compressed, which is stored as it is.
bool archive_is_worth_deflating(const char *name);
// Appends a zip whose bytes depend only on the files and their order.
bool archive_write(Buffer *out, const ArchiveFile *files, int count, Error *error);
