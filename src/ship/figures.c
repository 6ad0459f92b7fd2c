#include "ship/figures.h"

#include "base/text.h"

#define AMOUNT(member, usual, text) \
    { FIELD(PartFigures, member, NUMBER), WITHIN(0, 1e12), DEFAULT(usual), .help = (text) }
#define METRES(member, least, usual, text) \
    { FIELD(PartFigures, member, NUMBER), WITHIN(least, 100), DEFAULT(usual), .help = (text) }
#define CREW(usual) \
    { FIELD(PartFigures, crew, INT), WITHIN(0, 1000), DEFAULT(usual), .help = "People it holds." }
#define DEPLOYS(usual)                                                                \
    {                                                                                 \
        FIELD(PartFigures, deploy_seconds, NUMBER), WITHIN(0.01, 60), DEFAULT(usual), \
            .help = "The time that it takes to open."                                 \
    }
#define FUEL_USE(usual)                                                          \
    {                                                                            \
        FIELD(PartFigures, fuel_use, NUMBER), WITHIN(1e-6, 1e9), DEFAULT(usual), \
            .help = "Fuel a second, at full thrust."                             \
    }

static const char *const SIDES[] = {"right", "up", "left", "down", NULL};
static const char *const DECOUPLERS[] = {"stack", "side", NULL};

static const SchemaField BRIDGE[] = {
    AMOUNT(torque, 0, "Newton metres on each axis."),
    AMOUNT(charge, 0, "The charge that it stores."),
    AMOUNT(drain, 0, "Charge used a second."),
    CREW(1),
};
static const SchemaField QUARTERS[] = {CREW(2)};
static const SchemaField ENGINE[] = {
    AMOUNT(thrust, 0, "Newtons, toward the top of its picture."),
    FUEL_USE(1),
    {FIELD(PartFigures, gimbal, NUMBER), WITHIN(0, 90), DEFAULT(0),
     .help = "How far its thrust steers, in degrees."},
};
static const SchemaField FUEL_TANK[] = {AMOUNT(capacity, 0, "The fuel that it holds.")};
static const SchemaField RCS[] = {AMOUNT(thrust, 0, "Newtons, in any direction."), FUEL_USE(0.06)};
static const SchemaField GEAR[] = {
    METRES(reach, 0, 2, "Metres from the core's centre down to its feet."),
    METRES(spread, -100, 0, "Metres from the core's centre right to its feet."),
    METRES(splay, 0, 1.5, "Metres from the central layer to the front foot, and to the back one."),
    METRES(travel, 0.01, 0.5, "Metres that each spring gives."),
    AMOUNT(spring, 60000, "Newtons a metre, for each foot."),
    AMOUNT(damping, 12000, "Newton seconds a metre, for each foot."),
    AMOUNT(stowed_crash_speed, 3, "Its crash_speed while it is folded."),
    DEPLOYS(1),
};
static const SchemaField PARACHUTE[] = {
    AMOUNT(drag, 900, "Times the air's density and the speed squared, this gives newtons."),
    DEPLOYS(0.8),
};
static const SchemaField FIN[] = {AMOUNT(area, 1, "Square metres.")};
static const SchemaField DECOUPLER[] = {
    {FIELD(PartFigures, kind, CHOICE), .choices = DECOUPLERS, DEFAULT("stack"),
     .help = "Whether it drops a lower stage or a booster."},
    AMOUNT(separation, 3.5, "The speed of parting, in metres a second."),
    {FIELD(PartFigures, direction, CHOICE), .choices = SIDES, DEFAULT("down"),
     .help = "The line along which it pushes, in its picture."},
};
static const SchemaField DOCKING_PORT[] = {
    AMOUNT(separation, 0.45, "The speed of undocking, in metres a second."),
    {FIELD(PartFigures, direction, CHOICE), .choices = SIDES, DEFAULT("up"),
     .help = "The way that it faces, in its picture."},
};
static const SchemaField BATTERY[] = {AMOUNT(capacity, 0, "The charge that it stores.")};
static const SchemaField GENERATOR[] = {
    AMOUNT(power, 0, "Charge made a second."),
    AMOUNT(fuel_use, 0, "Fuel a second, at full power."),
};
static const SchemaField SOLAR_PANEL[] = {
    AMOUNT(power, 0, "Charge made a second, in sunlight as bright as home's."),
    DEPLOYS(2),
};
static const SchemaField DISH[] = {
    AMOUNT(drain, 0, "Charge used a second."),
    AMOUNT(range, 1e12, "Metres."),
    DEPLOYS(2),
};
static const SchemaField CARGO_BAY[] = {AMOUNT(capacity, 0, "The kilograms that it holds.")};
// A gun has all of these but the first two.
static const SchemaField WEAPON[] = {
    AMOUNT(blast, 0, "The explosion's radius in metres."),
    AMOUNT(agility, 40, "How hard it steers for its target, in metres a second squared."),
    AMOUNT(damage, 0, "Hit points that a shot takes."),
    AMOUNT(penetration, 1, "Cells that a shot can pass through."),
    AMOUNT(speed, 200, "A shot's, in metres a second."),
    AMOUNT(range, 1000, "Metres."),
    AMOUNT(reload, 1, "Seconds between shots."),
    AMOUNT(drain, 0, "Charge used for each second of reloading."),
    {FIELD(PartFigures, rounds, NUMBER), WITHIN(1, 1e6), DEFAULT(1),
     .help = "What a shot takes from the magazines."},
    {FIELD(PartFigures, scatter, NUMBER), WITHIN(0, 45), DEFAULT(0.5),
     .help = "How far a shot may stray from the aim, in degrees."},
};
static const SchemaField MAGAZINE[] = {
    AMOUNT(capacity, 0, "The rounds that it holds."),
    AMOUNT(round_mass, 0, "Kilograms in a round."),
    AMOUNT(blast, 0, "The radius of its explosion when it is full, in metres."),
};

static const struct {
    const char *type;
    Schema schema;
} KINDS[PART_KIND_COUNT] = {
    [PART_PLAIN] = {"", {sizeof(PartFigures)}},
    [PART_BRIDGE] = {"bridge", SCHEMA_OF(PartFigures, BRIDGE)},
    [PART_QUARTERS] = {"quarters", SCHEMA_OF(PartFigures, QUARTERS)},
    [PART_ENGINE] = {"engine", SCHEMA_OF(PartFigures, ENGINE)},
    [PART_FUEL_TANK] = {"fuel_tank", SCHEMA_OF(PartFigures, FUEL_TANK)},
    [PART_RCS] = {"rcs", SCHEMA_OF(PartFigures, RCS)},
    [PART_GEAR] = {"gear", SCHEMA_OF(PartFigures, GEAR)},
    [PART_PARACHUTE] = {"parachute", SCHEMA_OF(PartFigures, PARACHUTE)},
    [PART_FIN] = {"fin", SCHEMA_OF(PartFigures, FIN)},
    [PART_DECOUPLER] = {"decoupler", SCHEMA_OF(PartFigures, DECOUPLER)},
    [PART_DOCKING_PORT] = {"docking_port", SCHEMA_OF(PartFigures, DOCKING_PORT)},
    [PART_BATTERY] = {"battery", SCHEMA_OF(PartFigures, BATTERY)},
    [PART_GENERATOR] = {"generator", SCHEMA_OF(PartFigures, GENERATOR)},
    [PART_SOLAR_PANEL] = {"solar_panel", SCHEMA_OF(PartFigures, SOLAR_PANEL)},
    [PART_DISH] = {"dish", SCHEMA_OF(PartFigures, DISH)},
    [PART_CARGO_BAY] = {"cargo_bay", SCHEMA_OF(PartFigures, CARGO_BAY)},
    [PART_GUN] = {"gun", {sizeof(PartFigures), WEAPON + 2, COUNT_OF(WEAPON) - 2}},
    [PART_MISSILE] = {"missile", SCHEMA_OF(PartFigures, WEAPON)},
    [PART_MAGAZINE] = {"magazine", SCHEMA_OF(PartFigures, MAGAZINE)},
};

PartKind part_kind_of(const char *type) {
    for (int kind = 0; kind < PART_KIND_COUNT; kind++)
        if (text_equal(KINDS[kind].type, type))
            return (PartKind)kind;
    return PART_PLAIN;
}

const char *part_kind_name(PartKind kind) {
    return KINDS[kind].type;
}

const Schema *part_kind_schema(PartKind kind) {
    return &KINDS[kind].schema;
}
