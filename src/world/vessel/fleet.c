#include "world/vessel/fleet.h"

#include "field/ground.h"

// The oldest debris goes once there is more than this. Craft stay for ever.
enum { MOST_DEBRIS = 60 };

RigidBody **fleet_bodies(World *world, Frame frame, int *count) {
    RigidBody **bodies = ARENA_NEW(&world->step_arena, RigidBody *,
                                   array_count(world->vessels) + array_count(world->props) + 2);
    *count = 0;
    if (frame_equal(frame, (Frame){BODY_HOME, FRAME_GROUND}) && world->pad_body.shape)
        bodies[(*count)++] = &world->pad_body;
    for (int i = 0;
         i < array_count(world->props) && frame_equal(frame, (Frame){BODY_HOME, FRAME_GROUND}); i++)
        bodies[(*count)++] = world->props[i];
    if (frame.kind == FRAME_GROUND && world->scenery.bodies[frame.body].shape)
        bodies[(*count)++] = &world->scenery.bodies[frame.body];
    array_each (vessel, world->vessels)
        if (frame_equal((*vessel)->frame, frame))
            bodies[(*count)++] = &(*vessel)->body;
    return bodies;
}

Solids fleet_solids(World *world, int body) {
    Solids solids = {&world->fields[body]};
    solids.bodies = fleet_bodies(world, (Frame){body, FRAME_GROUND}, &solids.count);
    return solids;
}

void fleet_sweep(World *world) {
    int debris = 0;
    for (int i = array_count(world->vessels) - 1; i >= 0; i--) {
        Vessel *vessel = world->vessels[i];
        if (array_count(vessel->modules) == 0 ||
            (!vessel_is_craft(vessel) && ++debris > MOST_DEBRIS))
            fleet_remove(world, vessel);
    }
}

void fleet_remove(World *world, Vessel *vessel) {
    fleet_wake_near(world, vessel);
    int index = 0;
    while (world->vessels[index] != vessel)
        index++;
    arrdel(world->vessels, index);
    vessel_destroy(vessel);
}

void fleet_wake_near(World *world, const Vessel *vessel) {
    array_each (other, world->vessels)
        if (frame_equal((*other)->frame, vessel->frame) &&
            vec3_distance((*other)->body.pose.position, vessel->body.pose.position) <
                rigid_reach(&vessel->body) + rigid_reach(&(*other)->body))
            rigid_wake(&(*other)->body);
}

static bool is_undermined(const Vessel *vessel, const Ground *ground, uint64_t since) {
    double voxel = ground_source(ground)->voxel;
    Int3 centre = int3_floor(vec3_scale(vessel->body.pose.position, 1 / voxel));
    IntBox near = box_grow((IntBox){centre, centre}, (int)(rigid_reach(&vessel->body) / voxel) + 2);
    for (; since < ground_revision(ground); since++)
        if (!box_is_empty(box_intersect(near, ground_changed_after(ground, since))))
            return true;
    return false;
}

void fleet_notice_digging(World *world) {
    array_each (vessel, world->vessels) {
        int body = (*vessel)->frame.body;
        if ((*vessel)->body.asleep &&
            is_undermined(*vessel, world->grounds[body], world->revisions_seen[body]))
            rigid_wake(&(*vessel)->body);
    }
    for (int body = BODY_HOME; body < world->system.bodies.count; body++)
        world->revisions_seen[body] = ground_revision(world->grounds[body]);
}
