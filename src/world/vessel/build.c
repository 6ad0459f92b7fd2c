// From a vessel's cells to its rigid body: boxes, floats, mass and inertia.
#include "world/vessel/vessel.h"

// Boxes stand this far inside their cells, like the bevelled hull. So parts that have just parted
// do not start in contact.
static const double INSET_CELLS = 0.1;
static const double FOOT_HALF = 0.22; // metres

static void add_box(Vessel *vessel, PartRef ref, Vec3 centre, RigidBox box) {
    Pose pose = vessel->modules[ref.module]->pose;
    box.pose = (Pose){pose_to_parent(pose, centre), pose.rotation};
    box.tag = part_tag(ref);
    arrput(vessel->shape.boxes, box);
}

// `low` and `high` are corners in the part's picture.
static void add_cells(Vessel *vessel, PartRef ref, Spot low, Spot high) {
    const Module *module = vessel->modules[ref.module];
    const Placement *placement = &module->design->blueprint.parts.items[ref.part];
    double size = module->assembly->rules.cell_size;
    Vec3 a = placement_point(placement, vec3(low.x, low.y, 0)),
         b = placement_point(placement, vec3(high.x, high.y, 0));
    Vec3 half = vec3(fabs(b.x - a.x) / 2, fabs(b.y - a.y) / 2,
                     depth_layers(placement->part->specs.depth) + 0.5);
    half = vec3_sub(half, vec3(INSET_CELLS, INSET_CELLS, INSET_CELLS));
    add_box(vessel, ref, vec3_scale(vec3_lerp(a, b, 0.5), size),
            (RigidBox){.half = vec3_scale(half, size)});
}

static bool is_free(const Part *part, const bool *taken, int x, int y) {
    return x < part->width && y < part->height &&
           part_cell(part, (Spot){x, y})->kind != CELL_NONE && !taken[y * part->width + x];
}

static bool row_is_free(const Part *part, const bool *taken, int from, int to, int y) {
    while (from < to && is_free(part, taken, from, y))
        from++;
    return from == to;
}

// Covers the part's cells with a few rectangles, each grown right and then up as far as it goes.
static void add_hull(Vessel *vessel, PartRef ref, const Part *part) {
    bool taken[PART_MAX_SIDE * PART_MAX_SIDE];
    for (int i = 0; i < part->width * part->height; i++)
        taken[i] = false;
    for (int i = 0; i < part->width * part->height; i++) {
        Spot low = {i % part->width, i / part->width}, high = low;
        while (is_free(part, taken, high.x, low.y))
            high.x++;
        for (; high.x > low.x && row_is_free(part, taken, low.x, high.x, high.y); high.y++)
            for (int x = low.x; x < high.x; x++)
                taken[high.y * part->width + x] = true;
        if (high.x > low.x)
            add_cells(vessel, ref, low, high);
    }
}

// Each foot is a sprung box, with a hard one above it where its travel ends.
static void add_feet(Vessel *vessel, PartRef ref) {
    const Module *module = vessel->modules[ref.module];
    const Placement *placement = &module->design->blueprint.parts.items[ref.part];
    const PartFigures *figures = &placement->part->figures;
    Vec3 feet[2], up = placement_direction(placement, vec3(0, 1, 0)),
                  half = vec3(FOOT_HALF, FOOT_HALF, FOOT_HALF);
    ship_feet(module->assembly, ref.part, feet);
    for (int i = 0; i < 2; i++) {
        Vec3 foot = vec3_lerp(assembly_core(module->assembly, ref.part), feet[i],
                              gear_extension(&module->parts[ref.part]));
        foot = vec3_along(foot, up, FOOT_HALF);
        add_box(vessel, ref, foot,
                (RigidBox){.half = half, .spring = figures->spring, .damping = figures->damping});
        add_box(vessel, ref, vec3_along(foot, up, figures->travel), (RigidBox){.half = half});
    }
}

static void add_part(Vessel *vessel, PartRef ref) {
    const Module *module = vessel->modules[ref.module];
    const Part *part = module_part(module, ref.part);
    int first = array_count(vessel->shape.boxes);
    add_hull(vessel, ref, part);
    const RigidBox *box = &vessel->shape.boxes[first];
    arrput(vessel->floats,
           ((Float){module_point(module, ref.part), vec3_length(box->half) / sqrt(3),
                    part->specs.mass, module->assembly->parts.items[ref.part].hermetic}));
    for (; box < vessel->shape.boxes + array_count(vessel->shape.boxes); box++) {
        Mat3 axes = mat3_of_quat(box->pose.rotation);
        Vec3 reach = mat3_box_reach(&axes, box->half);
        vessel->low = vec3_min(vessel->low, vec3_sub(box->pose.position, reach));
        vessel->high = vec3_max(vessel->high, vec3_add(box->pose.position, reach));
    }
    if (part->kind == PART_GEAR && gear_extension(&module->parts[ref.part]) > 0)
        add_feet(vessel, ref);
}

void vessel_reshape(Vessel *vessel) {
    array_clear(vessel->shape.boxes);
    array_clear(vessel->floats);
    vessel->low = vec3(INFINITY, INFINITY, INFINITY);
    vessel->high = vec3_scale(vessel->low, -1);
    for (PartRef ref = {0}; ref.module < array_count(vessel->modules); ref.module++)
        for (ref.part = 0; ref.part < vessel->modules[ref.module]->assembly->parts.count;
             ref.part++)
            if (module_holds(vessel->modules[ref.module], ref.part))
                add_part(vessel, ref);
    rigid_shape_build(&vessel->shape);
}

static ShipMass weigh_module(const Module *module) {
    int count = module->assembly->parts.count;
    double *loads = memory_resize(NULL, sizeof *loads * (size_t)count);
    for (int part = 0; part < count; part++)
        loads[part] = module->fuel[part] * module->assembly->rules.fuel_mass +
                      module->parts[part].cargo +
                      module->rounds[part] * module_part(module, part)->figures.round_mass;
    ShipMass own = ship_mass(module->assembly, loads);
    memory_free(loads);
    return own;
}

void vessel_weigh(Vessel *vessel) {
    RigidBody *body = &vessel->body;
    Vec3 moment = {0};
    body->mass = 0;
    body->inertia = (Mat3){0};
    array_each (module, vessel->modules) {
        ShipMass own = weigh_module(*module);
        Mat3 axes = mat3_of_quat((*module)->pose.rotation);
        Mat3 turned =
            mat3_turn_tensor(&(Mat3){{own.inertia[0], own.inertia[1], own.inertia[2]}}, &axes);
        Vec3 centre = pose_to_parent((*module)->pose, own.centre);
        for (int i = 0; i < 3; i++)
            body->inertia.columns[i] = vec3_add(body->inertia.columns[i], turned.columns[i]);
        mat3_add_point_mass(&body->inertia, own.mass, centre);
        moment = vec3_along(moment, centre, own.mass);
        body->mass += own.mass;
    }
    body->centre = vec3_scale(moment, 1 / body->mass);
    mat3_add_point_mass(&body->inertia, -body->mass, body->centre);
}

void vessel_reweigh(Vessel *vessel) {
    RigidBody *body = &vessel->body;
    Vec3 before = body->centre;
    vessel_weigh(vessel);
    Vec3 centre = pose_to_parent(body->pose, vec3_sub(body->centre, before));
    body->velocity = rigid_velocity_at(body, centre);
    body->pose.position = centre;
}
