#include "app/bench/bench.h"
#include "field/planet.h"
#include "host/clock.h"
#include "host/jobs.h"
#include "play/session/game.h"

enum { STREAMED_FRAMES = 480, STREAMED_SEEDS = 5, LOW_FLIGHT_SPEED = 50, LOW_FLIGHT_METRES = 15 };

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
    for (int seed = 1; ok && bench_round(bench); seed++)
        ok = start_once(bench, seed, radius, error);
    return ok;
}

static bool start_solar(Bench *bench, Error *error) {
    return time_starts(bench, 0, error);
}

static bool start_earth(Bench *bench, Error *error) {
    return time_starts(bench, LAND_MAX_RADIUS, error);
}

// Carries the astronaut east at a speed and a height, and returns the longest that one frame's step
// and streaming took. The workers' share is done between frames.
static double worst_frame(World *world, Stage *stage, double speed, double height) {
    const Source *planet = ground_source(world->grounds[BODY_HOME]);
    Walker *walker = &world->astronaut.walker;
    double worst = 0;
    for (int frame = 0; frame < STREAMED_FRAMES; frame++) {
        Vec3 east = vec3_unit(vec3_cross(vec3(0, 1, 0), walker->position));
        Vec3 up = vec3_unit(vec3_along(walker->position, east, speed * TICK_SECONDS));
        *walker = (Walker){vec3_along(planet_surface(planet, up), up, height)};
        double start = clock_cpu_seconds();
        world_step(world, &(Controls){0});
        stage_observe(stage);
        stage_stream(stage, QUALITY_HIGH);
        worst = maths_max(worst, clock_cpu_seconds() - start);
        jobs_help(1);
    }
    return worst;
}

static bool stream_worst(Bench *bench, Error *error) {
    Rom *rom = rom_open("solar", error);
    if (!rom)
        return false;
    const Content *content = content_read(rom);
    bool ok = problems_pass(&rom->problems, error);
    for (int seed = 1; ok && bench_round(bench) && seed <= STREAMED_SEEDS; seed++) {
        World *world = world_create(&content->world, (WorldDesc){.seed = seed}, error);
        if (!(ok = world != NULL))
            break;
        Stage *stage = stage_create(world, content->stage);
        stage_settle(stage, QUALITY_HIGH);
        double sprinting = worst_frame(world, stage, content->world.suit.sprint_speed, 0);
        double flying = worst_frame(world, stage, LOW_FLIGHT_SPEED, LOW_FLIGHT_METRES);
        stage_destroy(stage);
        world_destroy(world);
        bench->count = 2 * STREAMED_FRAMES;
        bench_charge(bench, maths_max(sprinting, flying));
    }
    rom_close(rom);
    return ok;
}

const BenchRow SOLAR_BENCH[] = {
    {"start.solar", "bodies", start_solar, .wall = true},
    {"start.earth", "bodies", start_earth, .wall = true},
    {"stream.worst", "frames", stream_worst},
    {0},
};
