// What a ship weighs and how far it can go. Metres, kilograms and seconds, in the ship's frame.
#pragma once

#include "ship/staging.h"

typedef struct ShipMass {
    double mass;
    Vec3 centre;
    Vec3 inertia[3]; // the tensor's rows, about the centre
} ShipMass;

// The stretch of a flight between two stages.
typedef struct Burn {
    ShipMass start;
    double end_mass;
    int engines;        // that burn and have fuel at the start
    Vec3 thrust;        // their sum, in newtons
    Vec3 thrust_centre; // where it acts
    double delta_v, seconds;
    double tip_angle; // radians of slope that it stands on at the start, with its gear down
} Burn;

typedef struct ShipStats {
    double dry_mass, fuel, cost;
    double delta_v; // of all burns
    Staging staging;
    // By the count of stages fired, so one more than there are stages. The first is the whole
    // ship, fuelled, on the pad.
    LIST(Burn) burns;
} ShipStats;

// The result lives in `arena`.
ShipStats ship_stats(Arena *arena, const Assembly *assembly);
// Likewise for a ship under way, with its own plan and what `fuel` and `rounds` are left, by part.
// The first burn is then the one after `fired` stages.
ShipStats ship_stats_in_flight(Arena *arena, const Assembly *assembly, Staging staging, int fired,
                               const double *fuel, const double *rounds);
// Of the placed parts. `loads` adds kilograms of fuel or cargo by part, and may be NULL.
ShipMass ship_mass(const Assembly *assembly, const double *loads);
// Where a landing gear's back and front feet are when it is down.
void ship_feet(const Assembly *assembly, int gear, Vec3 feet[2]);

static inline double burn_thrust_to_weight(const Burn *burn, double gravity) {
    return burn->start.mass > 0 ? vec3_length(burn->thrust) / (burn->start.mass * gravity) : 0;
}
