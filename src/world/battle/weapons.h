// A vessel's guns, turrets and missile racks: what they can draw on, where they aim, and firing.
// A gun with an arc is a turret. It stands on both faces of the hull, and whichever face sees the
// target fires.
#pragma once

#include "world/battle/battle.h"

typedef enum WeaponClass { WEAPON_GUN, WEAPON_TURRET, WEAPON_MISSILE, WEAPON_CLASSES } WeaponClass;

// Why a weapon does not fire. The later is the nearer to working.
typedef enum WeaponFault {
    WEAPON_ABSENT,
    WEAPON_NO_MAGAZINE, // on its network
    WEAPON_EMPTY,
    WEAPON_NO_CHARGE,
    WEAPON_BLOCKED, // by its own ship
    WEAPON_SOUND,
} WeaponFault;

// All of a vessel's weapons of one class.
typedef struct Battery {
    int count, sound;
    int stopped;       // sound turrets that have turned as far as they can
    WeaponFault fault; // of the best of them
    double shots;      // that their magazines have left
    double wait;       // seconds until the first has reloaded
    double range, speed;
} Battery;

Battery weapons_battery(const Vessel *vessel, WeaponClass class);
// Whether any weapon of it can fire.
bool weapons_armed(const Vessel *vessel);
// A few words for a gauge. NULL for WEAPON_SOUND.
const char *weapon_fault_name(WeaponFault fault);

// What its turrets and missiles go for: its target, if that is a raider's or a wreck within sight
// and no enemy is; otherwise battle_enemy's.
Vessel *weapons_target(const World *world, const Vessel *vessel);
// Where to point its fixed guns to hit the middle of another vessel: from its own centre, in
// metres on the stars' axes.
Vec3 weapons_lead(const World *world, const Vessel *vessel, const Vessel *target);

// Turns and reloads them for one step, and fires those that should. `target` may be NULL.
void weapons_step(World *world, Vessel *vessel, const Vessel *target, Triggers triggers);
