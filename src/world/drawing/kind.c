// Drawings as a kind of map.
#include "world/drawing/parts.h"

#include "base/value_plain.h"

static Realm *create(const WorldContent *content, const MapEntry *map, WorldDesc desc,
                     Error *error) {
    (void)error;
    return &drawing_create(content, map, desc.seed)->realm;
}

static void destroy(Realm *realm) {
    drawing_destroy((DrawingWorld *)realm);
}

static Realm *restore(const WorldContent *content, const MapEntry *map, Span bytes,
                      const char *file, Error *error) {
    DrawingWorld *world = drawing_create(content, map, 0);
    if (drawing_read(world, bytes, file, error))
        return &world->realm;
    drawing_destroy(world);
    return NULL;
}

static Value *report_thing(Arena *arena, const DrawingWorld *world, const Thing *thing) {
    Vec2 at =
        drawing_nearest_copy(world->map, thing_position(thing), box2_centre(world->map->bounds));
    Value *value = value_new(arena, VALUE_OBJECT);
    value_add_number(arena, value, "id", thing->body.id);
    value_add_text(arena, value, "tag", thing->id);
    value_add_text(arena, value, "doodad", thing->doodad->name);
    value_add_text(arena, value, "class", DOODAD_CLASS_NAMES[thing->doodad->kind]);
    value_add(arena, value, "position", value_numbers(arena, vec3_of_vec2(at).at, 2));
    value_add(arena, value, "velocity", value_numbers(arena, thing->body.velocity.at, 2));
    value_add_number(arena, value, "angle", thing_angle(thing) / DEGREE);
    value_add_number(arena, value, "hp", thing->hull);
    return value;
}

static void report(const Realm *realm, Arena *arena, Value *result) {
    const DrawingWorld *world = (const DrawingWorld *)realm;
    const Thing *ship = drawing_ship(world);
    Value *player = value_add(arena, result, "player", report_thing(arena, world, ship));
    value_add_bool(arena, player, "grounded", ship->body.touching);
    value_add_number(arena, player, "mass", ship->body.mass);
    value_add_number(arena, player, "fuel", world->kept.fuel);
    value_add_number(arena, player, "score", world->kept.score);
    value_add_number(arena, player, "ships_lost", world->kept.ships_lost);
    value_add_number(arena, result, "cleared", drawing_count_cleared(world));
    Value *others = value_add(arena, result, "npcs", value_new(arena, VALUE_ARRAY));
    array_each (thing, world->things)
        if (thing != ship && !thing->gone)
            value_add(arena, others, NULL, report_thing(arena, world, thing));
}

static int score(const Realm *realm) {
    return ((const DrawingWorld *)realm)->kept.score;
}

const MapKind DRAWING_KIND = {
    .name = "drawing",
    .read_content = drawing_content_read,
    .create = create,
    .destroy = destroy,
    .write = drawing_write,
    .read = restore,
    .arrive = drawing_arrive,
    .report = report,
    .score = score,
};
