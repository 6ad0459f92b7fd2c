// Damage, and what follows from it: explosions, craters, and vessels coming apart. Blows are only
// noted as they land; wreck_settle then deals with them all, so a step never loses a vessel midway.
#pragma once

#include "world/vessel/vessel.h"

typedef struct WreckBlast {
    Frame frame;
    Vec3 point;
    double radius;
} WreckBlast;

// Takes a share of a part's hit points.
void wreck_wear(Vessel *vessel, PartRef ref, double share);
// A part hits something at a speed.
void wreck_knock(World *world, Vessel *vessel, PartRef ref, double speed);
// A shot enters a cell of a module, as in damage_cell. Returns what is left of it.
double wreck_pierce(Vessel *vessel, int module, Spot spot, Side through, double hit_points);
// Wears and pushes the vessels round an explosion, and digs its crater.
void wreck_blast(World *world, WreckBlast blast);
// Blows up what has burst, and splits or removes every vessel that has lost parts.
void wreck_settle(World *world);

// Assembles a vessel again, after damage, staging or undocking. What is no longer held becomes new
// vessels at the end of the world's list, moving as those parts were. If nothing at all is left,
// the vessel has no modules and must be removed.
void wreck_split(World *world, Vessel *vessel);
// The vessel that holds a part of a design, among those from `first_new` on in the list; or NULL.
Vessel *wreck_find_part(const World *world, int first_new, const Design *design, int part);
// Gives a piece about that velocity away from the vessel, with an equal push back. Both are in
// their frame.
void wreck_push_apart(Vessel *vessel, Vessel *piece, Vec3 velocity, Vec3 point);
