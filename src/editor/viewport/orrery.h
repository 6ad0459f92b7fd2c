// A star system of the project's, to look at. It has a ROM of its own, so it stays whole while the
// project changes, and its user may alter that content before it starts. It is never stepped.
#pragma once

#include "editor/viewport/viewport.h"

typedef struct Orrery {
    Rom *rom;
    const Content *content;
    const MapEntry *entry;
    SystemMap *map;
    World *world; // these two are NULL until it starts
    Stage *stage;
} Orrery;

bool orrery_is_map(Editor *editor, const char *file);
// The one that `chosen` names, or else the first, or NULL if there is none.
const char *orrery_map(Editor *editor, const Buffer *chosen);
// A list to choose it from, if there are several.
void orrery_pick_map(Editor *editor, Form *form, Buffer *chosen);

// NULL if the project has errors.
Orrery *orrery_read(Editor *editor, const char *map_file);
void orrery_start(Orrery *orrery, int seed, bool with_colony);
// It may be NULL.
void orrery_destroy(Orrery *orrery);
// Sets the clock so that the sun is well up over a point of the body that is being visited.
void orrery_light(Orrery *orrery, Vec3 point, Vec3 heading);
// Builds terrain for the camera. True once there is enough to show.
bool orrery_load(Editor *editor, Orrery *orrery, bool waits);
// It may be NULL.
void orrery_draw(Editor *editor, Orrery *orrery, Renderer *renderer);
// The way from a point on a world out to a camera that circles it. A yaw of 0 looks north.
Vec3 orrery_orbit(Vec3 point, double yaw, double pitch);

#define ORRERY_BROKEN "The ROM has errors, so this cannot be shown. The problems list has them."
