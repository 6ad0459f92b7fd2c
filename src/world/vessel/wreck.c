#include "world/vessel/wreck.h"

#include "base/random.h"
#include "base/text.h"
#include "field/brush.h"
#include "world/world.h"

void wreck_wear(Vessel *vessel, PartRef ref, double share) {
    Module *module = vessel->modules[ref.module];
    if (module->damage.parts.items[ref.part].gone)
        return;
    damage_part(&module->damage, module->assembly, ref.part,
                module_part(module, ref.part)->specs.hit_points * share);
    vessel->broken |= module->damage.loosened;
}

double wreck_pierce(Vessel *vessel, int module, Spot spot, Side through, double hit_points) {
    Module *struck = vessel->modules[module];
    hit_points = damage_cell(&struck->damage, struck->assembly, spot, through, hit_points);
    vessel->broken |= struck->damage.loosened;
    return hit_points;
}

static void destroy_part(Vessel *vessel, PartRef ref) {
    vessel->modules[ref.module]->damage.parts.items[ref.part].gone = true;
    vessel->broken = true;
}

static void shatter(const World *world, Vessel *vessel) {
    array_each (box, vessel->shape.boxes) {
        // Seeded by the part, so that a second knock in the same step breaks nothing more.
        Random random = {
            hash_word(hash_word((uint64_t)world->ticks, (uint64_t)vessel->id), (uint64_t)box->tag)};
        if (random_chance(&random, world->content->flight.crash.shatter_odds))
            destroy_part(vessel, part_of_tag(box->tag));
    }
}

void wreck_knock(World *world, Vessel *vessel, PartRef ref, double speed) {
    const Module *module = vessel->modules[ref.module];
    const Part *part = module_part(module, ref.part);
    const CrashRules *rules = &world->content->flight.crash;
    bool stowed = part->kind == PART_GEAR && module->parts[ref.part].deploy < 1;
    double limit = stowed ? part->figures.stowed_crash_speed : part->specs.crash_speed;
    limit *= 0.6 + 0.4 * damage_health(&module->damage, module->assembly, ref.part);
    double hurt = (speed / limit - rules->wear_starts) / (1 - rules->wear_starts);
    if (hurt > 1)
        destroy_part(vessel, ref);
    else if (hurt > 0)
        wreck_wear(vessel, ref, hurt * hurt * 0.4);
    if (speed > rules->shatter_speed && hurt > 1)
        shatter(world, vessel);
}

// Tanks and magazines burst by what is in them, and engines that have any to hand.
static double blast_radius(const Module *module, int index, Range metres) {
    const Part *part = module_part(module, index);
    double radius = module->rounds[index] >= 1
                        ? part->figures.blast *
                              sqrt(module->rounds[index] / maths_max(part->figures.capacity, 1))
                        : 0;
    if (module->fuel[index] > 1)
        radius = metres.low + sqrt(module->fuel[index]) * 0.3;
    else if (part->kind == PART_ENGINE && module_has_fuel_for(module, index))
        radius = metres.low;
    return maths_min(radius, metres.high);
}

// The parts that are gone but still in the assembly are those lost since it was made.
static void find_blasts(World *world, const Vessel *vessel, WreckBlast **blasts) {
    array_each (entry, vessel->modules) {
        const Module *module = *entry;
        for (int part = 0; part < module->assembly->parts.count; part++) {
            if (!module_holds(module, part) || !module->damage.parts.items[part].gone)
                continue;
            Vec3 point = module_point(module, part);
            double radius = blast_radius(module, part, world->content->flight.crash.blast_radius);
            vessel_report(world, vessel, HAPPENED_PART_LOST, point, 1,
                          text_copy(&world->step_arena, module_part(module, part)->name));
            if (radius == 0)
                continue;
            vessel_report(world, vessel, HAPPENED_EXPLOSION, point, radius, "");
            arrput(*blasts,
                   ((WreckBlast){vessel->frame,
                                 pose_to_parent(rigid_shape_pose(&vessel->body), point), radius}));
        }
    }
}

static void blast_vessel(Vessel *vessel, const WreckBlast *blast, const CrashRules *rules) {
    RigidBody *body = &vessel->body;
    Vec3 away = vec3_sub(body->pose.position, blast->point);
    if (!frame_equal(vessel->frame, blast->frame) ||
        vec3_length(away) > blast->radius + rigid_reach(body))
        return;
    Vec3 centre = pose_to_local(rigid_shape_pose(body), blast->point);
    for (PartRef ref = {0}; ref.module < array_count(vessel->modules); ref.module++) {
        const Module *module = vessel->modules[ref.module];
        for (ref.part = 0; ref.part < module->assembly->parts.count; ref.part++) {
            double near =
                1 - vec3_distance(module_point(module, ref.part), centre) / (blast->radius + 2);
            if (near > 0 && module_holds(module, ref.part))
                wreck_wear(vessel, ref, near * blast->radius * 0.6);
        }
    }
    double share = blast->radius / rules->blast_radius.high * maths_min(2000 / body->mass, 1);
    if (!vessel->clamped)
        rigid_push(body, vec3_scale(vec3_unit(away), body->mass * rules->blast_speed * share),
                   body->pose.position);
}

// A tank bursts well above the ground that its craft has hit, and still scoops out what is below.
static void dig_crater(World *world, const WreckBlast *blast) {
    const Field *field = &world->fields[blast->frame.body];
    Vec3 centre = blast->point, down = vec3_scale(vec3_unit(centre), -1);
    FieldHit hit;
    if (field_raycast(field, STOPS_SHOTS, centre, down, 2 * blast->radius, &hit))
        centre = vec3_along(centre, down, maths_max(hit.distance * 0.75 - blast->radius / 2, 0));
    if (field_overlaps(field, STOPS_SHOTS, centre, blast->radius))
        brush_apply(world->grounds[blast->frame.body], (Brush){BRUSH_DIG, centre, blast->radius});
}

void wreck_blast(World *world, WreckBlast blast) {
    array_each (vessel, world->vessels)
        if (array_count((*vessel)->modules) > 0)
            blast_vessel(*vessel, &blast, &world->content->flight.crash);
    if (blast.frame.kind == FRAME_GROUND)
        dig_crater(world, &blast);
}

// What a blast bursts goes off in the next step, so a chain is seen to run.
void wreck_settle(World *world) {
    WreckBlast *blasts = NULL;
    for (int i = 0, count = array_count(world->vessels); i < count; i++) {
        Vessel *vessel = world->vessels[i];
        if (vessel->broken) {
            find_blasts(world, vessel, &blasts);
            wreck_split(world, vessel);
        }
    }
    array_each (blast, blasts)
        wreck_blast(world, *blast);
    arrfree(blasts);
}
