// Calls on a star system: its bodies, their ground, and vessels.
#include "script/calls/calls.h"

#include "field/brush.h"
#include "world/flight/orders.h"
#include "world/vessel/fleet.h"
#include "world/vessel/instruments.h"

enum { WIDEST_BRUSH = 20 };

static const char *const SITUATIONS[] = {"clamped",    "landed",   "afloat",  "flying",
                                         "suborbital", "orbiting", "escaping"};

static World *world_in(const Call *call) {
    return world_of(call->realm);
}

// The one that the call names, or else the one that the player is on. Never the star.
static int body_in(Call *call) {
    const World *world = world_in(call);
    if (!call->given.body[0] && world->grounds[world->astronaut.body])
        return world->astronaut.body;
    NearMatch near = {.typed = call->given.body};
    for (int i = 0; i < world->system.bodies.count; i++) {
        if (!world->grounds[i])
            continue;
        if (text_equal(world->system.bodies.items[i].name, near.typed))
            return i;
        near_match_offer(&near, world->system.bodies.items[i].name);
    }
    call_refuse_name(call, "planet or moon", &near);
    return -1;
}

static Value *bodies(Call *call) {
    const World *world = world_in(call);
    Arena *arena = call->arena;
    Value *list = value_new(arena, VALUE_ARRAY);
    list_each (body, world->system.bodies) {
        Value *record = value_add(arena, list, NULL, value_new(arena, VALUE_OBJECT));
        value_add_text(arena, record, "name", body->name);
        value_add_text(arena, record, "parent",
                       body->parent < 0 ? "" : world->system.bodies.items[body->parent].name);
        value_add_number(arena, record, "radius", body->land.radius);
        value_add_number(arena, record, "mu", body->mu);
    }
    return list;
}

static Value *here(Call *call) {
    const World *world = world_in(call);
    return value_text(call->arena, world->system.bodies.items[world->astronaut.body].name);
}

static Value *clock_time(Call *call) {
    return value_number(call->arena, world_in(call)->time);
}

static Value *teleport(Call *call) {
    World *world = world_in(call);
    int body = body_in(call);
    if (vec3_length(call->given.position) < 1)
        return call_refuse(call, "position must not be the body's centre");
    if (body >= 0)
        world_place_astronaut(world, body, call->given.position, world->astronaut.facing);
    return NULL;
}

static const ScriptCall SPACE[] = {
    {"bodies", "", "{name: string, parent: string, radius: number, mu: number}[]", bodies,
     "The star, home, and then the rest."},
    {"here", "", "string", here, "The name of the body that the player is on or near."},
    {"time", "", "number", clock_time, "Seconds on the system's clock, which warp hurries."},
    {"teleport", "position body?", NULL, teleport, "Stands the astronaut there."},
};
const ScriptGroup SPACE_CALLS = {
    "space", NEEDS_SYSTEM, CALLS_OF(SPACE),
    "The system. A position is in metres from a body's centre, and turns with its ground. The body "
    "is the player's unless one is named."};

static Value *brush(Call *call, BrushKind kind) {
    const Given *given = &call->given;
    if (given->radius > WIDEST_BRUSH)
        return call_refuse(call, "radius has a limit of %d metres", WIDEST_BRUSH);
    int body = body_in(call);
    if (body < 0)
        return NULL;
    Brush stroke = {kind, given->position, given->radius,
                    maths_min(fabs(given->amount), given->radius),
                    vec3_unit_or(given->position, vec3(0, 1, 0))};
    return value_bool(call->arena, brush_apply(world_in(call)->grounds[body], stroke));
}

static Value *dig(Call *call) {
    return brush(call, BRUSH_DIG);
}

static Value *heap(Call *call) {
    return brush(call, call->given.amount < 0 ? BRUSH_LOWER : BRUSH_RAISE);
}

static Value *is_solid(Call *call) {
    int body = body_in(call);
    if (body < 0)
        return NULL;
    const Field *field = &world_in(call)->fields[body];
    return value_bool(call->arena,
                      field_distance(field, STOPS_BODIES, call->given.position).distance < 0);
}

static Value *raycast(Call *call) {
    const Given *given = &call->given;
    int body = body_in(call);
    FieldHit hit;
    if (body < 0 ||
        !field_raycast(&world_in(call)->fields[body], STOPS_BODIES, given->position,
                       vec3_unit_or(given->direction, vec3(0, -1, 0)), given->reach, &hit))
        return NULL;
    Value *answer = value_new(call->arena, VALUE_OBJECT);
    value_add_vec3(call->arena, answer, "position", hit.point);
    value_add_vec3(call->arena, answer, "normal", hit.normal);
    value_add_number(call->arena, answer, "distance", hit.distance);
    return answer;
}

static const ScriptCall GROUND[] = {
    {"dig", "position radius body?", "boolean", dig,
     "Empties a ball, and says whether there was ground in it."},
    {"raise", "position radius amount body?", "boolean", heap,
     "Lifts the surface inside a ball by up to `amount`, or lowers it if that is negative."},
    {"isSolid", "position body?", "boolean", is_solid, "Whether a point is underground."},
    {"raycast", "position direction reach body?",
     "{position: Vec, normal: Vec, distance: number} | null", raycast,
     "The first ground on a line."},
};
const ScriptGroup GROUND_CALLS = {"ground", NEEDS_SYSTEM, CALLS_OF(GROUND),
                                  "The ground of planets and moons, placed as in `space`."};

static Value *describe(const Call *call, const Vessel *vessel) {
    if (!vessel)
        return NULL;
    const World *world = world_in(call);
    Instruments now = instruments_read(world, vessel);
    Motion motion = vessel_motion(world, vessel, (Frame){vessel->frame.body, FRAME_ORBIT});
    Arena *arena = call->arena;
    Value *record = value_new(arena, VALUE_OBJECT);
    value_add_number(arena, record, "id", vessel->id);
    value_add_text(arena, record, "name", vessel_name(vessel));
    value_add_text(arena, record, "body", world->system.bodies.items[vessel->frame.body].name);
    value_add_text(arena, record, "situation", SITUATIONS[now.situation]);
    value_add_vec3(
        arena, record, "position",
        vessel_motion(world, vessel, (Frame){vessel->frame.body, FRAME_GROUND}).position);
    value_add_vec3(arena, record, "r", motion.position);
    value_add_vec3(arena, record, "v", motion.velocity);
    value_add_number(arena, record, "altitude", now.altitude);
    value_add_number(arena, record, "speed", now.speed);
    value_add_number(arena, record, "fuel", now.fuel);
    value_add_number(arena, record, "health", now.health);
    value_add_number(arena, record, "throttle", vessel->helm.throttle);
    return record;
}

static Vessel *vessel_in(Call *call) {
    Vessel *vessel = world_vessel(world_in(call), call->given.id);
    if (!vessel || !vessel_is_craft(vessel)) {
        call_refuse(call, "there is no craft %d", call->given.id);
        return NULL;
    }
    return vessel;
}

static Value *all(Call *call) {
    Value *list = value_new(call->arena, VALUE_ARRAY);
    array_each (vessel, world_in(call)->vessels)
        if (vessel_is_craft(*vessel))
            value_add(call->arena, list, NULL, describe(call, *vessel));
    return list;
}

static Value *flown(Call *call) {
    return describe(call, world_flown(world_in(call)));
}

static Value *launch(Call *call) {
    World *world = world_in(call);
    const ShipCatalogue *ships = &world->content->ships;
    const Blueprint *blueprint = ship_catalogue_ship(ships, call->given.ship);
    if (blueprint)
        return world_launch(world, blueprint, call->error) ? flown(call) : NULL;
    NearMatch near = {.typed = call->given.ship};
    list_each (ship, ships->ships)
        near_match_offer(&near, ship->id);
    return call_refuse_name(call, "ready-made ship", &near);
}

static Value *set_throttle(Call *call) {
    Vessel *vessel = vessel_in(call);
    if (vessel)
        vessel->helm.throttle = call->given.throttle;
    return NULL;
}

static Value *stage(Call *call) {
    Vessel *vessel = vessel_in(call);
    if (vessel)
        orders_obey(world_in(call), vessel, &(FlightControls){.stage = true});
    return NULL;
}

static Value *discard(Call *call) {
    Vessel *vessel = vessel_in(call);
    if (vessel && vessel == world_flown(world_in(call)))
        return call_refuse(call, "the player is aboard it");
    if (vessel)
        fleet_remove(world_in(call), vessel);
    return NULL;
}

static const ScriptCall VESSELS[] = {
    {"all", "", "Vessel[]", all, "Every craft, leaving out debris."},
    {"flown", "", "Vessel | null", flown, "The one that the player is aboard."},
    {"launch", "ship", "Vessel", launch,
     "Puts a ready-made ship on the pad, free, with the player aboard."},
    {"setThrottle", "id throttle", NULL, set_throttle, "From 0 to 1."},
    {"stage", "id", NULL, stage, "Frees its clamps, or fires its next stage."},
    {"remove", "id", NULL, discard, "Takes away one that the player is not aboard."},
};
const ScriptGroup VESSEL_CALLS = {"vessels", NEEDS_SYSTEM, CALLS_OF(VESSELS),
                                  "Craft. What these give is a copy."};
