#include "app/bench/bench.h"
#include "play/session/game.h"

// From nothing open to the terrain of every world built at High, with the astronaut standing.
static bool start_once(Bench *bench, int seed, double radius, Error *error) {
    Rom *rom = rom_open("solar", error);
    if (!rom)
        return false;
    const Content *content = content_read(rom);
    SystemOptions options;
    World *world = NULL;
    if (problems_pass(&rom->problems, error) &&
        game_usual_options(content, NULL, &options, error)) {
        options.radius = radius;
        world = world_create(&content->world, (WorldDesc){NULL, seed, &options}, error);
    }
    if (world) {
        Stage *stage = stage_create(world, content->stage);
        world_step(world, &(Controls){0});
        stage_observe(stage);
        stage_settle(stage, QUALITY_HIGH);
        bench->count = world->system.bodies.count;
        stage_destroy(stage);
    }
    bool started = world != NULL;
    world_destroy(world);
    rom_close(rom);
    return started;
}

static bool time_starts(Bench *bench, double radius, Error *error) {
    bool ok = true;
    for (int seed = bench->seed; ok && bench_round(bench); seed++)
        ok = start_once(bench, seed, radius, error);
    return ok;
}

static bool start_solar(Bench *bench, Error *error) {
    return time_starts(bench, 0, error);
}

static bool start_earth(Bench *bench, Error *error) {
    return time_starts(bench, LAND_MAX_RADIUS, error);
}

const BenchRow SOLAR_BENCH[] = {
    {"start.solar", "bodies", start_solar, .wall = true},
    {"start.earth", "bodies", start_earth, .wall = true},
    {0},
};
