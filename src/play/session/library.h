// What the menus offer: the bundled games, and the open game's saves. Each list owns its text and
// is read once, when its screen first needs it; freeing one makes it be read again.
#pragma once

#include "world/save.h"

typedef struct RomEntry {
    const char *path, *name, *description;
    bool has_parts;
    Rom *rom; // kept open for its emblem; NULL if it cannot be opened
} RomEntry;

typedef struct RomList {
    RomEntry *entries; // stb_ds array
    bool is_read;
    Arena arena;
} RomList;

typedef struct SlotEntry {
    int slot;
    SlotInfo info;
} SlotEntry;

typedef struct SlotList {
    SlotEntry *entries; // stb_ds array of the slots in use, the latest played first
    bool is_read;
    Arena arena;
} SlotList;

void rom_list_read(RomList *list);
void rom_list_free(RomList *list);
void slot_list_read(SlotList *list, const Rom *rom);
void slot_list_free(SlotList *list);
