// The rows of `apsis bench` for animals and ruins.
#include "app/bench/bench.h"
#include "field/ground.h"
#include "field/planet.h"
#include "world/fauna/fauna.h"
#include "world/ruins/ruins.h"

typedef void WorldTimer(Bench *bench, const WorldContent *content, int seed);

static bool time_in_solar(Bench *bench, WorldTimer *timer, Error *error) {
    Rom *rom = rom_open("solar", error);
    if (!rom)
        return false;
    WorldContent content;
    world_content_read(rom, &content);
    bool ok = problems_pass(&rom->problems, error);
    for (int seed = 1; ok && bench_round(bench); seed++)
        timer(bench, &content, seed);
    rom_close(rom);
    return ok;
}

// The whole world's step, with as many animals as there may be on the move about the astronaut.
static void time_herds(Bench *bench, const WorldContent *content, int seed) {
    enum { STEPS = 600, SPREAD_METRES = 30 };
    World *world = world_create(content, (WorldDesc){.seed = seed}, &(Error){0});
    Breeds breeds = world->fauna->breeds[BODY_HOME];
    Random random = {(uint64_t)seed};
    for (int i = 0; i < FAUNA_MAX_CREATURES && breeds.count > 0; i++) {
        Vec3 near = vec3_along(world->site, random_direction(&random), SPREAD_METRES);
        Vec3 feet = planet_surface(ground_source(world->grounds[BODY_HOME]), vec3_unit(near));
        fauna_add(world, &breeds.items[i % breeds.count], feet, 0, feet);
    }
    bench->count = array_count(world->fauna->creatures);
    bench->repeats = STEPS;
    bench_restart(bench);
    for (int i = 0; i < STEPS; i++)
        world_step(world, &(Controls){0});
    world_destroy(world);
}

// It happens in one step, as the astronaut first draws near.
static void time_raising(Bench *bench, const WorldContent *content, int seed) {
    World *world = world_create(content, (WorldDesc){.seed = seed}, &(Error){0});
    bench->count = 1;
    bench_restart(bench);
    if (world->ruins->all)
        ruin_raise(world, world->ruins->all);
    world_destroy(world);
}

static bool fauna_step(Bench *bench, Error *error) {
    return time_in_solar(bench, time_herds, error);
}

static bool ruin_dig_out(Bench *bench, Error *error) {
    return time_in_solar(bench, time_raising, error);
}

const BenchRow WILDLIFE_BENCH[] = {
    {"fauna.step", "animals", fauna_step},
    {"ruin.raise", "ruins", ruin_dig_out},
    {0},
};
