#include "world/vessel/rules.h"

static const SchemaField AIR_FIELDS[] = {
    {FIELD(AirRules, hull_drag, NUMBER), WITHIN(0, 100), DEFAULT(0.5),
     .help = "Newtons for each square metre that faces the flow, at unit density and speed."},
    {FIELD(AirRules, fin_lift, NUMBER), WITHIN(0, 100), DEFAULT(6),
     .help = "Likewise for a fin, across the flow."},
    {FIELD(AirRules, glow_speed, NUMBER), WITHIN(0.1, 100), DEFAULT(1),
     .help = "Where the hull starts to glow, as a multiple of the speed of a low orbit."},
    {FIELD(AirRules, burn_speed, NUMBER), WITHIN(0.1, 100), DEFAULT(1.4),
     .help = "Where its leading part starts to burn, likewise."},
    {FIELD(AirRules, burn_rate, NUMBER), WITHIN(0, 100), DEFAULT(0.9),
     .help = "The share of that part's hit points lost in a second, at one such multiple more."},
    {FIELD(AirRules, parachute_height, NUMBER), WITHIN(10, 1e6), DEFAULT(150),
     .help = "An armed parachute opens this far above the ground; sooner in a fast fall."},
};
static const Schema AIR_SCHEMA = SCHEMA_OF(AirRules, AIR_FIELDS);

static const SchemaField WATER_FIELDS[] = {
    {FIELD(WaterRules, buoyancy, NUMBER), WITHIN(0, 100), DEFAULT(1.3),
     .help = "The water that a part displaces, as a multiple of its dry mass."},
    {FIELD(WaterRules, hermetic_buoyancy, NUMBER), WITHIN(0, 100), DEFAULT(2),
     .help = "Likewise for a part that holds air."},
    {FIELD(WaterRules, drag, NUMBER), WITHIN(0, 20), DEFAULT(1.3),
     .help = "The share of its speed that a slow part loses in a second under water."},
    {FIELD(WaterRules, splash, NUMBER), WITHIN(0, 1), DEFAULT(0.3),
     .help = "A splash counts as a knock at this share of its speed."},
};
static const Schema WATER_SCHEMA = SCHEMA_OF(WaterRules, WATER_FIELDS);

static const SchemaField CRASH_FIELDS[] = {
    {FIELD(CrashRules, wear_starts, NUMBER), WITHIN(0, 0.99), DEFAULT(0.35),
     .help = "The share of a part's crash speed from which a knock wears it."},
    {FIELD(CrashRules, shatter_speed, NUMBER), WITHIN(0.1, 10000), DEFAULT(13),
     .help = "A knock faster than this breaks parts all over the craft."},
    {FIELD(CrashRules, shatter_odds, NUMBER), WITHIN(0, 1), DEFAULT(0.6),
     .help = "The chance that each of them breaks."},
    {FIELD(CrashRules, blast_radius, RANGE), WITHIN(0.1, 20), DEFAULT([ 1.5, 6.6 ]),
     .help = "Of an explosion and its crater, from the least fuel to the most."},
    {FIELD(CrashRules, blast_speed, NUMBER), WITHIN(0, 100), DEFAULT(5),
     .help = "The most that an explosion adds to a vessel's speed."},
    {FIELD(CrashRules, scorch_rate, NUMBER), WITHIN(0, 100), DEFAULT(0.04),
     .help = "The share of its hit points that a part loses in a second on molten ground."},
};
static const Schema CRASH_SCHEMA = SCHEMA_OF(CrashRules, CRASH_FIELDS);

static const SchemaField DOCKING_FIELDS[] = {
    {FIELD(DockingRules, latch_distance, NUMBER), WITHIN(0.05, 0.9), DEFAULT(0.55),
     .help = "Ports latch within this distance."},
    {FIELD(DockingRules, latch_alignment, NUMBER), WITHIN(0, 1), DEFAULT(0.8),
     .help = "They must face each other to this cosine."},
    {FIELD(DockingRules, latch_speed, NUMBER), WITHIN(0.05, 10), DEFAULT(1.5),
     .help = "They must meet more slowly than this."},
    {FIELD(DockingRules, pull_distance, NUMBER), WITHIN(0.1, 50), DEFAULT(6),
     .help = "Ports attract each other from this far."},
    {FIELD(DockingRules, pull_acceleration, NUMBER), WITHIN(0, 5), DEFAULT(0.25),
     .help = "The strongest that they do so."},
    {FIELD(DockingRules, approach_speed, NUMBER), WITHIN(0.01, 5), DEFAULT(0.35),
     .help = "The speed at which that pull, or the autopilot, brings them together."},
    {FIELD(DockingRules, lockout, NUMBER), WITHIN(0, 60), DEFAULT(2.5),
     .help = "Seconds after undocking in which they do nothing."},
    {FIELD(DockingRules, fuel_rate, NUMBER), WITHIN(0.01, 1e6), DEFAULT(20),
     .help = "Units of fuel that cross them in a second."},
    {FIELD(DockingRules, charge_rate, NUMBER), WITHIN(0, 1e6), DEFAULT(20),
     .help = "Likewise of charge."},
};
static const Schema DOCKING_SCHEMA = SCHEMA_OF(DockingRules, DOCKING_FIELDS);

static const SchemaField HANDLING_FIELDS[] = {
    {FIELD(HandlingRules, turn_rate, NUMBER), WITHIN(1, 180), DEFAULT(57),
     .help = "The fastest that the stick or SAS turns a craft, in degrees a second."},
    {FIELD(HandlingRules, throttle_seconds, NUMBER), WITHIN(0.05, 60), DEFAULT(2),
     .help = "From none to full."},
    {FIELD(HandlingRules, unpowered_torque, NUMBER), WITHIN(0, 1), DEFAULT(0.25),
     .help = "The share of its torque that a bridge keeps with no charge."},
    {FIELD(HandlingRules, warp_height, NUMBER), WITHIN(0, 100000), DEFAULT(40),
     .help = "Time cannot be warped nearer the ground than this, unless at rest."},
    {FIELD(HandlingRules, exit_speed, NUMBER), WITHIN(0.1, 100000), DEFAULT(12),
     .help = "Near the ground, the crew cannot step out of a faster craft."},
    {FIELD(HandlingRules, jetpack_push, NUMBER), WITHIN(0.1, 50), DEFAULT(2.5),
     .help = "The jetpack's acceleration in orbit."},
};
static const Schema HANDLING_SCHEMA = SCHEMA_OF(HandlingRules, HANDLING_FIELDS);

static const SchemaField FLIGHT_FIELDS[] = {
    {FIELD(FlightRules, air, RECORD), .record = &AIR_SCHEMA, DEFAULT({}),
     .help = "Drag, heat and parachutes."},
    {FIELD(FlightRules, water, RECORD), .record = &WATER_SCHEMA, DEFAULT({}),
     .help = "Floating and splashing down."},
    {FIELD(FlightRules, crash, RECORD), .record = &CRASH_SCHEMA, DEFAULT({}),
     .help = "Knocks and explosions."},
    {FIELD(FlightRules, docking, RECORD), .record = &DOCKING_SCHEMA, DEFAULT({}),
     .help = "Docking ports."},
    {FIELD(FlightRules, handling, RECORD), .record = &HANDLING_SCHEMA, DEFAULT({}),
     .help = "The controls."},
};
const Schema FLIGHT_RULES_SCHEMA = SCHEMA_OF(FlightRules, FLIGHT_FIELDS);
