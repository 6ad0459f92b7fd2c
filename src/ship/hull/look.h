// How a part is shown, beyond its core's shapes: which cells are plated, its livery, and how its
// joints move. It lives in the arena that the part was read into.
//
// A model's origin is the middle of the part's core, in the central plane, with +Z toward the
// viewer. Only its front is written: each shape or joint in front of that plane is repeated behind.
#pragma once

#include "rom/model.h"

enum { LOOK_MAX_STRIPES = 32 };

typedef enum Plating {
    PLATING_ALL,
    PLATING_AROUND, // all but the core's cells, as round an engine's bell
    PLATING_CORE,   // none, but its neighbours are shaped to meet it: the core is its hull
    PLATING_NONE,
} Plating;

// A rectangle of paint, pressed through the plating from front to back.
typedef struct Stripe {
    Range x, y; // cells from the middle of the part's picture
    Color color;
    double shine, glow;
} Stripe;

// What moves a joint. Each runs from 0, at rest, to 1, unless it says otherwise.
typedef enum Drive {
    DRIVE_NONE,
    DRIVE_FOLD,   // gear, from down to stowed
    DRIVE_SQUASH, // gear, as its spring is pressed
    DRIVE_OPEN,   // a chute, a panel or a dish
    DRIVE_THRUST, // an engine's throttle
    DRIVE_SPIN,   // counts whole turns
    DRIVE_COUNT,
} Drive;

typedef enum Shown { SHOWN_ALWAYS, SHOWN_OUTSIDE, SHOWN_INSIDE } Shown;

typedef struct JointLook {
    const char *id; // the joint's
    Drive drive;
    Vec3 turn, slide;
    bool grows, aims;
    Shown shown;
} JointLook;

// A joint of the core, ready to draw.
typedef struct Limb {
    JointLook manner;
    Mesh front, back; // `back` is empty unless it is twinned
    bool twinned;     // it is in front of the central plane, so it has a twin behind
} Limb;

typedef struct Look {
    Plating plating;
    Color color;
    double shine;
    LIST(Stripe) stripes;
    LIST(JointLook) joints;

    // Worked out by look_build.
    const Limb *limbs; // one for each joint of the model
    bool hollow; // has a joint that is only seen from inside, so its rooms are drawn even if it is
                 // bare
} Look;

extern const Schema LOOK_SCHEMA;

// After model_build. Says whether it added no error. `path` names the look in messages.
bool look_build(const SchemaContext *context, Look *look, const Model *model, const char *path);
