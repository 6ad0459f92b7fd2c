#include "world/vessel/felling.h"

#include "field/ground.h"
#include "field/planet.h"
#include "world/vessel/wreck.h"
#include "world/world.h"

static const double WITNESS_METRES = 60, TALLEST_METRES = 16;
// Roots are sought this far beyond the hull, and no farther than the limit from its middle.
static const double LEAN_METRES = 3, WIDEST_METRES = 14;
static const double PROBE_METRES = 0.7;
// What resists, for each metre that is solid: a trunk snaps long before all of it has moved.
static const double KILOGRAMS_A_METRE = 20;

// The box that the growth's stem passes through, or NULL.
static const RigidBox *box_struck(const Vessel *vessel, const Species *species,
                                  const Growth *growth) {
    const RigidBox *box = NULL;
    for (int probe = 1; !box && probe * PROBE_METRES < growth->height; probe++) {
        double gap = growth_radius(species, growth);
        box = rigid_nearest(&vessel->body,
                            vec3_along(growth->root, growth->axis, probe * PROBE_METRES), &gap,
                            &(Vec3){0});
    }
    return box;
}

void felling_step(World *world, Vessel *vessel) {
    RigidBody *body = &vessel->body;
    int under = vessel->frame.body;
    double reach = rigid_reach(body);
    if (body->asleep || under != world->astronaut.body || !world->grounds[under] ||
        (vessel->id != world->astronaut.aboard &&
         vec3_distance(body->pose.position, world->astronaut.walker.position) > WITNESS_METRES))
        return;
    const Source *planet = ground_source(world->grounds[under]);
    if (-planet_depth(planet, body->pose.position) > reach + TALLEST_METRES)
        return;
    const Growth *const *near =
        wilds_near(world, planet_surface(planet, vec3_unit(body->pose.position)),
                   maths_min(reach + LEAN_METRES, WIDEST_METRES));
    array_each (growth, near) {
        const Species *species = wilds_species(world, under, *growth);
        double solid = growth_solid_height(species, *growth);
        const RigidBox *box = solid > 0 ? box_struck(vessel, species, *growth) : NULL;
        if (!box)
            continue;
        double share = solid * KILOGRAMS_A_METRE / (solid * KILOGRAMS_A_METRE + body->mass);
        wreck_knock(world, vessel, part_of_tag(box->tag),
                    vec3_length(body->velocity) * sqrt(share));
        body->velocity = vec3_scale(body->velocity, 1 - share);
        wilds_fell(world, *growth);
    }
}
