// One vessel into several. First each module's loose pieces become modules; then modules that
// docking ports no longer join become vessels.
#include "world/vessel/wreck.h"
#include "world/world.h"

static bool is_empty(const Module *module) {
    return module->assembly->root == SHIP_NONE;
}

static bool has_bridge(const Module *module) {
    return module->of_kind[PART_BRIDGE].count > 0;
}

// The ends of links follow their ports into the pieces.
static void break_up_modules(Vessel *vessel) {
    for (int index = 0, count = array_count(vessel->modules); index < count; index++) {
        Module *module = vessel->modules[index];
        module_assemble(module);
        int first_piece = array_count(vessel->modules);
        for (int piece = 1; piece <= module->assembly->piece_count; piece++)
            arrput(vessel->modules, module_take_piece(module, piece));
        array_each (link, vessel->links) {
            EACH_OF (end, link->ends, 2) {
                int piece =
                    end->module == index ? module->assembly->parts.items[end->part].piece : 0;
                end->module = piece ? first_piece + piece - 1 : end->module;
            }
        }
    }
}

static bool link_holds(const Vessel *vessel, const Link *link) {
    return module_holds(vessel->modules[link->ends[0].module], link->ends[0].part) &&
           module_holds(vessel->modules[link->ends[1].module], link->ends[1].part);
}

// Moves a module, and all that links join to it, from the old vessel into a new list. `places`
// says where each has gone, from 1.
static void gather(const Vessel *old, int index, int *places, Vessel *into) {
    arrput(into->modules, old->modules[index]);
    places[index] = array_count(into->modules);
    array_each (link, old->links) {
        for (int side = 0; side < 2; side++) {
            PartRef own = link->ends[side], other = link->ends[1 - side];
            if (own.module != index || places[other.module] || !link_holds(old, link))
                continue;
            gather(old, other.module, places, into);
            arrput(into->links, ((Link){{{places[index] - 1, own.part},
                                         {places[other.module] - 1, other.part}}}));
        }
    }
}

// Makes the first module's grid the shape's frame, and the rest of the body follow from the parts.
static void take_shape(Vessel *vessel, const RigidBody *before) {
    Pose first = vessel->modules[0]->pose;
    array_each (module, vessel->modules)
        (*module)->pose = module == vessel->modules
                              ? POSE_IDENTITY
                              : pose_compose(pose_inverse(first), (*module)->pose);
    vessel_reshape(vessel);
    vessel_weigh(vessel);
    vessel_place(vessel, pose_compose(rigid_shape_pose(before), first));
    vessel->body.velocity = rigid_velocity_at(before, vessel->body.pose.position);
    vessel->body.spin = before->spin;
    vessel->helm.held = vessel->body.pose.rotation;
    rigid_wake(&vessel->body);
}

static Vessel *new_piece(World *world, const Vessel *old) {
    Vessel *piece = vessel_create(++world->last_vessel_id, NULL);
    piece->frame = old->frame;
    piece->helm = (Helm){.gear = old->helm.gear, .panels = old->helm.panels};
    piece->heat = old->heat;
    piece->wetness = old->wetness;
    piece->lockout = old->lockout;
    arrput(world->vessels, piece);
    return piece;
}

void wreck_split(World *world, Vessel *vessel) {
    break_up_modules(vessel);
    Vessel old = *vessel;
    vessel->modules = NULL;
    vessel->links = NULL;
    vessel->broken = false;
    int count = array_count(old.modules);
    int *places = ARENA_NEW(&world->step_arena, int, count);
    // Those with a bridge go first, so that each is flown from one and the pilot keeps the first.
    for (int turn = 0; turn < 2 * count; turn++) {
        int index = turn % count;
        if (places[index] || is_empty(old.modules[index]) ||
            (turn < count && !has_bridge(old.modules[index])))
            continue;
        Vessel *into = vessel->modules ? new_piece(world, &old) : vessel;
        gather(&old, index, places, into);
        take_shape(into, &old.body);
    }
    for (int index = 0; index < count; index++)
        if (!places[index])
            module_destroy(old.modules[index]);
    arrfree(old.modules);
    arrfree(old.links);
}

Vessel *wreck_find_part(const World *world, int first_new, const Design *design, int part) {
    for (int i = first_new; i < array_count(world->vessels); i++)
        array_each (module, world->vessels[i]->modules)
            if ((*module)->design == design && module_holds(*module, part))
                return world->vessels[i];
    return NULL;
}

void wreck_push_apart(Vessel *vessel, Vessel *piece, Vec3 velocity, Vec3 point) {
    double reduced = 1 / (1 / vessel->body.mass + 1 / piece->body.mass);
    rigid_push(&piece->body, vec3_scale(velocity, reduced), point);
    rigid_push(&vessel->body, vec3_scale(velocity, -reduced), point);
}
