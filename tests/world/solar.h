// The bundled Solar ROM, for tests that play it.
#pragma once

#include "field/ground.h"
#include "field/planet.h"
#include "support/check.h"
#include "support/solar_rom.h"
#include "world/world.h"

// Lives until the program ends.
static inline const WorldContent *solar_content(void) {
    static WorldContent content;
    if (!content.rom) {
        Error error;
        Rom *rom = open_solar_rom();
        world_content_read(rom, &content);
        assert_ok(problems_pass(&rom->problems, &error), &error);
    }
    return &content;
}

// A radius of 0 leaves it to the seed.
static inline World *solar_world(int seed, double radius) {
    const WorldContent *content = solar_content();
    SystemMap map;
    assert_true(system_map_read(content->rom, &content->system, "maps/default.json", &map));
    map.options.radius = radius;
    Error error;
    World *world = world_create(content, (WorldDesc){NULL, seed, &map.options}, &error);
    assert_ok(world, &error);
    return world;
}

static inline void play(World *world, Controls controls, double seconds) {
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++)
        world_step(world, &controls);
}

static inline void look_to_pitch(World *world, double degrees) {
    world_step(world, &(Controls){.look_up = degrees * DEGREE - world->astronaut.view.pitch});
}

static inline double clearance(const World *world, Vec3 point) {
    return field_distance(&world->fields[world->astronaut.body], STOPS_ALL, point).distance;
}

static inline double depth_of(const World *world, Vec3 point) {
    return planet_depth(ground_source(world->grounds[world->astronaut.body]), point);
}
