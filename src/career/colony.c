#include "career/colony.h"

#include "field/ground.h"
#include "field/planet.h"
#include "space/frame.h"
#include "world/vessel/pad.h"

static const SchemaField COLONY_FIELDS[] = {
    {FIELD(Colony, poses, RECORD), .shape = SCHEMA_LIST, .record = &POSE_SCHEMA,
     .help = "Of each building."},
};
const Schema COLONY_SCHEMA = SCHEMA_OF(Colony, COLONY_FIELDS);

void colony_found(Colony *colony, const ColonyRules *rules, World *world) {
    colony->rules = rules;
    colony->poses.items = ARENA_NEW(&world->arena, Pose, BUILDING_COUNT);
    colony->poses.count = BUILDING_COUNT;
    world->pad_body.pose = world->pad = pad_find(world);
    Vec3 up = vec3_unit(world->site), padward = vec3_tangent(world->pad.position, up);
    for (int i = 0; i < BUILDING_COUNT; i++) {
        Vec3 way = quat_rotate(quat_around(up, TAU * (i + 1) / 6), padward);
        Vec3 own_up = vec3_unit(vec3_along(world->site, way, 36));
        colony->poses.items[i] =
            (Pose){planet_surface(ground_source(world->grounds[BODY_HOME]), own_up),
                   quat_looking(vec3_tangent(way, own_up), own_up)};
    }
}

bool colony_restore(Colony *colony, const ColonyRules *rules, World *world) {
    (void)world;
    colony->rules = rules;
    return colony->poses.count == BUILDING_COUNT;
}

void colony_free(Colony *colony) {
    EACH_OF (shape, colony->shapes, BUILDING_COUNT)
        rigid_shape_free(shape);
}

Vec3 colony_doorstep(const Colony *colony, Building building) {
    return pose_to_parent(colony->poses.items[building], vec3(0, 0, 2));
}

Building colony_nearby(const Colony *colony, const World *world) {
    const Astronaut *astronaut = &world->astronaut;
    for (int i = 0; i < BUILDING_COUNT && astronaut->body == BODY_HOME && !astronaut->aboard; i++)
        if (vec3_distance(astronaut->walker.position, colony->poses.items[i].position) < 10)
            return (Building)i;
    return BUILDING_COUNT;
}
