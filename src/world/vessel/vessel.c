#include "world/vessel/vessel.h"

#include "world/world.h"

static const double HULL_FRICTION = 0.8;
// Under this speed over the ground, a craft that touches it has landed.
static const double LANDED_SPEED = 1.5;

Vessel *vessel_create(int id, Module **modules) {
    Vessel *vessel = MEMORY_NEW(Vessel, 1);
    vessel->id = id;
    vessel->modules = modules;
    vessel->body =
        (RigidBody){(uint32_t)id, &vessel->shape, .friction = HULL_FRICTION, .pose = POSE_IDENTITY};
    vessel->helm.held = QUAT_IDENTITY;
    return vessel;
}

Vessel *vessel_build(World *world, const Blueprint *blueprint, Error *error) {
    Arena scratch = {0};
    ShipCatalogue ships = world_ships(world);
    Design *design = design_create(&ships, blueprint_write(&scratch, blueprint), NULL, error);
    arena_free(&scratch);
    if (!design)
        return NULL;
    Vessel *vessel = vessel_create(++world->last_vessel_id, NULL);
    Module *module = module_create(design);
    design_release(design);
    module_assemble(module);
    arrput(vessel->modules, module);
    vessel_reshape(vessel);
    vessel_weigh(vessel);
    return vessel;
}

void vessel_destroy(Vessel *vessel) {
    array_each (module, vessel->modules)
        module_destroy(*module);
    arrfree(vessel->modules);
    arrfree(vessel->links);
    arrfree(vessel->floats);
    rigid_shape_free(&vessel->shape);
    memory_free(vessel);
}

const char *vessel_name(const Vessel *vessel) {
    return vessel_is_craft(vessel) ? vessel->modules[0]->design->blueprint.name : "Debris";
}

bool vessel_is_craft(const Vessel *vessel) {
    return vessel->modules[0]->of_kind[PART_BRIDGE].count > 0;
}

bool vessel_is_own(const Vessel *vessel) {
    return vessel_is_craft(vessel) && !vessel->modules[0]->raider;
}

bool vessel_has(const Vessel *vessel, PartKind kind) {
    array_each (module, vessel->modules)
        if ((*module)->of_kind[kind].count > 0)
            return true;
    return false;
}

Situation vessel_situation(const World *world, const Vessel *vessel) {
    const Body *body = world_body(world, vessel->frame.body);
    const RigidBody *rigid = &vessel->body;
    bool slow = vessel->frame.kind == FRAME_GROUND && vec3_length(rigid->velocity) < LANDED_SPEED;
    if (vessel->clamped)
        return SITUATION_CLAMPED;
    if (slow && vessel->wetness > 0)
        return SITUATION_AFLOAT;
    if (slow && (rigid->touching || rigid->asleep))
        return SITUATION_LANDED;
    if (vec3_length(rigid->pose.position) < body->land.radius + body->air.height &&
        body->air.height > 0)
        return SITUATION_FLYING;
    Conic conic = conic_of(body->mu, vessel_coast(world, vessel).motion);
    if (conic.periapsis < floor_radius(body, FLOOR_RAILS) &&
        isfinite(conic_time_to_periapsis(&conic)) &&
        (conic.apoapsis < body->influence || conic.since_periapsis < 0))
        return SITUATION_SUBORBITAL;
    return conic.apoapsis < body->influence ? SITUATION_ORBITING : SITUATION_ESCAPING;
}

Motion vessel_motion(const World *world, const Vessel *vessel, Frame frame) {
    Motion own = {vessel->body.pose.position, vessel->body.velocity};
    return frame_convert(&world->system, own, vessel->frame, frame, world->time);
}

double vessel_distance(const World *world, const Vessel *vessel, const Vessel *other) {
    return vec3_distance(vessel->body.pose.position,
                         vessel_motion(world, other, vessel->frame).position);
}

Coast vessel_coast(const World *world, const Vessel *vessel) {
    int body = vessel->frame.body;
    return (Coast){body, world->time, vessel_motion(world, vessel, (Frame){body, FRAME_ORBIT})};
}

Pose vessel_pose(const World *world, const Vessel *vessel, Frame frame) {
    return pose_compose(frame_pose(&world->system, vessel->frame, frame, world->time),
                        rigid_shape_pose(&vessel->body));
}

void vessel_place(Vessel *vessel, Pose pose) {
    vessel->body.pose = (Pose){pose_to_parent(pose, vessel->body.centre), pose.rotation};
}

static Vec3 spin_of(const World *world, Frame frame) {
    return frame.kind == FRAME_GROUND ? frame_spin(&world->system, frame, world->time)
                                      : vec3(0, 0, 0);
}

void vessel_change_frame(const World *world, Vessel *vessel, Frame frame) {
    if (frame_equal(vessel->frame, frame))
        return;
    RigidBody *body = &vessel->body;
    Quat turn = frame_pose(&world->system, vessel->frame, frame, world->time).rotation;
    Motion motion = vessel_motion(world, vessel, frame);
    body->pose = (Pose){motion.position, quat_normalize(quat_multiply(turn, body->pose.rotation))};
    body->velocity = motion.velocity;
    body->spin = vec3_sub(quat_rotate(turn, vec3_add(body->spin, spin_of(world, vessel->frame))),
                          spin_of(world, frame));
    vessel->helm.held = quat_normalize(quat_multiply(turn, vessel->helm.held));
    vessel->frame = frame;
}

void vessel_report(World *world, const Vessel *vessel, WorldEventKind kind, Vec3 point, double size,
                   const char *text) {
    const RigidBody *body = &vessel->body;
    Motion motion = {pose_to_parent(rigid_shape_pose(body), point), body->velocity};
    motion = frame_convert(&world->system, motion, vessel->frame,
                           (Frame){vessel->frame.body, FRAME_GROUND}, world->time);
    arrput(world->events, ((WorldEvent){kind, vessel->id, vessel->frame.body, motion.position,
                                        motion.velocity, size, text}));
}

void vessel_announce(World *world, const Vessel *vessel, WorldEventKind kind) {
    vessel_report(world, vessel, kind, vessel->body.centre, 0, "");
}
