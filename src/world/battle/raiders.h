// Ships that are not the player's. A raider is an ordinary vessel whose modules name a RaiderKind;
// its pilot has the same helm, fuel and weapons as the player. See Module.raider and Module.state.
#pragma once

#include "world/battle/battle.h"

// Puts one in orbit, `ahead` metres along the path of `near` (or behind, if that is negative). If
// that path is no lasting orbit, it takes a round one over the same place instead. RAIDER_DERELICT
// makes a wreck with nobody at the helm.
Vessel *raider_spawn(World *world, const RaiderKind *kind, RaiderState state, Coast near,
                     double ahead, Error *error);
// A lasting round orbit over a place in a body's ORBIT frame, as near to it as may be.
Coast raider_orbit_over(const World *world, Coast near);

// For practice and for pictures: lifts the flown craft into a sunlit orbit, with a raider ahead.
bool raider_stage_duel(World *world, const RaiderKind *kind, Error *error);

// Whether it has a pilot who is still in the fight.
bool raider_is_flying(const Vessel *vessel);
// Takes it out of the fight. It will only lie by, and keep itself from falling.
void raider_give_up(World *world, Vessel *vessel);
// The enemy that a boarder lies still beside, within a jump of it; or NULL. One that has docked is
// no vessel any more, but a module of its victim.
Vessel *raider_alongside(const World *world, const Vessel *raider);

// For this floor. Sets a raider's helm for the coming step, and gives its hands on the stick.
FlightControls raider_fly(World *world, Vessel *vessel);
// After the step: fires, or gives up.
void raider_fight(World *world, Vessel *vessel);
