// A ROM's maps, of every kind. They live in the ROM's arena.
#pragma once

#include "rom/rom.h"

typedef struct MapKind MapKind;

typedef struct MapEntry {
    const char *name; // its file's, without the folder or the extension
    const char *file;
    const MapKind *kind;
    const Value *value; // what a JSON file holds; NULL for a drawing
    void *checked;      // whatever its kind keeps of it
} MapEntry;

typedef LIST(MapEntry) MapList;

// Finds them, and tells their kinds apart. One that is of no kind is a problem of the ROM's.
MapList maps_find(Rom *rom);
// By name, with or without the extension, in any letter case. NULL gives the first map.
const MapEntry *maps_require(Rom *rom, const MapList *maps, const char *name, Error *error);
bool maps_have_kind(const MapList *maps, const MapKind *kind);
