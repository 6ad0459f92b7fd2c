#include "world/vessel/stored.h"

#include "world/battle/rules.h"
#include "world/capture.h"
#include "world/vessel/fleet.h"

#include <string.h>

enum { WEAR_NUMBERS = 1 + SIDE_COUNT };

typedef struct Stack {
    int material, units;
} Stack;

// Only parts that are still aboard are written.
typedef struct StoredPart {
    int index;
    bool lost, released, armed; // `lost`: destroyed in the last step, and yet to come off
    double deploy, cargo, fuel, charge;
    LIST(double) wear;
    LIST(Stack) goods;
    double rounds, reload, yaw, pitch;
} StoredPart;

typedef struct StoredModule {
    int design, fired;
    bool debris;
    Pose pose;
    LIST(StoredPart) parts;
    const char *raider;
    RaiderState state;
} StoredModule;

typedef struct StoredVessel {
    int id;
    LIST(StoredModule) modules;
    LIST(int) links; // four numbers each: a module and a part, twice
    Frame frame;
    RigidBody body;
    Helm helm;
    bool clamped, burning;
    double heat, lockout, wetness;
    bool broken;
} StoredVessel;

typedef struct StoredFleet {
    LIST(const Value *) designs;
    LIST(StoredVessel) vessels;
} StoredFleet;

#define AMOUNT WITHIN(0, 1e12), DEFAULT(0)

static const SchemaField STACK_FIELDS[] = {
    {FIELD(Stack, material, REFERENCE), .refers = "materials", .help = "What it is."},
    {FIELD(Stack, units, INT), WITHIN(0, 1e9), .help = "How much."},
};
static const Schema STACK_SCHEMA = SCHEMA_OF(Stack, STACK_FIELDS);

static const SchemaField PART_FIELDS[] = {
    {FIELD(StoredPart, goods, RECORD), .shape = SCHEMA_LIST, .record = &STACK_SCHEMA, DEFAULT([]),
     .help = "In a hold."},
    {FIELD(StoredPart, index, INT), WITHIN(0, BLUEPRINT_MAX_PARTS), .help = "In the blueprint."},
    {FIELD(StoredPart, lost, BOOL), DEFAULT(false), .help = "Just destroyed."},
    {FIELD(StoredPart, released, BOOL), DEFAULT(false), .help = "A decoupler that has fired."},
    {FIELD(StoredPart, armed, BOOL), DEFAULT(false), .help = "A parachute that has."},
    {FIELD(StoredPart, deploy, NUMBER), WITHIN(0, 1), DEFAULT(0), .help = "How far out it is."},
    {FIELD(StoredPart, cargo, NUMBER), AMOUNT, .help = "Kilograms."},
    {FIELD(StoredPart, fuel, NUMBER), AMOUNT, .help = "Units."},
    {FIELD(StoredPart, charge, NUMBER), WITHIN(-1, 1e12), DEFAULT(0), .help = "Units."},
    {FIELD(StoredPart, rounds, NUMBER), WITHIN(-1, 1e12), DEFAULT(-1),
     .help = "-1 for all that it holds."},
    {FIELD(StoredPart, reload, NUMBER), AMOUNT, .help = "Seconds until a weapon can fire."},
    {FIELD(StoredPart, yaw, NUMBER), WITHIN(-10, 10), DEFAULT(0), .help = "A turret's."},
    {FIELD(StoredPart, pitch, NUMBER), WITHIN(-2, 2), DEFAULT(0), .help = "Likewise."},
    {FIELD(StoredPart, wear, NUMBER), .shape = SCHEMA_LIST, WITHIN(0, 1e12), DEFAULT([]),
     .help = "Hit points lost by each cell and its four edges."},
};
static const Schema PART_SCHEMA = SCHEMA_OF(StoredPart, PART_FIELDS);

static const char *const RAIDER_STATES[] = {"active", "yielded", "derelict", NULL};
static const SchemaField MODULE_FIELDS[] = {
    {FIELD(StoredModule, raider, TEXT), DEFAULT(""),
     .help = "Its kind, unless it is the player's."},
    {FIELD(StoredModule, state, CHOICE), .choices = RAIDER_STATES, DEFAULT("active"),
     .help = "Whether it fights."},
    {FIELD(StoredModule, design, INT), WITHIN(0, INT32_MAX), .help = "Which of the designs."},
    {FIELD(StoredModule, fired, INT), WITHIN(0, BLUEPRINT_MAX_PARTS), .help = "Stages fired."},
    {FIELD(StoredModule, debris, BOOL), .help = "It came off another."},
    {FIELD(StoredModule, pose, RECORD), .record = &POSE_SCHEMA, .help = "In the vessel."},
    {FIELD(StoredModule, parts, RECORD), .shape = SCHEMA_LIST, .record = &PART_SCHEMA,
     .help = "Those aboard."},
};
static const Schema MODULE_SCHEMA = SCHEMA_OF(StoredModule, MODULE_FIELDS);

static const char *const FRAME_KINDS[] = {"orbit", "ground", NULL};
static const SchemaField FRAME_FIELDS[] = {
    {FIELD(Frame, body, INT), WITHIN(0, SYSTEM_MAX_BODIES - 1), .help = "Whose frame."},
    {FIELD(Frame, kind, CHOICE), .choices = FRAME_KINDS, .help = "Which of its two."},
};
static const Schema FRAME_SCHEMA = SCHEMA_OF(Frame, FRAME_FIELDS);

static const SchemaField BODY_FIELDS[] = {
    {FIELD(RigidBody, pose, RECORD), .record = &POSE_SCHEMA, .help = "Of the centre of mass."},
    {FIELD(RigidBody, velocity, VEC3), WITHIN(-1e7, 1e7), .help = "In its frame."},
    {FIELD(RigidBody, spin, VEC3), WITHIN(-1e4, 1e4), .help = "Likewise."},
    {FIELD(RigidBody, asleep, BOOL), .help = "At rest."},
    {FIELD(RigidBody, touching, BOOL), .help = "Against something."},
    {FIELD(RigidBody, still_seconds, NUMBER), AMOUNT, .help = "Toward sleep."},
};
static const Schema BODY_SCHEMA = SCHEMA_OF(RigidBody, BODY_FIELDS);

static const SchemaField NODE_FIELDS[] = {
    {FIELD(Node, planned, BOOL), .help = "There is one."},
    {FIELD(Node, time, NUMBER), WITHIN(0, 1e15), .help = "On the system's clock."},
    {FIELD(Node, burn, VEC3), WITHIN(-1e5, 1e5), .help = "Prograde, normal and radial."},
};
static const Schema NODE_SCHEMA = SCHEMA_OF(Node, NODE_FIELDS);

static const SchemaField TARGET_FIELDS[] = {
    {FIELD(Target, body, INT), WITHIN(0, SYSTEM_MAX_BODIES - 1), .help = "0 for none."},
    {FIELD(Target, vessel, INT), .help = "Likewise."},
};
static const Schema TARGET_SCHEMA = SCHEMA_OF(Target, TARGET_FIELDS);

static const char *const SAS_MODES[] = {"off",    "hold",        "prograde",  "retrograde",
                                        "normal", "anti_normal", "radial_in", "radial_out",
                                        "dock",   "node",        "aim",       NULL};
static const char *const TURRET_MODES[] = {"free", "tracking", "stowed", NULL};
static const SchemaField HELM_FIELDS[] = {
    {FIELD(Helm, throttle, NUMBER), WITHIN(0, 1), .help = "0 to 1."},
    {FIELD(Helm, sas, CHOICE), .choices = SAS_MODES, .help = "What SAS is doing."},
    {FIELD(Helm, held, RECORD), .record = &QUAT_SCHEMA, .help = "The attitude that it holds."},
    {FIELD(Helm, turrets, CHOICE), .choices = TURRET_MODES, DEFAULT("free"),
     .help = "Their orders."},
    {FIELD(Helm, rcs, BOOL), .help = "On."},
    {FIELD(Helm, gear, BOOL), .help = "Down."},
    {FIELD(Helm, panels, BOOL), .help = "Out."},
    {FIELD(Helm, autodock, BOOL), .help = "The docking autopilot is flying."},
    {FIELD(Helm, closing, BOOL), DEFAULT(false), .help = "It is closing in on the target."},
    {FIELD(Helm, target, RECORD), .record = &TARGET_SCHEMA, .help = "What it is aiming for."},
    {FIELD(Helm, node, RECORD), .record = &NODE_SCHEMA, .help = "The planned burn."},
    {FIELD(Helm, burn_left, VEC3), WITHIN(-1e7, 1e7), .help = "What is left of it."},
    {FIELD(Helm, burn_begun, BOOL), .help = "The engines have fired since it was planned."},
};
static const Schema HELM_SCHEMA = SCHEMA_OF(Helm, HELM_FIELDS);

static const SchemaField VESSEL_FIELDS[] = {
    {FIELD(StoredVessel, id, INT), WITHIN(1, INT32_MAX), .help = "Never used again."},
    {FIELD(StoredVessel, modules, RECORD), .shape = SCHEMA_LIST, .record = &MODULE_SCHEMA,
     .help = "Its grids."},
    {FIELD(StoredVessel, links, INT), .shape = SCHEMA_LIST, WITHIN(0, BLUEPRINT_MAX_PARTS),
     .help = "The ports that join them."},
    {FIELD(StoredVessel, frame, RECORD), .record = &FRAME_SCHEMA, .help = "Where it is."},
    {FIELD(StoredVessel, body, RECORD), .record = &BODY_SCHEMA, .help = "How it moves."},
    {FIELD(StoredVessel, helm, RECORD), .record = &HELM_SCHEMA, .help = "Its controls."},
    {FIELD(StoredVessel, clamped, BOOL), .help = "Held on the pad."},
    {FIELD(StoredVessel, burning, BOOL), .help = "An engine is lit."},
    {FIELD(StoredVessel, broken, BOOL), DEFAULT(false), .help = "It has yet to come apart."},
    {FIELD(StoredVessel, heat, NUMBER), WITHIN(0, 1), .help = "Its glow."},
    {FIELD(StoredVessel, lockout, NUMBER), WITHIN(0, 60), .help = "Until its ports work."},
    {FIELD(StoredVessel, wetness, NUMBER), WITHIN(0, 2), .help = "The share under water."},
};
static const Schema VESSEL_SCHEMA = SCHEMA_OF(StoredVessel, VESSEL_FIELDS);

static const SchemaField FLEET_FIELDS[] = {
    {FIELD(StoredFleet, designs, VALUE), .shape = SCHEMA_LIST, DEFAULT([]), .help = "Blueprints."},
    {FIELD(StoredFleet, vessels, RECORD), .shape = SCHEMA_LIST, .record = &VESSEL_SCHEMA,
     DEFAULT([]), .help = "Craft and debris."},
};
static const Schema FLEET_SCHEMA = SCHEMA_OF(StoredFleet, FLEET_FIELDS);

static int wear_count(const Part *part) {
    return part->width * part->height * WEAR_NUMBERS;
}

static void store_goods(Arena *arena, const int *goods, int kinds, StoredPart *part) {
    part->goods.items = ARENA_NEW(arena, Stack, kinds);
    for (int material = 0; material < kinds; material++)
        if (goods[material] > 0)
            part->goods.items[part->goods.count++] = (Stack){material, goods[material]};
}

static StoredModule store_module(Arena *arena, int materials, const Module *module,
                                 Design ***designs) {
    StoredModule stored = {0,
                           module->fired,
                           module->damage.debris,
                           module->pose,
                           {ARENA_NEW(arena, StoredPart, module->assembly->parts.count)},
                           module->raider ? module->raider->id : "",
                           module->state};
    while (stored.design < array_count(*designs) && (*designs)[stored.design] != module->design)
        stored.design++;
    if (stored.design == array_count(*designs))
        arrput(*designs, module->design);
    for (int i = 0; i < module->assembly->parts.count; i++) {
        const PartDamage *damage = &module->damage.parts.items[i];
        const PartState *state = &module->parts[i];
        if (module_holds(module, i))
            stored.parts.items[stored.parts.count++] = (StoredPart){
                i,
                damage->gone,
                damage->released,
                state->armed,
                state->deploy,
                state->cargo,
                module->fuel[i],
                module->charge[i],
                {(double *)damage->wear, damage->wear ? wear_count(module_part(module, i)) : 0},
                .rounds = module->rounds[i],
                .reload = state->reload,
                .yaw = state->yaw,
                .pitch = state->pitch};
        if (module_holds(module, i) && state->goods)
            store_goods(arena, state->goods, materials,
                        &stored.parts.items[stored.parts.count - 1]);
    }
    return stored;
}

static void release_design(void *design) {
    design_release(design);
}

Value *stored_fleet_write(Capture *capture, const World *world) {
    _Static_assert(sizeof(Link) == 4 * sizeof(int) &&
                       sizeof(CellWear) == WEAR_NUMBERS * sizeof(double),
                   "these are written as lists of numbers");
    Arena *arena = &capture->arena;
    Design **designs = NULL;
    StoredFleet fleet = {.vessels = {ARENA_NEW(arena, StoredVessel, array_count(world->vessels))}};
    array_each (entry, world->vessels) {
        const Vessel *vessel = *entry;
        StoredVessel *stored = &fleet.vessels.items[fleet.vessels.count++];
        *stored = (StoredVessel){vessel->id,
                                 {ARENA_NEW(arena, StoredModule, array_count(vessel->modules))},
                                 {(int *)vessel->links, 4 * array_count(vessel->links)},
                                 vessel->frame,
                                 vessel->body,
                                 vessel->helm,
                                 vessel->clamped,
                                 vessel->burning,
                                 vessel->heat,
                                 vessel->lockout,
                                 vessel->wetness,
                                 vessel->broken};
        array_each (module, vessel->modules)
            stored->modules.items[stored->modules.count++] =
                store_module(arena, world->content->system.materials.count, *module, &designs);
    }
    fleet.designs.items = ARENA_NEW(arena, const Value *, array_count(designs));
    array_each (design, designs) {
        fleet.designs.items[fleet.designs.count++] = (*design)->blueprint.source;
        (*design)->users++;
        capture_hold(capture, *design, release_design);
    }
    arrfree(designs);
    return schema_write(&capture->context, &FLEET_SCHEMA, &fleet);
}

// Each restore_* gives the rest of a sentence about what is wrong, or NULL.
static const char *restore_parts(Module *module, const StoredModule *stored) {
    list_each (damage, module->damage.parts)
        damage->gone = true;
    list_each (part, stored->parts) {
        if (part->index >= module->damage.parts.count ||
            !module->damage.parts.items[part->index].gone)
            return "has a part that its blueprint lacks";
        PartDamage *damage = &module->damage.parts.items[part->index];
        *damage = (PartDamage){.leaf = damage->leaf, .released = part->released};
        module->parts[part->index] =
            (PartState){part->armed,      part->deploy,        part->cargo, .reload = part->reload,
                        .yaw = part->yaw, .pitch = part->pitch};
        int *goods = module->parts[part->index].goods =
            part->goods.count ? MEMORY_NEW(int, RULES_MAX_KINDS) : NULL;
        list_each (stack, part->goods)
            goods[stack->material] = stack->units;
        module->fuel[part->index] = part->fuel;
        module->charge[part->index] = part->charge;
        if (part->rounds >= 0)
            module->rounds[part->index] = part->rounds;
    }
    module->damage.debris = stored->debris;
    module_assemble(module);
    if (module->assembly->root == SHIP_NONE || module->assembly->piece_count > 0)
        return "does not hold together with this ROM's parts";
    // Wear and losses go in after assembling, as they came: the next step acts on them.
    list_each (part, stored->parts) {
        PartDamage *damage = &module->damage.parts.items[part->index];
        size_t size = sizeof(double) * (size_t)part->wear.count;
        damage->gone = part->lost;
        if (part->wear.count == wear_count(module_part(module, part->index)))
            damage->wear = memcpy(memory_alloc(size), part->wear.items, size);
    }
    return NULL;
}

// Joints that had broken are part of how it was last assembled. If they would part it now, that is
// left to the next step, and this says so.
static bool restore_joints(Module *module, Arena *scratch) {
    bool worn = false;
    list_each (part, module->damage.parts)
        worn |= part->wear != NULL;
    if (!worn)
        return false;
    const Assembly *trial = ship_assemble(scratch, &module->design->whole->rules,
                                          &module->design->blueprint, &module->damage);
    if (trial->piece_count > 0)
        return true;
    module_assemble(module);
    return false;
}

static const char *restore_modules(World *world, Vessel *vessel, const StoredVessel *stored,
                                   Design *const *designs) {
    if (stored->modules.count < 1 || stored->modules.count > FLEET_MOST_SAVED)
        return "has no modules, or too many";
    list_each (own, stored->modules) {
        if (own->design >= array_count(designs) ||
            own->fired > designs[own->design]->staging.stages.count)
            return "does not match its blueprint";
        Module *module = module_create(designs[own->design]);
        arrput(vessel->modules, module);
        module->fired = own->fired;
        module->pose = own->pose;
        module->state = own->state;
        if (own->raider[0] && !(module->raider = raider_kind(world->content, own->raider)))
            return "is a kind of raider that this ROM lacks";
        const char *fault = quat_is_unit(own->pose.rotation) ? restore_parts(module, own)
                                                             : "has a module that is not posed";
        if (fault)
            return fault;
        list_each (part, own->parts)
            vessel->broken |= part->lost;
        vessel->broken =
            vessel->broken || stored->broken || restore_joints(module, &world->step_arena);
    }
    for (const int *at = stored->links.items; array_count(vessel->links) < stored->links.count / 4;
         at += 4) {
        arrput(vessel->links, ((Link){{{at[0], at[1]}, {at[2], at[3]}}}));
        EACH_OF (end, arrlast(vessel->links).ends, 2)
            if (end->module >= stored->modules.count ||
                end->part >= vessel->modules[end->module]->damage.parts.count)
                return "is docked by a port that it lacks";
    }
    return NULL;
}

static const char *restore_vessel(World *world, const StoredVessel *stored,
                                  Design *const *designs) {
    int bodies = world->system.bodies.count;
    bool on_ground = stored->frame.kind == FRAME_GROUND;
    if (stored->frame.body >= bodies || stored->helm.target.body >= bodies ||
        (on_ground && stored->frame.body == BODY_STAR) ||
        (!on_ground && (stored->body.asleep || stored->clamped)) ||
        !quat_is_unit(stored->body.pose.rotation))
        return "is nowhere in the system";
    if (stored->id > world->last_vessel_id ||
        (array_count(world->vessels) > 0 && stored->id <= arrlast(world->vessels)->id))
        return "has an id that is out of order";
    Vessel *vessel = vessel_create(stored->id, NULL);
    arrput(world->vessels, vessel);
    const char *fault = restore_modules(world, vessel, stored, designs);
    if (fault)
        return fault;
    vessel_reshape(vessel);
    vessel_weigh(vessel);
    RigidBody *body = &vessel->body;
    body->pose = stored->body.pose;
    body->velocity = stored->body.velocity;
    body->spin = stored->body.spin;
    body->asleep = stored->body.asleep;
    body->touching = stored->body.touching;
    body->still_seconds = stored->body.still_seconds;
    vessel->frame = stored->frame;
    vessel->helm = stored->helm;
    vessel->clamped = stored->clamped;
    vessel->burning = stored->burning;
    vessel->heat = stored->heat;
    vessel->lockout = stored->lockout;
    vessel->wetness = stored->wetness;
    return NULL;
}

bool stored_fleet_read(const SchemaContext *context, const Value *value, World *world) {
    StoredFleet fleet;
    if (!schema_read(context, &FLEET_SCHEMA, value, "fleet", &fleet))
        return false;
    Error error = {0};
    ShipCatalogue ships = world_ships(world);
    Design **designs = NULL, *design;
    if (fleet.vessels.count > FLEET_MOST_SAVED)
        error_set(&error, ERROR_LIMIT, context->file, 0, "holds more than the limit of %d vessels",
                  FLEET_MOST_SAVED);
    for (int i = 0; i < fleet.designs.count && !error.code; i++)
        if ((design = design_create(&ships, fleet.designs.items[i], context->file, &error)))
            arrput(designs, design);
    for (int i = 0; i < fleet.vessels.count && !error.code; i++) {
        const char *fault = restore_vessel(world, &fleet.vessels.items[i], designs);
        if (fault)
            error_set(&error, ERROR_CONTENT, context->file, 0, "fleet.vessels[%d] %s", i, fault);
    }
    array_each (held, designs)
        design_release(*held);
    arrfree(designs);
    if (error.code)
        problems_add_error(context->problems, &error);
    return !error.code;
}
