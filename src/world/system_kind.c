// Star systems as a kind of map.
#include "base/value_plain.h"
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
    value_add_text(arena, player, "body", body->name);
    value_add_vec3(arena, player, "position", astronaut->walker.position);
    value_add_vec3(arena, player, "velocity", astronaut->walker.velocity);
    value_add_number(arena, player, "hp", astronaut->hp);
    value_add_bool(arena, player, "grounded", astronaut->walker.grounded);
    value_add_bool(arena, player, "swimming", astronaut->swimming);
    value_add_number(arena, player, "jet_charge", astronaut->jet_charge);
    return player;
}

static Value *report_creature(Arena *arena, const Creature *creature) {
    Value *row = value_new(arena, VALUE_OBJECT);
    value_add_number(arena, row, "id", creature->id);
    value_add_text(arena, row, "name", creature->breed->name);
    value_add_text(arena, row, "type", creature->form);
    value_add_vec3(arena, row, "position", creature->walker.position);
    value_add_number(arena, row, "hp", creature->hp);
    return row;
}

static Value *report_vessel(Arena *arena, const World *world, const Vessel *vessel) {
    static const char *const SITUATIONS[] = {"clamped",    "landed",   "afloat",  "flying",
                                             "suborbital", "orbiting", "escaping"};
    const Body *body = &world->system.bodies.items[vessel->frame.body];
    Instruments now = instruments_read(world, vessel);
    Motion motion = vessel_motion(world, vessel, (Frame){vessel->frame.body, FRAME_GROUND});
    Value *row = value_new(arena, VALUE_OBJECT);
    value_add_number(arena, row, "id", vessel->id);
    value_add_text(arena, row, "name", vessel_name(vessel));
    value_add_bool(arena, row, "flown", vessel == world_flown(world));
    value_add_text(arena, row, "body", body->name);
    value_add_text(arena, row, "situation", SITUATIONS[now.situation]);
    value_add_vec3(arena, row, "position", motion.position);
    value_add_vec3(arena, row, "velocity", motion.velocity);
    value_add_number(arena, row, "altitude", now.altitude);
    value_add_number(arena, row, "mass", vessel->body.mass);
    value_add_number(arena, row, "fuel", now.fuel);
    value_add_number(arena, row, "health", now.health);
    return row;
}

static void report(const Realm *realm, Arena *arena, Value *result) {
    const World *world = (const World *)realm;
    const Body *body = &world->system.bodies.items[world->astronaut.body];
    value_add_text(arena, result, "body", body->name);
    value_add_number(arena, result, "radius", body->land.radius);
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
