// A game as a web site: its zip, beside the engine's files from folder_of_site.
#pragma once

#include "rom/rom.h"

typedef struct SiteSize {
    int files;
    size_t bytes;
} SiteSize;

// A `path` that ends in .html gets one page that holds everything, one that ends in .zip gets the
// site zipped, and any other is a folder. Only an earlier export is written over, and never `rom`.
bool site_write(const Rom *rom, Span zip, const char *path, SiteSize *size, Error *error);
