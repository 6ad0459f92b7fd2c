// config/flight.json: the figures of flight that belong to no one part. Metres and seconds.
#pragma once

#include "rom/schema.h"

typedef struct AirRules {
    double hull_drag, fin_lift;
    double glow_speed, burn_speed, burn_rate;
    double parachute_height;
} AirRules;

typedef struct WaterRules {
    double buoyancy, hermetic_buoyancy;
    double drag, splash;
} WaterRules;

typedef struct CrashRules {
    double wear_starts, shatter_speed, shatter_odds;
    Range blast_radius;
    double blast_speed;
    double scorch_rate;
} CrashRules;

typedef struct DockingRules {
    double latch_distance, latch_alignment, latch_speed;
    double pull_distance, pull_acceleration, approach_speed;
    double lockout, fuel_rate, charge_rate;
} DockingRules;

typedef struct HandlingRules {
    double turn_rate, throttle_seconds, unpowered_torque;
    double warp_height, exit_speed, jetpack_push;
} HandlingRules;

typedef struct FlightRules {
    AirRules air;
    WaterRules water;
    CrashRules crash;
    DockingRules docking;
    HandlingRules handling;
} FlightRules;

extern const Schema FLIGHT_RULES_SCHEMA;
