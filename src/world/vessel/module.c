#include "world/vessel/module.h"

#include "host/json.h"

// A blueprint points into the value that it was read from, so the design needs its own.
static const Value *copy_value(Arena *arena, const Value *value, const char *file, Error *error) {
    Buffer text = {0};
    value_write(&text, value, VALUE_COMPACT);
    const Value *copy = json_parse(arena, buffer_span(&text), file, error);
    buffer_free(&text);
    return copy;
}

static bool read_design(Design *design, const ShipCatalogue *catalogue, const Value *blueprint,
                        const char *file, Error *error) {
    if (!(blueprint = copy_value(&design->arena, blueprint, file, error)))
        return false;
    Problems problems = {0};
    blueprint_read(&(SchemaContext){&design->arena, NULL, &problems, file}, catalogue, blueprint,
                   &design->blueprint);
    bool read = problems_pass(&problems, error);
    problems_free(&problems);
    if (!read)
        return false;
    design->whole = ship_assemble(&design->arena, &catalogue->rules, &design->blueprint, NULL);
    if (!design->whole->valid)
        return error_set(
            error, ERROR_CONTENT, file, 0, "%s",
            ship_problem_in_file(&design->arena, design->whole, design->whole->problems.items));
    design->staging = staging_plan(&design->arena, design->whole);
    return true;
}

Design *design_create(const ShipCatalogue *catalogue, const Value *blueprint, const char *file,
                      Error *error) {
    Design *design = MEMORY_NEW(Design, 1);
    design->users = 1;
    if (read_design(design, catalogue, blueprint, file, error))
        return design;
    design_release(design);
    return NULL;
}

void design_release(Design *design) {
    if (--design->users > 0)
        return;
    arena_free(&design->arena);
    memory_free(design);
}

static Module *empty_module(Design *design, Damage damage) {
    int count = design->blueprint.parts.count;
    Module *module = MEMORY_NEW(Module, 1);
    *module = (Module){design,
                       damage,
                       .pose = POSE_IDENTITY,
                       .parts = MEMORY_NEW(PartState, count),
                       .fuel = MEMORY_NEW(double, count),
                       .charge = MEMORY_NEW(double, count),
                       .rounds = MEMORY_NEW(double, count)};
    design->users++;
    return module;
}

Module *module_create(Design *design) {
    Module *module = empty_module(design, damage_create(design->whole));
    module_replenish(module, design->whole);
    return module;
}

void module_replenish(Module *module, const Assembly *assembly) {
    for (Supply supply = SUPPLY_FUEL; supply <= SUPPLY_ROUNDS; supply++)
        supply_fill(assembly, supply, module_store(module, supply));
}

void part_state_unload(PartState *state) {
    memory_free(state->goods);
    state->goods = NULL;
    state->cargo = 0;
}

void module_destroy(Module *module) {
    EACH_OF (state, module->parts, module->design->blueprint.parts.count)
        part_state_unload(state);
    damage_free(&module->damage);
    arrfree(module->crew.hands);
    memory_free(module->parts);
    memory_free(module->fuel);
    memory_free(module->charge);
    memory_free(module->rounds);
    arena_free(&module->arena);
    design_release(module->design);
    memory_free(module);
}

void module_assemble(Module *module) {
    static uint64_t last_serial;
    const Design *design = module->design;
    arena_reset(&module->arena);
    module->assembly =
        ship_assemble(&module->arena, &design->whole->rules, &design->blueprint, &module->damage);
    module->damage.loosened = false;
    module->serial = ++last_serial;
    int counts[PART_KIND_COUNT] = {0};
    list_each (part, module->assembly->parts)
        counts[part->placement.part->kind] += part->placed;
    for (PartKind kind = 0; kind < PART_KIND_COUNT; kind++)
        module->of_kind[kind] = (Indices){ARENA_NEW(&module->arena, int, counts[kind])};
    for (int part = 0; part < module->assembly->parts.count; part++) {
        Indices *same = &module->of_kind[module_part(module, part)->kind];
        if (module_holds(module, part)) {
            same->items[same->count++] = part;
        } else if (module->assembly->parts.items[part].piece == 0) {
            module->fuel[part] = module->charge[part] = module->rounds[part] = 0;
            part_state_unload(&module->parts[part]);
        }
    }
}

Module *module_take_piece(Module *module, int piece) {
    Module *taken =
        empty_module(module->design, damage_take_piece(&module->damage, module->assembly, piece));
    taken->pose = module->pose;
    taken->fired = module->fired;
    taken->raider = module->raider;
    taken->state = module->state;
    taken->crew = crew_take_piece(&module->crew, module->assembly, piece);
    for (int part = 0; part < module->assembly->parts.count; part++) {
        if (module->assembly->parts.items[part].piece != piece)
            continue;
        taken->parts[part] = module->parts[part];
        taken->fuel[part] = module->fuel[part];
        taken->charge[part] = module->charge[part];
        taken->rounds[part] = module->rounds[part];
        module->parts[part] = (PartState){0};
        module->fuel[part] = module->charge[part] = module->rounds[part] = 0;
    }
    module_assemble(taken);
    return taken;
}

bool module_burns(const Module *module, int engine) {
    // A piece that has its own bridge may go on using the engines that it left with.
    const Staging *staging = &module->design->staging;
    return module->fired >= staging->lights_at[engine] || module->damage.debris;
}

Vec3 module_point(const Module *module, int part) {
    return pose_to_parent(module->pose, assembly_core(module->assembly, part));
}

Vec3 module_direction(const Module *module, int part, Vec3 in_picture) {
    return quat_rotate(
        module->pose.rotation,
        placement_direction(&module->design->blueprint.parts.items[part], in_picture));
}

Pose module_port(const Module *module, int part) {
    const Part *port = module_part(module, part);
    Spot step = spot_beside((Spot){0}, port->figures.direction);
    Vec3 face = vec3(step.x ? (step.x > 0) * port->width : port->core_centre.x,
                     step.y ? (step.y > 0) * port->height : port->core_centre.y, 0);
    Vec3 at = placement_point(&module->design->blueprint.parts.items[part], face);
    Vec3 back = quat_rotate(module->pose.rotation, vec3(0, 0, -1));
    return (Pose){pose_to_parent(module->pose, vec3_scale(at, module->assembly->rules.cell_size)),
                  quat_looking(back, module_direction(module, part, vec3(step.x, step.y, 0)))};
}

double module_sum(const Module *module, const double *by_part) {
    double sum = 0;
    EACH_OF (amount, by_part, module->assembly->parts.count)
        sum += *amount;
    return sum;
}

double module_capacity(const Module *module, Supply supply) {
    double capacity = 0;
    list_each (part, module->assembly->parts)
        capacity += part->placed ? supply_capacity(part->placement.part, supply) : 0;
    return capacity;
}

bool module_has_fuel_for(const Module *module, int part) {
    const Assembly *assembly = module->assembly;
    list_each (line, assembly->parts.items[part].fuel_lines)
        list_each (other, assembly->fuel_lines.items[*line].parts)
            if (module->fuel[*other] > 0)
                return true;
    return false;
}
