// A block map that is being edited. Its truth is the map's value and the cells that have been
// painted over that; the grid is worked out from both, and again whenever the ROM's block types
// change. So painting never touches the map's long lists, and what was not painted is written back
// as it was. The project owns each sheet.
#pragma once

#include "editor/project/project.h"
#include "field/blocks.h"
#include "world/blocks/level.h"

// A block type by its names, which outlast its place in the ROM's list.
typedef struct Ink {
    const char *key; // NULL for air
    int id, type;
    bool is_floor;
} Ink;

// A cell that has been painted at some time.
typedef struct Dab {
    uint64_t key; // lattice_id
    Int3 cell;
    int ink;  // NONE while that has been undone
    int base; // the type that the file puts there
} Dab;

// One of the file's boxes, or one sign of its layers.
typedef struct Laid {
    IntBox cells;
    int type;
    int box; // NONE for a sign
} Laid;

typedef LIST(Laid) LaidList;

typedef struct Sheet {
    Project *project;
    const char *file;
    const Value *read;  // what the file held
    const Value *value; // that with every edit but the painting
    bool estatal;       // it names no kind
    BlockGrid grid;     // a block's type is one more than its index in the ROM's list
    IntBox touched;     // cells changed since somebody last emptied this
    bool has_spawn_block;
    Int3 spawn_block;

    uint64_t types_hash;
    LaidList laid;
    Ink *inks; // stb_ds array
    Dab *dabs; // stb_ds map
    Arena arena;
} Sheet;

// The sheet of a file that holds a block map, up to date with `content`. NULL if it cannot be read.
Sheet *sheet_of(Project *project, const char *file, const BlockContent *content);
bool sheet_is_open(Project *project, const char *file);

// NONE for air.
static inline int sheet_type_at(const Sheet *sheet, Int3 cell) {
    return blocks_get(&sheet->grid, cell).type - 1;
}

typedef struct Tile {
    Int3 cell;
    int type;
} Tile;

// Each is a change of the project's, unless it changes nothing. No cell may come twice with two
// types. False if some were past the limits of a map, and were left out.
bool sheet_paint(Sheet *sheet, const BlockContent *content, const Tile *tiles, int count);
// `value` must lay the same blocks as the sheet's, and live in the project's arena.
void sheet_set_value(Sheet *sheet, const Value *value);
// An stb_ds array of the blocks in one layer.
Tile *sheet_layer(const Sheet *sheet, int y);

// sheet_text.c: the halves of writing it, as OwnKind has them.
void *sheet_freeze(const void *state);
void sheet_write(void *state, Span original, Buffer *out);
