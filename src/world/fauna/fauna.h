// The animals round the astronaut. Dens follow from the seed and the place; a herd comes out of one
// as the astronaut draws near, and is forgotten when they have gone. So a save holds only the
// animals that are about, and those that have died. Places are in the ground frame of `body`.
#pragma once

#include "world/fauna/forms.h"
#include "world/senses/crowd.h"
#include "world/world.h"

enum { FAUNA_MAX_CREATURES = 24, PREY_ASTRONAUT = -1, CARCASS_TICKS = 1200, BITE_TICKS = 24 };

// Herds come out within this many metres, so they should be drawn no farther away.
#define FAUNA_REACH 64.0
// From the middle of the colony, the nearest that each diet comes.
#define GRAZERS_KEEP_OFF 58.0
#define HUNTERS_KEEP_OFF 130.0

// One world's species of a form. It is never saved.
typedef struct Breed {
    const CreatureForm *form;
    const char *name;
    double scale;
    Color coat, markings;
} Breed;

typedef LIST(Breed) Breeds;

typedef enum Doing {
    DOING_GRAZE, // or, for a hunter, sniff about
    DOING_WATCH, // `goal`
    DOING_ROAM,  // to `goal`
    DOING_FLEE,  // from `goal`
    DOING_STALK, // `prey`
    DOING_CHASE,
    DOING_BITE,
    DOING_BACK_OFF, // from `goal`, between bites
    DOING_FEED,
    DOING_DEAD,
} Doing;

typedef struct Creature {
    int id;
    const char *form;
    Vec3 den;  // where its herd came out
    int place; // in that herd
    double scale, hp;
    Walker walker;
    Vec3 facing; // unit, level with the ground
    Doing doing;
    Vec3 goal;
    int prey;      // a creature's id, PREY_ASTRONAUT or 0
    double stride; // metres walked
    double stoop;  // 0 to 1: how far its head is down
    Vec3 detour;   // the way round what has stopped it
    // Steps left: of what it is doing, of the detour, of flinching, and before it hunts again.
    int timer, detouring, flinching, sated;

    const Breed *breed;
    Vec3 previous; // where its feet were a step ago, to draw from
} Creature;

// One that is missing from its herd.
typedef struct Loss {
    int body;
    Vec3 den;
    int place;
    double returns; // on the system's clock
} Loss;

typedef struct Fauna {
    // Saved.
    int body, last_id;
    Creature *creatures; // stb_ds arrays
    Loss *losses;

    Breeds breeds[SYSTEM_MAX_BODIES];
    Crowd crowd;
    Pose level; // the crowd's frame, which is level at the astronaut
} Fauna;

// NULL if there is none.
Creature *fauna_find(const Fauna *fauna, int id);
// Adds one at full health, to the astronaut's world. NULL if there are too many; the pointer lasts
// until the next step or the next call.
Creature *fauna_add(World *world, const Breed *breed, Vec3 den, int place, Vec3 feet);
// By someone who stands at `from`; `attacker` is as a creature's `prey`.
void creature_hurt(World *world, Creature *creature, double damage, int attacker, Vec3 from);

static inline double creature_height(const Creature *creature) {
    return creature->breed->form->height * creature->scale;
}

static inline double creature_radius(const Creature *creature) {
    return creature->breed->form->radius * creature->scale;
}

extern const Aspect FAUNA_ASPECT;
