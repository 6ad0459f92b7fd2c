#include "world/vessel/scorching.h"

#include "world/vessel/loads.h"
#include "world/vessel/wreck.h"
#include "world/world.h"

enum { SCORCH_TICKS = TICKS_PER_SECOND / 2 };

static const double SOLE_METRES = 0.25, WATCHED_METRES = 40;

static bool is_near_astronaut(const World *world, const Vessel *vessel) {
    const Astronaut *astronaut = &world->astronaut;
    return vessel->frame.body == astronaut->body &&
           vec3_distance(vessel->body.pose.position, astronaut->walker.position) <
               rigid_reach(&vessel->body) + WATCHED_METRES;
}

// Most craft are well above both, and so need not be looked at.
static bool is_near_core_or_crust(const World *world, const Vessel *vessel) {
    const Body *body = world_body(world, vessel->frame.body);
    double top = body->land.sea == SEA_FROZEN ? floor_radius(body, FLOOR_GROUND) : body->land.core;
    return vec3_length(vessel->body.pose.position) - rigid_reach(&vessel->body) < top + SOLE_METRES;
}

// Under the lowest of a part's boxes.
static double heat_under(const World *world, const Vessel *vessel, int tag) {
    Vec3 down = vessel_local(vessel, vec3_scale(vec3_unit(vessel->body.pose.position), -1));
    const RigidBox *lowest = NULL;
    array_each (box, vessel->shape.boxes)
        if (box->tag == tag &&
            (!lowest || rigid_box_reach(box, down) > rigid_box_reach(lowest, down)))
            lowest = box;
    if (!lowest)
        return 0;
    Vec3 middle = lowest->pose.position;
    Vec3 sole = vec3_along(middle, down,
                           rigid_box_reach(lowest, down) - vec3_dot(middle, down) + SOLE_METRES);
    return world_ground_heat(world, vessel->frame.body,
                             pose_to_parent(rigid_shape_pose(&vessel->body), sole));
}

void scorching_step(World *world, Vessel *vessel) {
    if (((int64_t)world->ticks + vessel->id) % SCORCH_TICKS != 0 || vessel->airborne ||
        !is_near_astronaut(world, vessel) || !is_near_core_or_crust(world, vessel))
        return;
    double wear = world->content->flight.crash.scorch_rate * SCORCH_TICKS * TICK_SECONDS;
    bool scorched = false;
    for (PartRef ref = {0}; ref.module < array_count(vessel->modules); ref.module++) {
        const Module *module = vessel->modules[ref.module];
        for (ref.part = 0; ref.part < module->assembly->parts.count; ref.part++) {
            double share = wear * heat_under(world, vessel, part_tag(ref));
            if (share > 0)
                wreck_wear(vessel, ref, share);
            scorched |= share > 0;
        }
    }
    if (scorched && vessel == world_flown(world))
        world_refuse(world, "The ground is molten, and the craft is burning. Lift off.");
}
