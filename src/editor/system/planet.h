// The System section's live planet. After each edit another is made out of sight, and takes its
// place once it has ground to show.
#pragma once

#include "editor/viewport/orrery.h"
#include "play/stage/scout.h"

// What it should show. The text must last as long as the project.
typedef struct PlanetAsk {
    const char *map;
    const char *archetype;     // that home is made to have; may be NULL
    const char *form;          // of plant or rock, that home is made to have; may be NULL
    const char *animal, *ruin; // likewise
} PlanetAsk;

typedef struct Planet {
    Orrery *orrery;
    Stance stance; // what is looked at from the ground; its score is the height of that
    bool on_ground, lacks_form;
} Planet;

// All-zero shows nothing yet.
typedef struct PlanetView {
    Viewport viewport;
    PlanetAsk ask;
    Planet shown, next;
    uint64_t made_from;
    bool broken;
    int seed; // 0 for the map's own
    int from_ground;
    double yaw, pitch, zoom; // radians, and notches inward
} PlanetView;

// A column that takes the spare room.
void planet_view_describe(Editor *editor, PlanetView *view, PlanetAsk ask);
void planet_view_event(Editor *editor, PlanetView *view, const Event *event, bool for_ui);
void planet_view_step(PlanetView *view);
void planet_view_load(Editor *editor, PlanetView *view, bool waits);
int planet_view_seed(Editor *editor, const PlanetView *view);
void planet_view_free(PlanetView *view);
