// A craft, or a piece of wreckage: one rigid body, however many parts it has. Near the ground it
// lives in its body's GROUND frame, and above air and hills it rides rails in the ORBIT frame.
#pragma once

#include "physics/rigid.h"
#include "space/path.h"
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

typedef struct Vessel {
    // Saved.
    int id;           // from 1, and never used again
    Module **modules; // stb_ds array. The first is flown from, and its grid is the shape's frame.
    Link *links;      // stb_ds array
    Frame frame;
    RigidBody body; // its pose, motion and sleep
    Helm helm;
    bool clamped;
    double heat;    // 0 to 1: how much it glows
    double lockout; // seconds until its ports work again

    // Derived.
    RigidShape shape;
    Vec3 low, high; // the shape's bounds
    double wetness; // the share of it that is under water
    double jolt;    // the acceleration felt in the last step, in m/s^2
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
Situation vessel_situation(const World *world, const Vessel *vessel);

// Of its centre of mass, in any frame.
Motion vessel_motion(const World *world, const Vessel *vessel, Frame frame);
Coast vessel_coast(const World *world, const Vessel *vessel);
// Of its shape's origin, in any frame. Compose it with a module's pose to draw that.
Pose vessel_pose(const World *world, const Vessel *vessel, Frame frame);

// The rest is for this floor.

// Takes over the modules, which are an stb_ds array. Set its frame and place it next.
Vessel *vessel_create(int id, Module **modules);
void vessel_destroy(Vessel *vessel);
// After parts or gear have changed, and after fuel has. The shape stays where it is.
void vessel_reshape(Vessel *vessel);
void vessel_reweigh(Vessel *vessel);
// Puts its shape's origin at a pose in its frame.
void vessel_place(Vessel *vessel, Pose pose);
void vessel_change_frame(const World *world, Vessel *vessel, Frame frame);

static inline int part_tag(PartRef ref) {
    return ref.module * BLUEPRINT_MAX_PARTS + ref.part;
}

static inline PartRef part_of_tag(int tag) {
    return (PartRef){tag / BLUEPRINT_MAX_PARTS, tag % BLUEPRINT_MAX_PARTS};
}
