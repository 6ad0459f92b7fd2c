#include "career/colony.h"

#include "base/text.h"
#include "career/colony_layout.h"
#include "world/site.h"
#include "world/vessel/pad.h"

static const double PATH_HALF_WIDTH = 2.5;

static const SchemaField COLONY_FIELDS[] = {
    {FIELD(Colony, poses, RECORD), .shape = SCHEMA_LIST, .record = &POSE_SCHEMA,
     .help = "Of each building's floor."},
    {FIELD(Colony, doorsteps, VEC3), .shape = SCHEMA_LIST, WITHIN(-1e8, 1e8),
     .help = "Where each ramp meets the ground."},
    {FIELD(Colony, footings, INT), .shape = SCHEMA_LIST, WITHIN(0, COLONY_MAX_FOOTINGS),
     .help = "How many times each foundation is repeated."},
};
const Schema COLONY_SCHEMA = SCHEMA_OF(Colony, COLONY_FIELDS);

Vec3 colony_doorstep(const Colony *colony, Building building) {
    return colony->doorsteps.items[building];
}

Run colony_ramp(const Colony *colony, Building building) {
    Vec3 door = colony->rules->buildings[building].door;
    Vec3 foot = pose_to_local(colony->poses.items[building], colony_doorstep(colony, building));
    foot.y -= COLONY_RAMP_SUNK_METRES;
    Vec3 down = vec3_unit_or(vec3_sub(foot, door), vec3(0, 0, 1));
    return (Run){{door, quat_looking(vec3_scale(down, -1), vec3(0, 1, 0))},
                 down,
                 (int)ceil(maths_min(vec3_distance(door, foot), COLONY_MAX_RAMP_METRES))};
}

Run colony_footings(const Colony *colony, Building building) {
    Vec3 step = vec3(0, -colony->rules->buildings[building].footing_height, 0);
    return (Run){{step, QUAT_IDENTITY}, step, colony->footings.items[building]};
}

static void add_run(RigidShape *shape, RigidBox box, Run run) {
    Pose own = box.pose;
    for (int i = 0; i < run.count; i++) {
        box.pose = pose_compose(run_pose(run, i), own);
        arrput(shape->boxes, box);
    }
}

static void raise_building(Colony *colony, Building building, World *world) {
    const BuildingRule *rule = &colony->rules->buildings[building];
    RigidShape *shape = &colony->shapes[building];
    array_clear(shape->boxes);
    list_each (box, rule->colliders) {
        arrput(shape->boxes, *box);
        if (box->tag == rule->footing)
            add_run(shape, *box, colony_footings(colony, building));
    }
    list_each (box, colony->rules->ramp_colliders)
        add_run(shape, *box, colony_ramp(colony, building));
    rigid_shape_build(shape);
    RigidBody *body = &colony->bodies[building];
    if (!body->id)
        arrput(world->props, body);
    *body = (RigidBody){UINT32_MAX - 1 - building, shape, .friction = 0.8,
                        .pose = colony->poses.items[building]};
}

static void open_gates(const Colony *colony, World *world) {
    array_clear(world->gates);
    for (int i = 0; i < BUILDING_COUNT; i++)
        list_each (link, colony->rules->buildings[i].links)
            arrput(world->gates, ((Gate){&link->link, BODY_HOME,
                                         pose_to_parent(colony->poses.items[i], link->at)}));
}

// Nothing grows under a building or its ramp, and only grass beside one or on the way to it.
static void clear_grounds(const Colony *colony, World *world) {
    Clearing clearings[BUILDING_COUNT][4];
    for (int i = 0; i < BUILDING_COUNT; i++) {
        const BuildingRule *rule = &colony->rules->buildings[i];
        Pose pose = colony->poses.items[i];
        Vec3 low = vec3(rule->low.x, 0, rule->low.z), high = vec3(rule->high.x, 0, rule->high.z);
        Vec3 middle = pose_to_parent(pose, vec3_lerp(low, high, 0.5));
        Vec3 step = colony->doorsteps.items[i];
        double radius = vec3_distance(low, high) / 2;
        clearings[i][0] = (Clearing){middle, middle, radius, .bare = true};
        clearings[i][1] = (Clearing){middle, middle, radius + 1};
        clearings[i][2] = (Clearing){middle, step, PATH_HALF_WIDTH, .bare = true};
        clearings[i][3] = (Clearing){world->site, middle, PATH_HALF_WIDTH + 1};
    }
    wilds_clear(world, clearings[0], BUILDING_COUNT * 4);
}

bool colony_restore(Colony *colony, const ColonyRules *rules, World *world) {
    colony->rules = rules;
    if (colony->poses.count != BUILDING_COUNT || colony->doorsteps.count != BUILDING_COUNT ||
        colony->footings.count != BUILDING_COUNT)
        return false;
    list_each (pose, colony->poses)
        if (!quat_is_unit(pose->rotation))
            return false;
    for (int i = 0; i < BUILDING_COUNT; i++)
        raise_building(colony, (Building)i, world);
    clear_grounds(colony, world);
    open_gates(colony, world);
    return true;
}

void colony_found(Colony *colony, const ColonyRules *rules, World *world) {
    bool first = !colony->rules;
    colony->rules = rules;
    if (first) {
        colony->poses.items = ARENA_NEW(&world->arena, Pose, BUILDING_COUNT);
        colony->doorsteps.items = ARENA_NEW(&world->arena, Vec3, BUILDING_COUNT);
        colony->footings.items = ARENA_NEW(&world->arena, int, BUILDING_COUNT);
        colony->poses.count = colony->doorsteps.count = colony->footings.count = BUILDING_COUNT;
    }
    Vec3 up = vec3_unit(world->site);
    colony_lay_out(colony, world, vec3_tangent(world->astronaut.view.heading, up));
    pad_build(world);
    colony_restore(colony, rules, world);
    if (first) {
        Vec3 heading = vec3_tangent(colony->poses.items[BUILDING_COMMAND].position, up);
        world->time = site_morning(world, &heading).time;
        world_place_astronaut(world, BODY_HOME, world->site, heading);
    }
}

void colony_free(Colony *colony) {
    EACH_OF (shape, colony->shapes, BUILDING_COUNT)
        rigid_shape_free(shape);
}

// To the nearest building or its ramp, from a point of home's ground frame.
static double nearest_building(const Colony *colony, Vec3 point, Building *nearest) {
    double least = INFINITY;
    for (int i = 0; i < BUILDING_COUNT; i++) {
        const BuildingRule *rule = &colony->rules->buildings[i];
        Pose pose = colony->poses.items[i];
        Vec3 at = pose_to_local(pose, point),
             foot = pose_to_local(pose, colony->doorsteps.items[i]);
        Vec3 low = rule->low;
        low.y -= rule->footing_height * colony->footings.items[i];
        double distance = maths_min(
            vec3_distance_to_box(at, low, rule->high),
            vec3_distance_to_box(at, vec3_min(foot, rule->door), vec3_max(foot, rule->door)));
        if (distance < least) {
            least = distance;
            *nearest = (Building)i;
        }
    }
    return least;
}

// Under a roof of rock, or in a hole under the building's floor.
static bool is_beneath(const Colony *colony, const World *world, Building building) {
    const BuildingRule *rule = &colony->rules->buildings[building];
    Vec3 head = astronaut_head(world), at = pose_to_local(colony->poses.items[building], head);
    return (at.y < 0 && vec3_distance_to_box(vec3(at.x, 0, at.z), rule->low, rule->high) == 0) ||
           field_raycast(&world->fields[BODY_HOME], STOPS_BODIES, head, vec3_unit(head),
                         maths_max(-at.y, 0), &(FieldHit){0});
}

Building colony_nearby(const Colony *colony, const World *world) {
    const Astronaut *astronaut = &world->astronaut;
    Building nearest = BUILDING_COUNT;
    return astronaut->body == BODY_HOME && !astronaut->aboard &&
                   nearest_building(colony, astronaut->walker.position, &nearest) <=
                       colony->rules->prompt_reach &&
                   !is_beneath(colony, world, nearest)
               ? nearest
               : BUILDING_COUNT;
}

const char *colony_report(Arena *arena, const Colony *colony, const World *world) {
    Pose ground = frame_pose(&world->system, (Frame){world->astronaut.body, FRAME_GROUND},
                             (Frame){BODY_HOME, FRAME_GROUND}, world->time);
    Building nearest = BUILDING_COMMAND;
    double distance = nearest_building(
        colony, pose_to_parent(ground, world->astronaut.walker.position), &nearest);
    int standing = 0;
    array_each (prop, world->props)
        EACH_OF (body, colony->bodies, BUILDING_COUNT)
            standing += *prop == body;
    return text_format(arena, "colony: %d buildings standing; the nearest is %s, %.0f m away",
                       standing, colony->rules->buildings[nearest].name, distance);
}
