#include "world/vessel/docking.h"

#include "world/vessel/wreck.h"
#include "world/world.h"

static const double TOUCHING_CELLS = 0.5; // ports that were built this near are face to face

static Pose port_in_shape(const Vessel *vessel, PartRef port) {
    return module_port(vessel->modules[port.module], port.part);
}

static Pose port_pose(const Vessel *vessel, PartRef port) {
    return pose_compose(rigid_shape_pose(&vessel->body), port_in_shape(vessel, port));
}

static Vec3 facing(Pose port) {
    return quat_rotate(port.rotation, vec3(0, 1, 0));
}

// The port that was built face to face with this one, or SHIP_NONE.
static int built_mate(const Module *module, int port) {
    list_each (other, module->assembly->parts.items[port].joined)
        if (module_part(module, *other)->kind == PART_DOCKING_PORT &&
            vec3_distance(module_port(module, port).position,
                          module_port(module, *other).position) <
                TOUCHING_CELLS * module->assembly->rules.cell_size)
            return *other;
    return SHIP_NONE;
}

static bool is_latched(const Vessel *vessel, PartRef port) {
    array_each (link, vessel->links)
        if (part_tag(link->ends[0]) == part_tag(port) || part_tag(link->ends[1]) == part_tag(port))
            return true;
    return false;
}

// By a port that it was built onto, or by anything else.
static bool is_covered(const Module *module, int part) {
    double size = module->assembly->rules.cell_size;
    Pose port = pose_compose(pose_inverse(module->pose), module_port(module, part));
    Int3 before = int3_floor(vec3_along(vec3_scale(port.position, 1 / size), facing(port), 0.5));
    return assembly_cell(module->assembly, (Spot){before.x, before.y})->part != SHIP_NONE;
}

void docking_free_ports(const Vessel *vessel, PartRef **ports) {
    for (int i = 0; i < array_count(vessel->modules); i++)
        list_each (part, vessel->modules[i]->of_kind[PART_DOCKING_PORT])
            if (!is_latched(vessel, (PartRef){i, *part}) && !is_covered(vessel->modules[i], *part))
                arrput(*ports, ((PartRef){i, *part}));
}

// Where the other's shape goes, in the vessel's, for the two ports to meet exactly. It turns as
// little as it can, so any roll between them stays.
static Pose mated_pose(const Vessel *vessel, PartRef own, const Vessel *other, PartRef theirs) {
    Pose port = port_in_shape(vessel, own), their_port = port_in_shape(other, theirs);
    Pose now =
        pose_compose(pose_inverse(rigid_shape_pose(&vessel->body)), port_pose(other, theirs));
    Vec3 inward = vec3_scale(facing(port), -1);
    Pose met = {
        port.position,
        quat_looking(vec3_tangent(quat_rotate(now.rotation, vec3(0, 0, -1)), inward), inward)};
    return pose_compose(met, pose_inverse(their_port));
}

static Vec3 momentum_about(const RigidBody *body, Motion centre) {
    Vec3 moving = vec3_cross(vec3_sub(body->pose.position, centre.position),
                             vec3_sub(body->velocity, centre.velocity));
    return vec3_along(rigid_angular_momentum(body), moving, body->mass);
}

static void latch(World *world, Vessel *vessel, PartRef own, Vessel *other, PartRef theirs) {
    RigidBody *body = &vessel->body;
    double share = other->body.mass / (body->mass + other->body.mass);
    Motion centre = {vec3_lerp(body->pose.position, other->body.pose.position, share),
                     vec3_lerp(body->velocity, other->body.velocity, share)};
    Vec3 momentum = vec3_add(momentum_about(body, centre), momentum_about(&other->body, centre));

    Pose pose = mated_pose(vessel, own, other, theirs);
    int first = array_count(vessel->modules);
    array_each (module, other->modules) {
        (*module)->pose = pose_compose(pose, (*module)->pose);
        arrput(vessel->modules, *module);
    }
    array_each (link, other->links)
        arrput(vessel->links, ((Link){{{link->ends[0].module + first, link->ends[0].part},
                                       {link->ends[1].module + first, link->ends[1].part}}}));
    arrput(vessel->links, ((Link){{own, {theirs.module + first, theirs.part}}}));
    array_clear(other->modules);

    vessel_reshape(vessel);
    vessel_weigh(vessel);
    body->pose.position = centre.position;
    body->velocity = centre.velocity;
    body->spin = rigid_spin_from(body, momentum);
    vessel->clamped |= other->clamped;
    vessel->helm.autodock = false;
    vessel->helm.target = (Target){0};
    vessel->helm.sas = vessel->helm.sas ? SAS_HOLD : SAS_OFF;
    vessel_report(world, vessel, HAPPENED_DOCKED, port_in_shape(vessel, own).position, 0, "");
}

// Draws the ports toward a gentle closing speed, so that it can neither fling nor ram.
static void pull(const DockingRules *rules, Vessel *vessel, Vessel *other, Vec3 apart, Vec3 drift) {
    Vec3 wanted = vec3_scale(vec3_unit(apart), -rules->approach_speed),
         change = vec3_sub(wanted, drift);
    double most =
        rules->pull_acceleration * TICK_SECONDS * (1 - vec3_length(apart) / rules->pull_distance);
    double reduced = 1 / (1 / vessel->body.mass + 1 / other->body.mass);
    Vec3 impulse = vec3_scale(vec3_unit(change), maths_min(vec3_length(change), most) * reduced);
    rigid_push(&other->body, impulse, other->body.pose.position);
    rigid_push(&vessel->body, vec3_scale(impulse, -1), vessel->body.pose.position);
}

// True if the two are now one.
static bool attract(World *world, Vessel *vessel, PartRef own, Vessel *other, PartRef theirs) {
    const DockingRules *rules = &world->content->flight.docking;
    Pose port = port_pose(vessel, own), their_port = port_pose(other, theirs);
    Vec3 apart = vec3_sub(their_port.position, port.position);
    Vec3 drift = vec3_sub(rigid_velocity_at(&other->body, their_port.position),
                          rigid_velocity_at(&vessel->body, port.position));
    if (vec3_length(apart) > rules->pull_distance ||
        -vec3_dot(facing(port), facing(their_port)) < rules->latch_alignment)
        return false;
    if (vec3_length(apart) < rules->latch_distance && vec3_length(drift) < rules->latch_speed) {
        latch(world, vessel, own, other, theirs);
        return true;
    }
    // Only what is in front, and not already leaving: ports that have just parted must stay so.
    if (vec3_dot(apart, facing(port)) > 0 && vec3_dot(apart, drift) < 0.1 * vec3_length(apart))
        pull(rules, vessel, other, apart, drift);
    return false;
}

static bool attract_any(World *world, Vessel *vessel, Vessel *other) {
    PartRef *ours = NULL, *theirs = NULL;
    docking_free_ports(vessel, &ours);
    docking_free_ports(other, &theirs);
    bool latched = false;
    for (int pair = 0; pair < array_count(ours) * array_count(theirs) && !latched; pair++)
        latched = attract(world, vessel, ours[pair % array_count(ours)], other,
                          theirs[pair / array_count(ours)]);
    arrfree(ours);
    arrfree(theirs);
    return latched;
}

void docking_step(World *world, Vessel *vessel) {
    array_each (entry, world->vessels) {
        Vessel *other = *entry;
        double reach = rigid_reach(&vessel->body) + rigid_reach(&other->body) +
                       world->content->flight.docking.pull_distance;
        if (other != vessel && vessel->lockout == 0 && frame_equal(other->frame, vessel->frame) &&
            vec3_distance(other->body.pose.position, vessel->body.pose.position) < reach &&
            attract_any(world, vessel, other))
            return;
    }
}

// Cuts the first pair of ports that were built together, and gives one of them.
static bool release_built(Vessel *vessel, PartRef *port) {
    for (port->module = 0; port->module < array_count(vessel->modules); port->module++) {
        Module *module = vessel->modules[port->module];
        list_each (part, module->of_kind[PART_DOCKING_PORT]) {
            int mate = built_mate(module, *part);
            if (mate == SHIP_NONE)
                continue;
            // The one that goes is the one that faces toward the bridge.
            Pose pose = module_port(module, *part);
            bool goes =
                vec3_dot(facing(pose),
                         vec3_sub(module_point(module, module->assembly->root), pose.position)) > 0;
            port->part = goes ? *part : mate;
            return module->damage.parts.items[port->part].released = true;
        }
    }
    return false;
}

bool docking_release(World *world, Vessel *vessel) {
    PartRef port;
    if (array_count(vessel->links) > 0)
        port = arrpop(vessel->links).ends[1];
    else if (!release_built(vessel, &port))
        return false;
    Pose pose = port_pose(vessel, port);
    double push = module_part(vessel->modules[port.module], port.part)->figures.separation;
    vessel_report(world, vessel, HAPPENED_UNDOCKED, port_in_shape(vessel, port).position, 0, "");
    vessel->lockout = world->content->flight.docking.lockout;
    int first_new = array_count(world->vessels);
    wreck_split(world, vessel);
    if (array_count(world->vessels) > first_new) {
        Vessel *piece = world->vessels[first_new];
        Vec3 line = facing(pose);
        bool beyond =
            vec3_dot(vec3_sub(piece->body.pose.position, vessel->body.pose.position), line) > 0;
        wreck_push_apart(vessel, piece, vec3_scale(line, beyond ? push : -push), pose.position);
    }
    return true;
}
