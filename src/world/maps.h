// A ROM's maps, of every kind. They live in the ROM's arena.
#pragma once

#include "rom/link.h"
#include "rom/rom.h"

enum { MAPS_MOST = 2000 };

typedef struct MapKind MapKind;

typedef struct MapEntry {
    const char *name; // its file's, without the folder or the extension
    const char *file;
    const MapKind *kind;
    const Value *value; // what a JSON file holds; NULL for a drawing
    void *checked;      // whatever its kind keeps of it
} MapEntry;

typedef LIST(MapEntry) MapList;

// NULL unless a file's place and name make it a map.
const char *maps_name_of(Arena *arena, const char *file);
// Finds them, and tells their kinds apart. One that is of no kind is a problem of the ROM's.
MapList maps_find(Rom *rom);
// By name, with or without the extension, in any letter case. NULL gives the first map.
const MapEntry *maps_require(Rom *rom, const MapList *maps, const char *name, Error *error);
// The ROM's first map if that is of this kind, else any that is, else NULL.
const MapEntry *maps_first_of_kind(Rom *rom, const MapList *maps, const MapKind *kind);
// Adds an error, in `file`, to the ROM's problems if it leads to no map.
void maps_check_link(Rom *rom, const MapList *maps, const MapLink *link, const char *file);
bool maps_have_kind(const MapList *maps, const MapKind *kind);

// Ends with NULL.
extern const MapKind *const MAP_KINDS[];
// NULL if there is none.
const MapKind *map_kind_named(const char *name);
