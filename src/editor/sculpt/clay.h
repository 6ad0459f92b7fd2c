// A file of sculpted ground while it is being edited. The project owns it, and a stroke costs its
// history only the bricks that it touched.
#pragma once

#include "editor/project/project.h"
#include "field/ground.h"
#include "world/landscape.h"

// An stb_ds map from lattice_id.
typedef struct BrickIndex {
    uint64_t key;
    int value;
} BrickIndex;

typedef struct Clay {
    Landscape landscape;
    BrickIndex *indexes[SYSTEM_MAX_BODIES]; // into each body's bricks
    Brick *unseen[SYSTEM_MAX_BODIES]; // stb_ds arrays: what undo and redo have put in, oldest first
    bool is_new;                      // it has just been read, so no world is like it
} Clay;

// NULL if the file is missing or damaged. It lasts until the project next changes.
Clay *clay_open(Project *project, const char *file, Error *error);
// Takes the bricks at these places from a ground, within the step that is open.
void clay_take(Project *project, const char *file, int body, const Landform *land, Ground *ground,
               const Int3 *places);
// Brings a world up to date after undo and redo.
void clay_show(Clay *clay, World *world);
// Writes the file afresh but for one body, within the step that is open. `clay` may be NULL.
void clay_write_without(Project *project, const char *file, const Clay *clay, int body);
