// Patched conics: a coasting craft feels one body at a time, and changes body at the edge of a
// sphere of influence. Those moments are solved for, not stepped to, and the map and the rails ask
// the same function, so they agree at any time warp.
#pragma once

#include "space/conic.h"
#include "space/frame.h"

enum { PATH_MAX_LEGS = 8 };

// A motion in a body's ORBIT frame, at one moment.
typedef struct Coast {
    int body;
    double time;
    Motion motion;
} Coast;

typedef enum LegEnd {
    LEG_OPEN,      // nothing happened in the time asked about
    LEG_ESCAPE,    // to the body's parent
    LEG_ENCOUNTER, // with a body that orbits it
    LEG_FLOOR,
} LegEnd;

// How low a path is followed.
typedef enum Floor {
    FLOOR_GROUND, // to the mean ground, or the sea
    FLOOR_RAILS,  // only while it is clear of all air and hills
} Floor;

typedef struct Leg {
    Coast start;
    Conic conic;
    LegEnd end;
    double end_time;
    int next_body;
} Leg;

typedef struct Path {
    Leg legs[PATH_MAX_LEGS];
    int count;
} Path;

double floor_radius(const Body *body, Floor floor);
// Of a place `radius` from the centre: above the sea, or the mean ground where there is none. Every
// height that the player is shown or asked for is one of these.
double body_altitude(const Body *body, double radius);

// Follows a coast up to its first event, or to the time `until`. If that is infinite, a closed
// orbit is followed for `orbits` turns.
Leg leg_find(const System *system, Coast start, double until, double orbits, Floor floor);
Coast leg_at(const Leg *leg, double time);

// Through every crossing, to the floor or to an orbit that meets nothing in `orbits` turns.
Path path_predict(const System *system, Coast start, double orbits, Floor floor);
// Coasts to the time `until`, or to the floor if that comes first.
Coast coast_until(const System *system, Coast start, double until, Floor floor);

typedef struct Approach {
    double time, distance, speed; // the distance is infinite if there is none
    int leg;
} Approach;

// Where a path comes nearest to a target that coasts on one conic, such as a craft or, through
// coast_of_body, a body.
Approach path_closest_approach(const System *system, const Path *path, Coast target);
Coast coast_of_body(const System *system, int body, double time);
