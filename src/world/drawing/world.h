// The running state of a drawn map: the ship, the doodads, the shots and the ground. Lengths are
// the drawing's units with y down, times are seconds of play, and angles turn clockwise on the
// page from nose up. Bodies are the solver's, and keep to the plane z = 0.
#pragma once

#include "physics/solver.h"
#include "world/drawing/content.h"

enum { GUN_LEVELS = 3, DRAWING_TOP_SCORE = 999999999, DRAWING_TOP_SPEED = 5000 };

typedef struct CraftControls {
    double turn; // -1 to 1; clockwise
    bool thrust, fire;
} CraftControls;

typedef struct Thing {
    const char *id; // of the geo that placed it; the ship's is ""
    const Doodad *doodad;
    const Traits *traits;
    RigidBody body; // its id is the thing's in happenings
    Pose before;    // the body's, a step ago
    double hull;
    double reload; // seconds until it may fire
    double aim;    // of its barrel, from its nose
    bool gone;
} Thing;

typedef struct DrawnShot {
    Vec3 position, velocity;
    double seconds; // left
    int shooter;    // an index among the things
} DrawnShot;

// What the player takes from map to map, besides the ship's hull.
typedef struct Belongings {
    double fuel;
    int score, ships_lost, gun;
} Belongings;

typedef struct DrawingWorld {
    Realm realm;
    const WorldContent *content;
    const DrawingMap *map;
    Solver *solver;
    Field field;
    Ground *grounds[GROUND_PARTS]; // NULL unless the map has depth
    RigidBody **bodies;            // stb_ds array; scratch

    // Saved.
    int seed;
    double ticks;
    Thing *things;    // stb_ds array; the ship is the first
    DrawnShot *shots; // stb_ds array
    Belongings kept;
    bool thrusting, turning;
    bool waiting;     // for the player's first touch
    double respawn;   // seconds until a new ship comes, while it is gone
    double shield;    // seconds for which it cannot be shot
    double stranded;  // with no fuel; at 1 the ship is given up
    double countdown; // seconds left to escape in, or 0
    bool in_portal;   // it arrived inside one, which does nothing until it has left
} DrawingWorld;

// One that stands alone, with no journey.
DrawingWorld *drawing_create(const WorldContent *content, const MapEntry *map, int seed);
void drawing_destroy(DrawingWorld *world);
void drawing_step(DrawingWorld *world, CraftControls controls);

// It may destroy the thing.
void drawing_hurt(DrawingWorld *world, Thing *thing, double damage);

// True once a map that has reactors has lost them all.
bool drawing_is_cleared(const DrawingWorld *world);
// The same for any map of its journey.
bool drawing_has_cleared(const DrawingWorld *world, const MapEntry *map);
int drawing_count_cleared(const DrawingWorld *world);
// How many maps must be cleared to win.
int drawing_count_goals(const DrawingWorld *world);
// The copy of a point that is nearest to `near`, on a map that wraps.
Vec2 drawing_nearest_copy(const DrawingMap *map, Vec2 point, Vec2 near);

// Reads again any drawings that have been saved since, and carries the journey over to them. True
// if it did, with any first warning as the error. If one is broken it changes nothing, and fills in
// the error once. Otherwise the error's code is ERROR_NONE.
bool drawing_reload(Journey *journey, Error *error);

static inline Thing *drawing_ship(const DrawingWorld *world) {
    return world->things;
}

// Where its doodad's origin is.
Vec2 thing_position(const Thing *thing);
double thing_angle(const Thing *thing);
// From its doodad's origin out to the map.
Affine thing_place(const Thing *thing, Pose body);
// Leaves it at rest.
void thing_move(Thing *thing, Vec2 position, double angle);
// What its shots look like; NULL for a dot.
const Doodad *thing_bullet(const DrawingWorld *world, const Thing *thing);
