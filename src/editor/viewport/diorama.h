// A star system of the project's, to look at. It has a ROM of its own, so it stays whole while the
// project changes, and its user may alter that content before it starts. It is never stepped.
#pragma once

#include "editor/viewport/viewport.h"

typedef struct Diorama {
    Rom *rom;
    const Content *content;
    const MapEntry *entry;
    SystemMap *map;
    World *world; // these two are NULL until it starts
    Stage *stage;
} Diorama;

// Adds the files of the project's system maps to an stb_ds array.
void diorama_list_maps(Editor *editor, const char ***files);
// The one that `chosen` names, or else the first, or NULL if there is none.
const char *diorama_map(Editor *editor, const Buffer *chosen);
// A list to choose it from, if there are several.
void diorama_pick_map(Editor *editor, Form *form, Buffer *chosen);
// "default", of "maps/default.json".
const char *file_stem(Arena *arena, const char *file);

// NULL if the project has errors.
Diorama *diorama_read(Editor *editor, const char *map_file);
void diorama_start(Diorama *diorama, int seed, bool with_colony);
// It may be NULL.
void diorama_destroy(Diorama *diorama);
// Sets the clock so that the sun is well up over a point of the body that is being visited.
void diorama_light(Diorama *diorama, Vec3 point, Vec3 heading);
// Builds terrain for the camera. True once there is enough to show.
bool diorama_load(Editor *editor, Diorama *diorama, bool waits);
// It may be NULL.
void diorama_draw(Editor *editor, Diorama *diorama, Renderer *renderer);
// The way from a point on a world out to a camera that circles it. A yaw of 0 looks north.
Vec3 diorama_orbit(Vec3 point, double yaw, double pitch);

#define DIORAMA_BROKEN "The ROM has errors, so this cannot be shown. The problems list has them."
#define DIORAMA_NO_MAP "This ROM has no star system. One that is started from Solar has."
