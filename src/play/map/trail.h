// A descent, drawn on the map. Places are round an origin, on the stars' axes.
#pragma once

#include "play/map/sketch.h"
#include "world/vessel/descent.h"

// Where it first stops climbing or falling.
typedef struct TrailTurn {
    double time; // 0 if it never does
    Vec3 place;
    bool is_top;
} TrailTurn;

typedef struct Trail {
    Vec3 end;
    TrailTurn turn;
} Trail;

Trail trail_draw(Sketch *sketch, const System *system, const Descent *descent, Vec3 origin,
                 Rgb color);
