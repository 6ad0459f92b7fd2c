// What a pilot's instruments read, worked out on demand. Directions are unit vectors on the stars'
// axes, which are those of every ORBIT frame. Metres and seconds.
#pragma once

#include "world/vessel/vessel.h"

typedef struct Instruments {
    Situation situation;
    Coast coast;
    Conic conic;
    Quat attitude;
    Vec3 up, north;
    bool near_ground; // so `speed`, and SAS's prograde, are over the ground
    double speed, climb;
    double altitude; // of its centre, as body_altitude
    double height;   // of its lowest point, above the ground or the sea under it
    double gravity, air_density;

    double fuel, fuel_capacity, charge, charge_capacity;
    double thrust; // newtons at full throttle, of the engines that can burn now
    double health; // 0 to 1
} Instruments;

Instruments instruments_read(const World *world, const Vessel *vessel);
// Only its `height`, whatever its situation.
double instruments_height(const World *world, const Vessel *vessel);
// Over the ground when it is near, and else in orbit.
Vec3 instruments_velocity(const World *world, const Vessel *vessel);

// Of the natural ground or the sea, under a place in a body's ground frame.
double surface_radius(const World *world, int index, Vec3 place);

// What each stage has left, as in ShipStats, from the burn that is under way. It costs about as
// much as assembling the ship, so do not ask every frame. The list lives in `arena`.
ShipStats instruments_stages(Arena *arena, const Vessel *vessel);

typedef struct Landing {
    bool ahead;     // it is coming down, on this leg of its path
    Vec3 point;     // in the ground frame; see descent.h
    double seconds; // until then
    double speed;   // over the ground there
    // Until a burn at full throttle must start, to stop just above the ground. Negative when that
    // is past, and minus infinity if the engines cannot stop it.
    double brake_in;
} Landing;

Landing instruments_landing(const World *world, const Vessel *vessel, const Instruments *now);

// A closed orbit is followed this many times round, looking for encounters.
#define PLAN_ORBITS 1.0

typedef struct Plan {
    Path before; // as it coasts now
    bool burns;  // there is a node; otherwise the rest is empty
    Coast node;  // just before the burn
    Path after;
    double burn_speed, burn_seconds; // what is left; infinite seconds if nothing can burn
    double starts_in;                // so that half of the burn is before the node
    bool missed;                     // its time has gone by, and it is not being flown
} Plan;

// `node` need not be the vessel's own, so that a map can try one out.
Plan instruments_plan(const World *world, const Vessel *vessel, Node node);
// Of a path to a target. The distance is infinite if there is none.
Approach instruments_approach(const World *world, const Path *path, Target target);

typedef struct Docking {
    bool locked;     // the target is a craft in the same sphere of influence
    Motion relative; // the target's centre, from ours
    bool has_ports;  // both have a free one; then the rest is set
    PartRef own;
    Pose own_port, target_port; // facing +Y, from our centre
    double distance, closing;   // between the ports
    double alignment;           // 1 when they face each other
} Docking;

Docking instruments_docking(const World *world, const Vessel *vessel);
