// Fights between ships: who is whose enemy, and the shots in flight. The world owns the Battle.
// See weapons.h for what fires and raiders.h for who flies.
#pragma once

#include "world/aspect.h"
#include "world/battle/rules.h"
#include "world/world.h"

// More are not fired until some have landed.
enum { BATTLE_MOST_SHOTS = 20000 };

// It falls like anything else, in its body's ORBIT frame, however low it is.
typedef struct ShipShot {
    int body;
    Motion motion;
    double age, life; // seconds flown, and allowed
    double damage;    // hit points that it has yet to spend
    int penetration;  // cells that it may yet wear
    int owner;        // a vessel's id; it passes through that one
    bool hostile;     // a raider fired it

    // A missile's; 0 for a bullet.
    double blast, speed, agility;
    int target;
    Vec3 aim; // in that vessel's shape
} ShipShot;

typedef struct Battle {
    ShipShot *shots; // stb_ds array
    double time;     // on the system's clock, that they have been moved to
} Battle;

extern const Aspect BATTLE_ASPECT;

static inline bool shot_is_missile(const ShipShot *shot) {
    return shot->speed > 0;
}

// An index in the blocks' table of factions.
int module_faction(const World *world, const Module *module);
int vessel_faction(const World *world, const Vessel *vessel);
// Whether `other` is still in the fight, and `vessel`'s faction is hostile to it.
bool battle_is_enemy(const World *world, const Vessel *vessel, const Vessel *other);
// Likewise for the player's faction.
bool battle_is_hostile(const World *world, const Vessel *other);
// As battle_is_enemy, and it is in sight. Air and hills hide a craft from those above them, and the
// reverse.
bool battle_sees_enemy(const World *world, const Vessel *vessel, const Vessel *other);
// Its target if that is an enemy in sight, or else the nearest that is, or NULL.
Vessel *battle_enemy(const World *world, const Vessel *vessel);
// Whether anything in sight means it harm.
bool battle_threatens(const World *world, const Vessel *vessel);
// The next of others' ships round the same body, enemies in sight first; NULL if there is none.
Vessel *battle_next_target(const World *world, const Vessel *vessel);
// From 1, as it was built, to 0. Parts that it has lost count, but not stages that it has dropped.
double battle_health(const Vessel *vessel);
