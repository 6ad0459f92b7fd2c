// The ground that a maker has sculpted, which every new game on its map starts with: bricks of
// edits for each world. See docs/reference/sculpting.md.
#pragma once

#include "field/edits.h"
#include "space/rules.h"

typedef struct World World;

typedef struct Sculpted {
    uint64_t land; // landscape_mark of the ground that the bricks were made on
    Brick *bricks; // stb_ds array
} Sculpted;

// All-zero is untouched. It owns its arrays.
typedef struct Landscape {
    Sculpted bodies[SYSTEM_MAX_BODIES];
} Landscape;

// Differs if a world's natural ground does.
uint64_t landscape_mark(const Landform *land);
// Whether its bricks, if it has any, were made on this body's ground.
bool landscape_fits(const Landscape *landscape, const System *system, int body);

// `file` names the bytes in errors. A failure leaves it untouched.
bool landscape_read(Landscape *landscape, Span bytes, const char *file, Error *error);
void landscape_write(const Landscape *landscape, Buffer *out);
void landscape_free(Landscape *landscape);

// Reads a map's `ground` into its `sculpted`, and adds what is wrong to the ROM's problems.
void landscape_check(Rom *rom, SystemMap *map, const System *system);
// Lays such bytes over a new world, and stands the astronaut on the result.
void landscape_apply(World *world, Span bytes);
