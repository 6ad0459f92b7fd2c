// The player's ships on disk: one blueprint file each, in ships/ROM_ID of the user's folder.
#pragma once

#include "ship/catalogue.h"

enum { SHIP_LONGEST_NAME = 40 };

typedef struct StoredShip {
    const char *path, *name;
    int part_count;
    const char *trouble; // why it cannot be opened, or NULL
} StoredShip;

// All-zero is an empty list. It owns its text.
typedef struct StoredShips {
    StoredShip *ships; // stb_ds array, by file name
    Arena arena;
} StoredShips;

const char *store_folder(Arena *arena, const Rom *rom);
// Any name gives a plain file in that folder, and no two names give the same one.
const char *store_path(Arena *arena, const Rom *rom, const char *name);
// "Ship 3": the first such name that no file has. A number that ends `name` is replaced.
const char *store_free_name(Arena *arena, const Rom *rom, const char *name);
// The blueprint lives in `arena`.
bool store_read(Arena *arena, const ShipCatalogue *catalogue, const char *path,
                Blueprint *blueprint, Error *error);

void store_list(StoredShips *list, const Rom *rom, const ShipCatalogue *catalogue);
void store_list_free(StoredShips *list);
