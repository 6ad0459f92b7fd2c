#include "world/battle/gunnery.h"

#include "world/battle/shots.h"

// A turret's barrels stand this far off its face, and end this far from its pivot.
static const double TURRET_RISE_CELLS = 0.5, TURRET_BARREL_CELLS = 3;

// Yaw is anticlockwise from the top of the picture, and pitch is toward +Z.
static Vec3 turret_direction(const PartState *state) {
    double level = maths_cos(state->pitch);
    return vec3(-maths_sin(state->yaw) * level, maths_cos(state->yaw) * level,
                maths_sin(state->pitch));
}

Barrel gunnery_barrel(const Module *module, int index) {
    const Part *part = module_part(module, index);
    const PartState *state = &module->parts[index];
    double size = module->assembly->rules.cell_size;
    Barrel barrel = {module_point(module, index)};
    double length = part->height - part->core_centre.y;
    if (part_is_turret(part)) {
        double rise = depth_layers(part->specs.depth) + 0.5 + TURRET_RISE_CELLS;
        barrel.pivot = vec3_along(barrel.pivot, module_direction(module, index, vec3(0, 0, 1)),
                                  (state->pitch < 0 ? -rise : rise) * size);
        length = TURRET_BARREL_CELLS;
    }
    barrel.direction = module_direction(module, index, turret_direction(state));
    barrel.muzzle = vec3_along(barrel.pivot, barrel.direction, length * size);
    return barrel;
}

bool barrel_is_clear(const Vessel *vessel, Barrel barrel) {
    RigidBody unposed = {.shape = &vessel->shape, .pose = POSE_IDENTITY};
    double length = 2 * rigid_reach(&vessel->body);
    return !rigid_raycast(&unposed, barrel.muzzle, barrel.direction, &length);
}

double gunnery_swivel(Module *module, int index, Vec3 direction) {
    const PartSpecs *specs = &module_part(module, index)->specs;
    PartState *state = &module->parts[index];
    Vec3 wanted;
    for (int axis = 0; axis < 3; axis++) {
        Vec3 unit = vec3(axis == 0, axis == 1, axis == 2);
        wanted.at[axis] = vec3_dot(direction, module_direction(module, index, unit));
    }
    double half_arc = specs->arc * DEGREE / 2, step = specs->speed * DEGREE * TICK_SECONDS;
    double yaw = maths_atan2(-wanted.x, wanted.y);
    double pitch = maths_atan2(wanted.z, sqrt(wanted.x * wanted.x + wanted.y * wanted.y));
    // One that turns all the way round takes the short way.
    if (half_arc >= PI)
        state->yaw += TAU * floor((yaw - state->yaw) / TAU + 0.5);
    state->yaw = maths_approach(state->yaw, maths_clamp(yaw, -half_arc, half_arc), step);
    state->pitch = maths_approach(state->pitch, pitch, step);
    return maths_acos(vec3_dot(turret_direction(state), vec3_unit(wanted)));
}

Stand gunnery_stand(const World *world, const Vessel *vessel, int body) {
    Frame frame = {body, FRAME_ORBIT};
    return (Stand){body, vessel_pose(world, vessel, frame),
                   vessel_motion(world, vessel, frame).velocity,
                   !vessel->body.touching && !vessel->body.asleep};
}

// The shot starts with its ship's speed and falls; the target is taken to coast, so a burn dodges.
Vec3 gunnery_lead(const World *world, const Stand *own, Vec3 from, const Stand *other, Vec3 to,
                  double speed) {
    enum { ROUNDS = 3 };
    Vec3 start = pose_to_parent(own->pose, from), goal = pose_to_parent(other->pose, to);
    Vec3 apart = vec3_sub(goal, start), drift = vec3_sub(other->velocity, own->velocity);
    // What a shot meets early in its flight has longer to move it.
    Vec3 sag = vec3_scale(ship_shots_fall(world, own->body, vec3_lerp(start, goal, 1.0 / 3)), -1);
    if (other->falling)
        sag = vec3_add(sag, ship_shots_fall(world, own->body, goal));
    Vec3 line = apart;
    for (int round = 0; round < ROUNDS; round++) {
        double seconds = vec3_length(line) / maths_max(speed, 1);
        line = vec3_along(vec3_along(apart, drift, seconds), sag, seconds * seconds / 2);
    }
    return line;
}
