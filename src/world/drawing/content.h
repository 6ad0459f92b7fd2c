// What drawn maps are made of: the rules, the doodads and the maps as they were saved. Lengths are
// a drawing's units, with y down. Each file's content has an arena of its own, so that it can be
// replaced in play. See docs/reference/drawings.md.
#pragma once

#include "field/outlines.h"
#include "physics/rigid.h"
#include "world/drawing/art.h"
#include "world/realm.h"

// Attributes assume that this many of a drawing's seconds pass in a second of play.
enum { DRAWING_SECONDS = 2 };

// config/drawings.json
typedef struct DrawingRules {
    int lives, escape_score;
    bool ship_waits;
    double overworld_turn, overworld_thrust, overworld_drag;
    double view_height, glow;
    Color backdrop;
    bool stars;
    const char *won, *lost;
} DrawingRules;

typedef enum DoodadClass {
    DOODAD_SHIP,
    DOODAD_ROCK,
    DOODAD_BUILDING,
    DOODAD_BULLET,
    DOODAD_FUEL,
    DOODAD_REPAIR_PACK,
    DOODAD_POWER_UP,
    DOODAD_TURRET,
    DOODAD_REACTOR,
    DOODAD_CLASS_COUNT,
} DoodadClass;

extern const char *const DOODAD_CLASS_NAMES[];

typedef enum Behavior { BEHAVIOR_STATIC, BEHAVIOR_DYNAMIC, BEHAVIOR_KINEMATIC } Behavior;

// A doodad's attributes. The geo that places one may set any of them again.
typedef struct Traits {
    double density, friction, elasticity;
    Behavior behavior;
    double thrust, turn_speed, fuel_max, fuel_consumption, hull_max;
    double reload, shot_speed, damage, range;
    const char *bullet;
    double amount, countdown, spin, depth;
    int score;
} Traits;

typedef struct DrawingFile {
    const char *name; // in the ROM
    Arena *arena;
    const Svg *svg;
    uint64_t stamp; // see package_stamp
    uint64_t hash;  // of its bytes
} DrawingFile;

// Its art is in its file's units, and all else is measured from its `origin` there.
typedef struct Doodad {
    const char *name;
    DoodadClass kind;
    const SvgNode *node, *shown; // its group, and its visual or NULL
    Traits traits;
    Vec2 origin;
    Art visual, exhaust, barrel;
    bool smokes;
    Vec2 smoke;
    double radius; // round its visual
    RigidShape shape;
    const double *elasticities; // of its boxes
    double mass, inertia;
    Vec2 centre; // of mass
} Doodad;

typedef struct DrawingContent {
    DrawingRules rules;
    DrawingFile file; // Doodads.svg
    LIST(Doodad) doodads;
    const Doodad *hero;
    uint64_t last_looked; // all the stamps, when drawing_reload last read any
} DrawingContent;

typedef struct MapDoodad {
    const char *id;
    const Doodad *doodad;
    Vec2 at;
    double angle;
    Traits traits;
} MapDoodad;

// A child of the overworld's Cosmos, or a geo among another map's Zones.
typedef struct Zone {
    const char *id;
    Box2 box;
    bool round;
    bool portal, kill, dock;
    double gravity;
    int needs;
    const char *title;
} Zone;

typedef enum MapShape { MAP_FLAT, MAP_ROUND, MAP_OVERWORLD } MapShape;

// The attributes of the Physical layer.
typedef struct GroundTraits {
    double gravity, depth, voxel;
    bool diggable;
    double dig_radius;
} GroundTraits;

// Firm ground is exact, and loose ground can be dug.
typedef enum GroundPart { GROUND_FIRM, GROUND_LOOSE, GROUND_PARTS } GroundPart;

typedef struct DrawingMap {
    DrawingFile file;
    MapShape shape;
    bool fixed_camera;
    const char *title, *hint;
    Box2 bounds, falloff; // empty if they are not drawn
    Box2 spawn;
    bool round_spawn;
    GroundTraits ground;
    const Outlines *outlines[GROUND_PARTS]; // NULL where there is none
    LIST(SrgbColor) paints;                 // of their pieces
    uint64_t loose_hash;                    // of all that digging is laid over
    Art visual, holo;
    LIST(MapDoodad) placements;
    LIST(Zone) zones;
    int reactors;
} DrawingMap;

extern const Schema DRAWING_RULES_SCHEMA;

void drawing_content_read(WorldContent *content);

static inline bool doodad_is_pickup(const Doodad *doodad) {
    return doodad->kind >= DOODAD_FUEL && doodad->kind <= DOODAD_POWER_UP;
}

// NULL if there is none of that name.
const Doodad *drawing_doodad(const DrawingContent *content, const char *name);

// In units a second squared.
Vec2 drawing_gravity(const DrawingMap *map, Vec2 at);
// From the ground as it was drawn, as far as `reach`; negative inside.
double drawing_room_at(const DrawingMap *map, Vec2 at, double reach);
bool drawing_is_out_of_bounds(const DrawingMap *map, Vec2 at);
// How far along x a flat map repeats; 0 for any other.
double drawing_wrap(const DrawingMap *map);
// The angle that a doodad stands at, at a place.
double drawing_upright(const DrawingMap *map, Vec2 at);
// The map called SPACE, or else any with a Cosmos; NULL if there is none.
const MapEntry *drawing_overworld(const WorldContent *content);
