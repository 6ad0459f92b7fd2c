#include "field/extrusion.h"
#include "world/drawing/parts.h"

enum { SPAWN_TRIES = 40 };

static const double DRIVEN_MASS = 1e9, STILL_SPEED = 0.4, SPAWN_SHIELD_SECONDS = 2.5;
// Firm ground stands out in front of the loose ground that it lies in.
static const double FIRM_RELIEF = 3.8, LOOSE_RELIEF = 1.2;

Vec2 thing_position(const Thing *thing) {
    return vec2_of_vec3(rigid_shape_pose(&thing->body).position);
}

double thing_angle(const Thing *thing) {
    Vec3 x = quat_rotate(thing->body.pose.rotation, vec3(1, 0, 0));
    return maths_atan2(x.y, x.x);
}

Affine thing_place(const Thing *thing, Pose body) {
    Vec2 x = vec2_of_vec3(quat_rotate(body.rotation, vec3(1, 0, 0)));
    return (Affine){x, vec2_quarter(x),
                    vec2_sub(vec2_of_vec3(body.position), vec2_turn(thing->doodad->centre, x))};
}

void thing_move(Thing *thing, Vec2 position, double angle) {
    RigidBody *body = &thing->body;
    Pose pose = {vec3_of_vec2(position), quat_around(vec3(0, 0, 1), angle)};
    thing->before = body->pose = (Pose){pose_to_parent(pose, body->centre), pose.rotation};
    body->velocity = body->spin = vec3(0, 0, 0);
    rigid_wake(body);
}

const Doodad *thing_bullet(const DrawingWorld *world, const Thing *thing) {
    const DrawingContent *content = world->content->drawings;
    if (thing->traits->bullet[0])
        return drawing_doodad(content, thing->traits->bullet);
    list_each (doodad, content->doodads)
        if (doodad->kind == DOODAD_BULLET)
            return doodad;
    return NULL;
}

Vec2 drawing_nearest_copy(const DrawingMap *map, Vec2 point, Vec2 near) {
    double wrap = drawing_wrap(map);
    if (wrap > 0)
        point.x -= wrap * floor((point.x - near.x) / wrap + 0.5);
    return point;
}

Random drawing_random(const DrawingWorld *world, int use) {
    return (Random){
        hash_word(hash_word((uint64_t)world->seed, (uint64_t)world->ticks), (uint64_t)use)};
}

void drawing_tell(const DrawingWorld *world, const char *name, const char *detail,
                  const Thing *subject, Vec2 at, double amount) {
    realm_tell(&world->realm,
               (Happening){name, detail, true, vec3_of_vec2(at),
                           vec3_of_vec2(nose_of(thing_angle(subject) + subject->aim)),
                           (int)subject->body.id, .amount = amount});
}

void drawing_award(DrawingWorld *world, double points) {
    world->kept.score = (int)maths_min(world->kept.score + points, DRAWING_TOP_SCORE);
}

static void add_thing(DrawingWorld *world, const MapDoodad *placed, const Traits *traits) {
    const Doodad *doodad = placed->doodad;
    Behavior behavior = world->things ? traits->behavior : BEHAVIOR_DYNAMIC;
    Thing thing = {placed->id, doodad, traits, .hull = traits->hull_max};
    thing.body = (RigidBody){(uint32_t)array_count(world->things) + 1, &doodad->shape,
                             vec3_of_vec2(doodad->centre), .driven = behavior == BEHAVIOR_KINEMATIC,
                             .still_speed = STILL_SPEED};
    if (behavior != BEHAVIOR_STATIC && doodad->mass > 0) {
        double times = thing.body.driven            ? DRIVEN_MASS / doodad->mass
                       : doodad->traits.density > 0 ? traits->density / doodad->traits.density
                                                    : 1;
        thing.body.mass = doodad->mass * times;
        thing.body.inertia = mat3_diagonal(vec3_scale(vec3(1, 1, 1), doodad->inertia * times));
    }
    thing_move(&thing, placed->at, placed->angle);
    if (thing.body.mass > 0)
        thing.body.spin.z = traits->spin * DEGREE;
    arrput(world->things, thing);
}

// A map that wraps has a copy of its ground on each side.
static void make_ground(DrawingWorld *world, GroundPart part) {
    const DrawingMap *map = world->map;
    if (map->ground.depth > 0)
        world->grounds[part] = ground_create(extrusion_create(
            (ExtrusionDesc){map->outlines[part], map->ground.voxel, map->ground.depth,
                            part == GROUND_FIRM ? FIRM_RELIEF : LOOSE_RELIEF,
                            drawing_wrap(map) > 0 ? map->bounds.low.x : 0, drawing_wrap(map)}));
    int copies = drawing_wrap(map) > 0;
    for (int copy = -copies; copy <= copies; copy++) {
        Pose pose = part == GROUND_LOOSE ? extrusion_pose(world->grounds[part]) : POSE_IDENTITY;
        pose.position.x = copy * drawing_wrap(map);
        if (part == GROUND_LOOSE)
            field_add(&world->field, world->grounds[part], pose, STOPS_ALL);
        else
            field_add_layer(&world->field, &OUTLINE_QUERIES, (void *)map->outlines[part], pose,
                            STOPS_ALL);
    }
}

bool drawing_zone_holds(const Zone *zone, Vec2 point) {
    return zone->round ? vec2_distance(point, box2_centre(zone->box)) <= box2_size(zone->box).x / 2
                       : box2_overlaps(zone->box, (Box2){point, point});
}

// Clear of the ground if it can be, and otherwise as nearly so as was found.
static Vec2 choose_spawn(const DrawingWorld *world) {
    const DrawingMap *map = world->map;
    Random random = drawing_random(world, 0);
    Vec2 size = box2_size(map->spawn), best = box2_centre(map->spawn);
    double wanted = drawing_ship(world)->doodad->radius, most = -INFINITY;
    for (int i = 0; i < SPAWN_TRIES && most < wanted; i++) {
        Vec2 share;
        share.x = random_between(&random, -0.5, 0.5);
        share.y = random_between(&random, -0.5, 0.5);
        Vec2 at = vec2_add(box2_centre(map->spawn), vec2(share.x * size.x, share.y * size.y));
        double room = drawing_room_at(map, at, wanted);
        if (room > most && (!map->round_spawn || vec2_length(share) <= 0.5)) {
            most = room;
            best = at;
        }
    }
    return best;
}

void drawing_spawn(DrawingWorld *world, const Zone *entry) {
    Vec2 at = entry ? box2_centre(entry->box) : choose_spawn(world);
    thing_move(drawing_ship(world), at, drawing_upright(world->map, at));
    world->shield = SPAWN_SHIELD_SECONDS;
    world->stranded = 0;
    world->in_portal = true;
    world->waiting = world->content->drawings->rules.ship_waits;
    world->thrusting = world->turning = false;
}

void drawing_populate(DrawingWorld *world) {
    const Doodad *hero = world->content->drawings->hero;
    world->solver = solver_create();
    for (GroundPart part = 0; part < GROUND_PARTS; part++)
        if (world->map->outlines[part])
            make_ground(world, part);
    add_thing(world, &(MapDoodad){"", hero}, &hero->traits);
    list_each (placed, world->map->placements)
        add_thing(world, placed, &placed->traits);
    world->kept.fuel = maths_max(hero->traits.fuel_max, 0);
    drawing_spawn(world, NULL);
}

DrawingWorld *drawing_create(const WorldContent *content, const MapEntry *map, int seed) {
    DrawingWorld *world = MEMORY_NEW(DrawingWorld, 1);
    *world = (DrawingWorld){{map}, content, map->checked, .seed = seed};
    drawing_populate(world);
    return world;
}

void drawing_clear(DrawingWorld *world) {
    solver_destroy(world->solver);
    field_free(&world->field);
    for (GroundPart part = 0; part < GROUND_PARTS; part++)
        ground_destroy(world->grounds[part]);
    arrfree(world->bodies);
    arrfree(world->things);
    arrfree(world->shots);
    *world = (DrawingWorld){world->realm, world->content, world->map};
}

void drawing_destroy(DrawingWorld *world) {
    if (world)
        drawing_clear(world);
    memory_free(world);
}
