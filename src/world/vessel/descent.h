// A forecast of a coast through the air and among the hills, where a conic is no longer the truth.
// It takes the craft to keep its attitude, and its armed parachutes to open. Metres and seconds.
#pragma once

#include "world/vessel/vessel.h"

enum { DESCENT_MOST_POINTS = 400 };

typedef struct DescentPoint {
    double time;
    Vec3 place;   // in the body's ground frame
    double speed; // over the ground
} DescentPoint;

typedef enum DescentEnd {
    DESCENT_NONE,   // the coast stays above all air and hills, so there are no points
    DESCENT_LANDS,  // at the last point
    DESCENT_LEAVES, // it rises clear of them again, as `exit`
    DESCENT_LASTS,  // longer than there is room to follow it
} DescentEnd;

typedef struct Descent {
    DescentEnd end;
    Coast exit;
    int count;
    DescentPoint points[DESCENT_MOST_POINTS];
} Descent;

// Follows a coast from where it comes down to the air or the hills, if that is before `until`. One
// that starts among them and will not climb out is followed from its start.
void descent_forecast(Descent *descent, const World *world, const Vessel *vessel, Coast start,
                      double until);
