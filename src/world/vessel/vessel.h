// A craft, or a piece of wreckage: one rigid body, however many parts it has. Near the ground it
// lives in its body's GROUND frame, and above air and hills it rides rails in the ORBIT frame.
#pragma once

#include "physics/rigid.h"
#include "space/path.h"
#include "world/events.h"
#include "world/vessel/helm.h"
#include "world/vessel/module.h"

typedef struct World World;

// A part of a vessel. A RigidBox's tag is one of these, through part_tag.
typedef struct PartRef {
    int module, part;
} PartRef;

// Two docking ports that are latched.
typedef struct Link {
    PartRef ends[2];
} Link;

// What one part does in water.
typedef struct Float {
    Vec3 at;
    double half_height;
    double mass; // dry; the water that it displaces is in proportion
    bool hermetic;
} Float;

typedef struct Vessel {
    // Saved.
    int id;           // from 1, and never used again
    Module **modules; // stb_ds array. The first is flown from, and its grid is the shape's frame.
    Link *links;      // stb_ds array
    Frame frame;
    RigidBody body; // its pose, motion and sleep
    Helm helm;
    bool clamped, burning;
    double heat;    // 0 to 1: how much it glows
    double wetness; // the share of it that is under water
    double lockout; // seconds until its ports work again

    // Derived.
    RigidShape shape;
    Vec3 low, high;              // the shape's bounds, leaving out feet
    Float *floats;               // stb_ds array
    double jolt;                 // the acceleration felt in the last step, in m/s^2
    double effort;               // the share of the bridge's torque that was used in it
    bool airborne;               // it began it touching nothing
    bool broken, weight_changed; // it has yet to be assembled, or weighed, again
} Vessel;

typedef enum Situation {
    SITUATION_CLAMPED,
    SITUATION_LANDED,
    SITUATION_AFLOAT,
    SITUATION_FLYING, // in air
    SITUATION_SUBORBITAL,
    SITUATION_ORBITING,
    SITUATION_ESCAPING,
} Situation;

const char *vessel_name(const Vessel *vessel);
// Whether it has a bridge, and so can be flown. Otherwise it is debris.
bool vessel_is_craft(const Vessel *vessel);
// A craft of the player's, and no raider.
bool vessel_is_own(const Vessel *vessel);
bool vessel_has(const Vessel *vessel, PartKind kind);
Situation vessel_situation(const World *world, const Vessel *vessel);

// Of its centre of mass, in any frame.
Motion vessel_motion(const World *world, const Vessel *vessel, Frame frame);
double vessel_distance(const World *world, const Vessel *vessel, const Vessel *other);
Coast vessel_coast(const World *world, const Vessel *vessel);
// Of its shape's origin, in any frame. Compose it with a module's pose to draw that.
Pose vessel_pose(const World *world, const Vessel *vessel, Frame frame);

// The rest is for this floor.

// Takes over the modules, which are an stb_ds array. Shape it, weigh it and place it next.
Vessel *vessel_create(int id, Module **modules);
// A whole, full and weighed craft, with the next id. Place it and add it to the world next.
Vessel *vessel_build(World *world, const Blueprint *blueprint, Error *error);
void vessel_destroy(Vessel *vessel);
// After parts or gear have changed.
void vessel_reshape(Vessel *vessel);
// Works out its mass, inertia and centre. Weighing again also moves the body's pose to the new
// centre, so that the shape stays where it is.
void vessel_weigh(Vessel *vessel);
void vessel_reweigh(Vessel *vessel);
// Puts its shape's origin at a pose in its frame.
void vessel_place(Vessel *vessel, Pose pose);
void vessel_change_frame(const World *world, Vessel *vessel, Frame frame);

// Adds an event at a point of its shape, or at its centre.
void vessel_report(World *world, const Vessel *vessel, WorldEventKind kind, Vec3 point, double size,
                   const char *text);
void vessel_announce(World *world, const Vessel *vessel, WorldEventKind kind);

static inline int part_tag(PartRef ref) {
    return ref.module * BLUEPRINT_MAX_PARTS + ref.part;
}

static inline PartRef part_of_tag(int tag) {
    return (PartRef){tag / BLUEPRINT_MAX_PARTS, tag % BLUEPRINT_MAX_PARTS};
}
