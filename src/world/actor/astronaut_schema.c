// How the astronaut is saved.
#include "space/system.h"
#include "world/actor/astronaut.h"

#define PLACE WITHIN(-1e18, 1e18)
#define UNIT WITHIN(-1.001, 1.001)

static const SchemaField WALKER_FIELDS[] = {
    {FIELD(Walker, position, VEC3), PLACE, .help = "Of the feet."},
    {FIELD(Walker, velocity, VEC3), PLACE, .help = "Over the ground."},
    {FIELD(Walker, grounded, BOOL), .help = "Standing on something."},
};
const Schema WALKER_SCHEMA = SCHEMA_OF(Walker, WALKER_FIELDS);

static const SchemaField VIEW_FIELDS[] = {
    {FIELD(View, heading, VEC3), UNIT, .help = "Level with the ground."},
    {FIELD(View, pitch, NUMBER), WITHIN(-PI / 2, PI / 2), .help = "Above level."},
    {FIELD(View, zoom, INT), WITHIN(ZOOM_FIRST_PERSON, ZOOM_FARTHEST),
     .help = "The wheel's notch."},
    {FIELD(View, boom, NUMBER), WITHIN(0, 100), .help = "How far back the camera wants to be."},
    {FIELD(View, distance, NUMBER), WITHIN(0, 100), .help = "How far from the head it is."},
};
static const Schema VIEW_SCHEMA = SCHEMA_OF(View, VIEW_FIELDS);

static const char *const TOOLS[] = {"laser", "cutter", "spade", "builder", NULL};
static const char *const STATUSES[] = {"ready",        "spinning_up",  "working",
                                       "out_of_reach", "end_of_reach", "harvesting",
                                       "no_room",      "blocked",      NULL};

static const SchemaField TOOL_FIELDS[] = {
    {FIELD(ToolState, held, CHOICE), .choices = TOOLS, .help = "The tool in hand."},
    {FIELD(ToolState, status, CHOICE), .choices = STATUSES, .help = "What it is doing."},
    {FIELD(ToolState, spin, NUMBER), WITHIN(0, 1), .help = "How far the laser has spun up."},
    {FIELD(ToolState, focus, NUMBER), WITHIN(0, 1), .help = "It speeds the laser."},
    {FIELD(ToolState, heat, NUMBER), WITHIN(0, 1), .help = "It slows it."},
    {FIELD(ToolState, point, VEC3), PLACE, .help = "Where it is working."},
    {FIELD(ToolState, contact, VEC3), PLACE, .help = "Where the beam ends."},
    {FIELD(ToolState, direction, VEC3), UNIT, .help = "The way the laser is boring."},
    {FIELD(ToolState, since_bite, NUMBER), WITHIN(0, 60), .help = "Seconds since it last bit."},
    {FIELD(ToolState, level_radius, NUMBER), PLACE, .help = "The height being levelled to."},
    {FIELD(ToolState, quarry_cell, VEC3), WITHIN(-MAX_EXTENT, MAX_EXTENT), DEFAULT([ 0, 0, 0 ]),
     .help = "The plant or rock last worked on."},
    {FIELD(ToolState, progress, NUMBER), WITHIN(0, 1), DEFAULT(0), .help = "Toward taking it."},
    {FIELD(ToolState, pause, NUMBER), WITHIN(0, 60), DEFAULT(0), .help = "Before the laser digs."},
};
static const Schema TOOL_SCHEMA = SCHEMA_OF(ToolState, TOOL_FIELDS);

static const SchemaField ASTRONAUT_FIELDS[] = {
    {FIELD(Astronaut, body, INT), WITHIN(BODY_STAR, SYSTEM_MAX_BODIES - 1),
     .help = "The body whose ground frame the rest is in."},
    {FIELD(Astronaut, aboard, INT), .help = "The id of the craft that they fly, or 0."},
    {FIELD(Astronaut, in_orbit, BOOL), .help = "On foot above the air and the hills."},
    {FIELD(Astronaut, walker, RECORD), .record = &WALKER_SCHEMA, .help = "Place and motion."},
    {FIELD(Astronaut, facing, VEC3), UNIT, .help = "The way the body faces."},
    {FIELD(Astronaut, hp, NUMBER), WITHIN(0, 100), .help = "Health."},
    {FIELD(Astronaut, shock, NUMBER), WITHIN(0, 60), DEFAULT(0), .help = "Before it comes back."},
    {FIELD(Astronaut, jet_charge, NUMBER), WITHIN(0, 1), .help = "What is left in the jetpack."},
    {FIELD(Astronaut, jetting, BOOL), .help = "The jetpack is lit."},
    {FIELD(Astronaut, swimming, BOOL), .help = "In deep water."},
    {FIELD(Astronaut, jump_held, BOOL), .help = "Jump was held in the last step."},
    {FIELD(Astronaut, stride, NUMBER), PLACE, .help = "Metres walked."},
    {FIELD(Astronaut, view, RECORD), .record = &VIEW_SCHEMA, .help = "The camera."},
    {FIELD(Astronaut, tool, RECORD), .record = &TOOL_SCHEMA, .help = "The tools."},
};
const Schema ASTRONAUT_SCHEMA = SCHEMA_OF(Astronaut, ASTRONAUT_FIELDS);
