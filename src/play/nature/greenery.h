// The plants and rocks that show one world from one viewpoint. Workers make the tiles, and a whole
// set is swapped in at once. Nothing in the simulation depends on it. Use it from the main thread.
#pragma once

#include "render/scene.h"
#include "world/world.h"

typedef struct Greenery Greenery;

// The world must outlive it.
Greenery *greenery_create(const World *world, int body);
void greenery_destroy(Greenery *greenery);
int greenery_body(const Greenery *greenery);

// Call once a frame. All that has been cut or dug shows when it returns; it never waits for
// streaming. `eye` is in the body's ground frame.
void greenery_update(Greenery *greenery, Vec3 eye, Quality quality);
// Updates, and waits until what is shown is right for this eye.
void greenery_settle(Greenery *greenery, Vec3 eye, Quality quality);

// It lasts until the next update.
SceneScatter greenery_scatter(const Greenery *greenery);
// A line for the log, in `arena`: how far each source reaches, and what that costs. NULL unless the
// first choice at a quality has been made since the last call.
const char *greenery_report(Greenery *greenery, Arena *arena);
