// A drawn map's part of a save: its state as JSON, and then what has been dug. If its drawings have
// changed since, the ship and the player's progress carry over and all else starts as it is drawn.
#include "base/text.h"
#include "field/ground.h"
#include "space/frame.h"
#include "world/capture.h"
#include "world/drawing/parts.h"
#include "world/snapshot.h"

#include <inttypes.h>
#include <string.h>

#define BODY_FIELD(member, kind) \
    .name = #member, .offset = offsetof(Thing, body.member), .type = SCHEMA_##kind
#define WORLD_FIELD(member, kind) \
    .name = #member, .offset = offsetof(Stored, world.member), .type = SCHEMA_##kind

typedef struct Stored {
    DrawingWorld world;
    const char *drawings, *loose_ground;
    double fuel_max, hull_max;
    LIST(Thing) things;
    LIST(DrawnShot) shots;
} Stored;

static const SchemaField THING_FIELDS[] = {
    {FIELD(Thing, id, TEXT), .help = "Of the geo that placed it."},
    {BODY_FIELD(pose, RECORD), .record = &POSE_SCHEMA, .help = "Of its centre of mass."},
    {BODY_FIELD(velocity, VEC3), WITHIN(-1e9, 1e9), .help = "Units a second."},
    {BODY_FIELD(spin, VEC3), WITHIN(-1e3, 1e3), .help = "Radians a second."},
    {BODY_FIELD(asleep, BOOL), .help = "It is at rest."},
    {BODY_FIELD(touching, BOOL), .help = "It is against something."},
    {BODY_FIELD(still_seconds, NUMBER), .help = "Since it last moved."},
    {FIELD(Thing, hull, NUMBER), .help = "What it has left."},
    {FIELD(Thing, reload, NUMBER), WITHIN(0, 1e4), .help = "Seconds until it may fire."},
    {FIELD(Thing, aim, NUMBER), WITHIN(-4, 4), .help = "Of its barrel."},
    {FIELD(Thing, gone, BOOL), .help = "It has been destroyed or collected."},
};
static const Schema THING_SCHEMA = SCHEMA_OF(Thing, THING_FIELDS);

static const SchemaField SHOT_FIELDS[] = {
    {FIELD(DrawnShot, position, VEC3), WITHIN(-1e12, 1e12), .help = "Units."},
    {FIELD(DrawnShot, velocity, VEC3), WITHIN(-1e9, 1e9), .help = "Units a second."},
    {FIELD(DrawnShot, seconds, NUMBER), WITHIN(0, 1e4), .help = "Until it fades."},
    {FIELD(DrawnShot, shooter, INT), WITHIN(0, 1e6), .help = "An index among the things."},
};
static const Schema SHOT_SCHEMA = SCHEMA_OF(DrawnShot, SHOT_FIELDS);

static const SchemaField KEPT_FIELDS[] = {
    {FIELD(Belongings, fuel, NUMBER), WITHIN(0, 1e12), .help = "In the tank."},
    {FIELD(Belongings, score, INT), WITHIN(0, DRAWING_TOP_SCORE), .help = "Points."},
    {FIELD(Belongings, ships_lost, INT), WITHIN(0, 1e9), .help = "So far."},
    {FIELD(Belongings, gun, INT), WITHIN(0, GUN_LEVELS - 1), .help = "Its level."},
};
static const Schema KEPT_SCHEMA = SCHEMA_OF(Belongings, KEPT_FIELDS);

static const SchemaField STORED_FIELDS[] = {
    {FIELD(Stored, drawings, TEXT), .help = "A hash of the map and the doodads."},
    {FIELD(Stored, loose_ground, TEXT), .help = "A hash of the ground that was dug."},
    {FIELD(Stored, fuel_max, NUMBER), .help = "The ship's, as it was then drawn."},
    {FIELD(Stored, hull_max, NUMBER), .help = "Likewise."},
    {WORLD_FIELD(seed, INT), .help = "The game's."},
    {WORLD_FIELD(ticks, NUMBER), WITHIN(0, 1e15), .help = "Steps taken here."},
    {WORLD_FIELD(kept, RECORD), .record = &KEPT_SCHEMA, .help = "What goes from map to map."},
    {WORLD_FIELD(thrusting, BOOL), .help = "The engine is lit."},
    {WORLD_FIELD(turning, BOOL), .help = "The ship is being turned."},
    {WORLD_FIELD(waiting, BOOL), .help = "The ship has yet to be flown."},
    {WORLD_FIELD(respawn, NUMBER), WITHIN(0, 60), .help = "Seconds until a new ship comes."},
    {WORLD_FIELD(shield, NUMBER), WITHIN(0, 60), .help = "Seconds until it can be shot."},
    {WORLD_FIELD(stranded, NUMBER), WITHIN(0, 2), .help = "At 1 a dry ship is given up."},
    {WORLD_FIELD(countdown, NUMBER), WITHIN(0, 3600), .help = "Seconds left to escape in."},
    {WORLD_FIELD(in_portal, BOOL), .help = "The ship has yet to leave one."},
    {FIELD(Stored, things, RECORD), .shape = SCHEMA_LIST, .record = &THING_SCHEMA,
     .help = "The ship, and then the doodads."},
    {FIELD(Stored, shots, RECORD), .shape = SCHEMA_LIST, .record = &SHOT_SCHEMA,
     .help = "Those in flight."},
};
static const Schema STORED_SCHEMA = SCHEMA_OF(Stored, STORED_FIELDS);

static Stored stored_of(Arena *arena, const DrawingWorld *world) {
    uint64_t hash = hash_word(world->map->file.hash, world->content->drawings->file.hash);
    return (Stored){*world,
                    text_format(arena, "%016" PRIx64, hash),
                    text_format(arena, "%016" PRIx64, world->map->loose_hash),
                    drawing_ship(world)->traits->fuel_max,
                    drawing_ship(world)->traits->hull_max,
                    {world->things, array_count(world->things)},
                    {world->shots, array_count(world->shots)}};
}

void drawing_write(const Realm *realm, Capture *out) {
    const DrawingWorld *world = (const DrawingWorld *)realm;
    Stored stored = stored_of(&out->arena, world);
    capture_state(out, schema_write(&out->context, &STORED_SCHEMA, &stored));
    if (world->grounds[GROUND_LOOSE])
        capture_edits(out, world->grounds[GROUND_LOOSE]);
}

static void restore_thing(Thing *thing, const Thing *saved) {
    EACH_OF (field, &THING_FIELDS[1], COUNT_OF(THING_FIELDS) - 1)
        memcpy((char *)thing + field->offset, (const char *)saved + field->offset,
               schema_item_size(field));
    thing->before = thing->body.pose;
}

// A gauge stays as full as it was, and one that had no limit is full.
static double rescaled(double level, double old_most, double most) {
    if (old_most == most)
        return level;
    return maths_max(most, 0) * (old_most > 0 ? maths_clamp(level / old_most, 0, 1) : 1);
}

static void carry_over(DrawingWorld *world, const Stored *stored) {
    Thing *ship = drawing_ship(world);
    restore_thing(ship, stored->things.items);
    rigid_wake(&ship->body);
    ship->hull = rescaled(ship->hull, stored->hull_max, ship->traits->hull_max);
    world->kept.fuel = rescaled(world->kept.fuel, stored->fuel_max, ship->traits->fuel_max);
    list_each (saved, stored->things)
        if (saved->gone && saved->id[0])
            array_each (thing, world->things)
                thing->gone |= text_equal(thing->id, saved->id);
    if (!drawing_is_cleared(world))
        world->countdown = 0;
    if (field_overlaps(&world->field, STOPS_BODIES, ship->body.pose.position, 0) ||
        drawing_is_out_of_bounds(world->map, thing_position(ship)))
        drawing_spawn(world, NULL);
}

static bool makes_sense(const Stored *stored) {
    bool sound = stored->things.count > 0;
    list_each (thing, stored->things)
        sound &= quat_is_unit(thing->body.pose.rotation);
    list_each (shot, stored->shots)
        sound &= shot->shooter < stored->things.count;
    return sound;
}

static bool restore(DrawingWorld *world, const Stored *stored, const Stored *fresh, Span digging) {
    *world = stored->world;
    Ground *ground = world->grounds[GROUND_LOOSE];
    bool same = text_equal(stored->drawings, fresh->drawings) &&
                stored->things.count == fresh->things.count;
    // Edits hold the rock round each hole too, so over redrawn ground they would bring that back.
    if (ground && text_equal(stored->loose_ground, fresh->loose_ground) &&
        !ground_read_edits(ground, &digging))
        return false;
    if (!same) {
        carry_over(world, stored);
        return true;
    }
    for (int i = 0; i < stored->things.count; i++)
        restore_thing(&world->things[i], &stored->things.items[i]);
    list_each (shot, stored->shots)
        arrput(world->shots, *shot);
    return true;
}

bool drawing_read(DrawingWorld *world, Span bytes, const char *file, Error *error) {
    Arena scratch = {0};
    Problems problems = {0};
    Stored fresh = stored_of(&scratch, world), stored = fresh;
    const Value *state = snapshot_read_state(&scratch, &bytes, file, error);
    if (state &&
        schema_read(&(SchemaContext){&scratch, NULL, &problems, file}, &STORED_SCHEMA, state, "",
                    &stored) &&
        !(makes_sense(&stored) && restore(world, &stored, &fresh, bytes)))
        problems_add(&problems, PROBLEM_ERROR, file, "is damaged: the map %s cannot be read",
                     world->realm.map->name);
    bool ok = state && problems_pass(&problems, error);
    problems_free(&problems);
    arena_free(&scratch);
    return ok;
}
