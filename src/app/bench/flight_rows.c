#include "app/bench/bench.h"
#include "base/random.h"
#include "world/world.h"

bool bench_in_solar(Bench *bench, WorldRow *row, Error *error) {
    Rom *rom = rom_open("solar", error);
    if (!rom)
        return false;
    WorldContent content;
    world_content_read(rom, &content);
    World *world = problems_pass(&rom->problems, error)
                       ? world_create(&content, (WorldDesc){.seed = bench->seed}, error)
                       : NULL;
    bool ok = world && row(bench, world, error);
    world_destroy(world);
    rom_close(rom);
    return ok;
}

// Each round starts the ship afresh, flat over the hills with its lowest parts a few metres up.
static bool fly_large_ship(Bench *bench, World *world, Error *error) {
    enum { STEPS = 20 };
    Blueprint blueprint;
    if (!bench_large_ship(bench, &world->arena, &world->content->ships, &blueprint, error) ||
        !world_launch(world, &blueprint, error))
        return false;
    world_step(world, &(Controls){.flight = {.stage = true, .full_throttle = true}});
    Vessel *vessel = world_flown(world);
    Pose start = vessel->body.pose;
    start.position = vec3_along(start.position, vec3_unit(start.position),
                                world->system.bodies.items[BODY_HOME].land.relief / 2);
    bench->repeats = STEPS;
    while (bench_round(bench)) {
        vessel->body.pose = start;
        vessel->body.velocity = vessel->body.spin = vec3(0, 0, 0);
        supply_fill(vessel->modules[0]->assembly, SUPPLY_FUEL, vessel->modules[0]->fuel);
        for (int step = 0; step < STEPS; step++)
            world_step(world, &(Controls){.flight.yaw = 1});
        if (world_flown(world) != vessel || !vessel->burning || array_count(world->vessels) > 1)
            return error_set(error, ERROR_CONTENT, NULL, 0,
                             "the ship did not stay whole and under thrust");
    }
    bench->count = blueprint.parts.count;
    return true;
}

// Throws a craft off home's moon until one's path has five legs, such as moon, home, star, another
// planet, and the star again.
static bool predict_long_path(Bench *bench, World *world, Error *error) {
    enum { LEGS = 5, PATHS = 16, MOST_TRIES = 200000 };
    const System *system = &world->system;
    const Body *moon = &system->bodies.items[BODY_HOME + 1];
    Random random = {1};
    Coast starts[PATHS];
    for (int found = 0, tries = 0; found < PATHS; tries++) {
        if (tries == MOST_TRIES)
            return error_set(error, ERROR_CONTENT, NULL, 0, "no path crosses five spheres");
        double radius = moon->land.radius * 1.5,
               speed = sqrt(2 * moon->mu / radius) * random_between(&random, 1, 2.5);
        Vec3 up = vec3_tangent(random_direction(&random), vec3(0, 1, 0));
        starts[found] = (Coast){BODY_HOME + 1,
                                random_between(&random, 0, 1e5),
                                {vec3_scale(up, radius), vec3_scale(up, speed)}};
        found += path_predict(system, starts[found], 1, FLOOR_GROUND).count == LEGS;
    }
    bench->repeats = PATHS;
    while (bench_round(bench))
        EACH_OF (start, starts, PATHS)
            bench->count = path_predict(system, *start, 1, FLOOR_GROUND).count;
    return true;
}

static bool ship_fly(Bench *bench, Error *error) {
    return bench_in_solar(bench, fly_large_ship, error);
}

static bool orbit_predict(Bench *bench, Error *error) {
    return bench_in_solar(bench, predict_long_path, error);
}

const BenchRow FLIGHT_BENCH[] = {
    {"ship.fly", "parts, each step timed", ship_fly},
    {"orbit.predict", "legs", orbit_predict},
    {0},
};
