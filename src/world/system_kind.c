// Star systems as a kind of map.
#include "world/fauna/fauna.h"
#include "world/snapshot.h"
#include "world/vessel/instruments.h"

World *world_of(Realm *realm) {
    return realm->map->kind == &SYSTEM_KIND ? (World *)realm : NULL;
}

static Realm *create(const WorldContent *content, const MapEntry *map, WorldDesc desc,
                     Error *error) {
    desc.map = map->name;
    return (Realm *)world_create(content, desc, error);
}

static void destroy(Realm *realm) {
    world_destroy((World *)realm);
}

static void write_realm(const Realm *realm, Capture *out) {
    snapshot_capture((const World *)realm, out);
}

static Realm *read_realm(const WorldContent *content, const MapEntry *map, Span bytes,
                         const char *file, Error *error) {
    (void)map; // a snapshot holds the whole system
    return (Realm *)snapshot_read(content, bytes, file, error);
}

static Value *report_player(Arena *arena, const World *world) {
    const Astronaut *astronaut = &world->astronaut;
    const Body *body = &world->system.bodies.items[astronaut->body];
    Value *player = value_new(arena, VALUE_OBJECT);
    value_add(arena, player, "body", value_text(arena, body->name));
    value_add(arena, player, "position", value_numbers(arena, astronaut->walker.position.at, 3));
    value_add(arena, player, "velocity", value_numbers(arena, astronaut->walker.velocity.at, 3));
    value_add(arena, player, "hp", value_number(arena, astronaut->hp));
    value_add(arena, player, "grounded", value_bool(arena, astronaut->walker.grounded));
    value_add(arena, player, "swimming", value_bool(arena, astronaut->swimming));
    value_add(arena, player, "jet_charge", value_number(arena, astronaut->jet_charge));
    return player;
}

static Value *report_creature(Arena *arena, const Creature *creature) {
    Value *row = value_new(arena, VALUE_OBJECT);
    value_add(arena, row, "id", value_number(arena, creature->id));
    value_add(arena, row, "name", value_text(arena, creature->breed->name));
    value_add(arena, row, "type", value_text(arena, creature->form));
    value_add(arena, row, "position", value_numbers(arena, creature->walker.position.at, 3));
    value_add(arena, row, "hp", value_number(arena, creature->hp));
    return row;
}

static Value *report_vessel(Arena *arena, const World *world, const Vessel *vessel) {
    static const char *const SITUATIONS[] = {"clamped",    "landed",   "afloat",  "flying",
                                             "suborbital", "orbiting", "escaping"};
    const Body *body = &world->system.bodies.items[vessel->frame.body];
    Instruments now = instruments_read(world, vessel);
    Motion motion = vessel_motion(world, vessel, (Frame){vessel->frame.body, FRAME_GROUND});
    Value *row = value_new(arena, VALUE_OBJECT);
    value_add(arena, row, "id", value_number(arena, vessel->id));
    value_add(arena, row, "name", value_text(arena, vessel_name(vessel)));
    value_add(arena, row, "flown", value_bool(arena, vessel == world_flown(world)));
    value_add(arena, row, "body", value_text(arena, body->name));
    value_add(arena, row, "situation", value_text(arena, SITUATIONS[now.situation]));
    value_add(arena, row, "position", value_numbers(arena, motion.position.at, 3));
    value_add(arena, row, "velocity", value_numbers(arena, motion.velocity.at, 3));
    value_add(arena, row, "altitude", value_number(arena, now.altitude));
    value_add(arena, row, "mass", value_number(arena, vessel->body.mass));
    value_add(arena, row, "fuel", value_number(arena, now.fuel));
    value_add(arena, row, "health", value_number(arena, now.health));
    return row;
}

static void report(const Realm *realm, Arena *arena, Value *result) {
    const World *world = (const World *)realm;
    const Body *body = &world->system.bodies.items[world->astronaut.body];
    value_add(arena, result, "body", value_text(arena, body->name));
    value_add(arena, result, "radius", value_number(arena, body->land.radius));
    value_add(arena, result, "player", report_player(arena, world));
    Value *npcs = value_add(arena, result, "npcs", value_new(arena, VALUE_ARRAY));
    array_each (creature, world->fauna->creatures)
        value_add(arena, npcs, NULL, report_creature(arena, creature));
    Value *vessels = value_add(arena, result, "vessels", value_new(arena, VALUE_ARRAY));
    array_each (vessel, world->vessels)
        value_add(arena, vessels, NULL, report_vessel(arena, world, *vessel));
}

const MapKind SYSTEM_KIND = {
    .name = "system",
    .read_content = world_content_read_system,
    .create = create,
    .destroy = destroy,
    .write = write_realm,
    .read = read_realm,
    .report = report,
    .open_ended = true,
};
