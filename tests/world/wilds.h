// Finding plants and rocks, and standing before them.
#pragma once

#include "field/ground.h"
#include "field/planet.h"
#include "support/check.h"
#include "world/actor/view.h"
#include "world/world.h"

static inline const NatureForm *form_of(const World *world, const Growth *growth) {
    return wilds_species(world, world->astronaut.body, growth)->form;
}

static inline bool still_stands(World *world, const Growth *growth) {
    const Growth *const *near = wilds_near(world, growth->root, 0.01);
    return array_count(near) == 1 && near[0]->species == growth->species;
}

// One step of turning the view toward a point.
static inline Controls looking_at(const World *world, Vec3 point) {
    const Astronaut *astronaut = &world->astronaut;
    Vec3 up = astronaut_up(astronaut), heading = astronaut->view.heading;
    Vec3 way = vec3_unit(vec3_sub(point, astronaut_camera(world).position));
    return (Controls){.look_right =
                          atan2(vec3_dot(way, vec3_cross(heading, up)), vec3_dot(way, heading)),
                      .look_up = asin(vec3_dot(way, up)) - astronaut->view.pitch};
}

// Stands a few steps from one of a tier that is near the site, and aims the right tool at it.
static inline Growth face_growth(World *world, Tier tier) {
    const Growth *const *near = wilds_near(world, world->site, 90);
    Growth *found = NULL, growth = {0};
    array_each (each, near)
        if (form_of(world, *each)->tier == tier && (*each)->paint & PAINT_DRY &&
            !growth_is_in_cave(*each))
            arrput(found, **each);
    for (int i = 0; i < array_count(found) && growth.height == 0; i++) {
        Vec3 way = vec3_perpendicular(vec3_unit(found[i].root));
        Vec3 feet = planet_surface(ground_source(world->grounds[BODY_HOME]),
                                   vec3_unit(vec3_along(found[i].root, way, -4)));
        world_place_astronaut(world, BODY_HOME, feet, way);
        for (int step = 0; step < 10; step++) {
            Controls controls =
                looking_at(world, vec3_along(found[i].root, found[i].axis, 0.4 * found[i].height));
            controls.pick_tool = true;
            controls.tool = form_of(world, &found[i])->rock ? TOOL_LASER : TOOL_CUTTER;
            world_step(world, &controls);
        }
        const Aim *aim = &world->astronaut.tool.aim;
        if (aim->has_quarry && int3_equal(aim->quarry.cell, found[i].cell) &&
            world->astronaut.walker.grounded &&
            fabs(vec3_length(feet) - vec3_length(found[i].root)) < 0.7)
            growth = found[i];
    }
    arrfree(found);
    assert_true(growth.height > 0);
    return growth;
}

// Holds fire until something is taken, and returns the seconds that took.
static inline double take_quarry(World *world) {
    int ticks = 0;
    do {
        assert_true(ticks++ < 10 * TICKS_PER_SECOND);
        world_step(world, &(Controls){.fire = true});
    } while (world->astronaut.tool.freed_count == 0);
    return ticks * TICK_SECONDS;
}
