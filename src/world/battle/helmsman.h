// Flies a vessel to a station beside another, on that one's own orbit, where staying costs no
// fuel. Raiders fly by it, and so does the player's autopilot when it closes in on one.
#pragma once

#include "world/battle/battle.h"

typedef struct Station {
    const Vessel *by;    // NULL only keeps the vessel from falling
    double range, speed; // from its centre, but never touching it; and of getting there
    bool aims;           // between burns
} Station;

// Sets the helm for the coming step, and gives the hands on the stick.
FlightControls helmsman_fly(const World *world, Vessel *vessel, Station station);

// Of the lowest path that a helmsman will follow another to.
double helmsman_lowest_radius(const World *world, int body);
// Whether its whole orbit keeps above that, or dips under it by less than `slack` metres.
bool helmsman_can_follow(const World *world, const Vessel *vessel, double slack);
Vec3 helmsman_round_velocity(const World *world, Coast coast);
Motion helmsman_farther_along(const World *world, Coast coast, double metres);
// Between the balls round the two.
double helmsman_gap(const World *world, const Vessel *vessel, const Vessel *other);
// Whether it is near enough to its target to dock, and has what that takes.
bool helmsman_can_dock(const World *world, const Vessel *vessel);

// Whether its target is one to close in on: another's ship, that it cannot dock with from here.
bool helmsman_has_quarry(const World *world, const Vessel *vessel);
// Why it cannot close in on that now, in a sentence; or NULL.
const char *helmsman_hindrance(const World *world, const Vessel *vessel);
// One step of Helm.closing, which ends once the vessel lies beside its target or is hindered.
FlightControls helmsman_close_in(World *world, Vessel *vessel);
