// The row of `apsis bench` that times what streaming costs the main thread.
#include "app/bench/bench.h"
#include "field/planet.h"
#include "host/clock.h"
#include "host/headless.h"
#include "host/jobs.h"
#include "play/session/game.h"
#include "render/renderer.h"

enum { STREAMED_FRAMES = 480, STREAMED_SEEDS = 5, LOW_FLIGHT_SPEED = 50, LOW_FLIGHT_METRES = 15 };

// Carries the astronaut east at a speed and a height, and returns the longest that one frame's
// step, streaming and uploads took. The workers' share is done between frames.
static double worst_frame(Renderer *renderer, World *world, Stage *stage, double speed,
                          double height) {
    const Source *planet = ground_source(world->grounds[BODY_HOME]);
    Walker *walker = &world->astronaut.walker;
    double worst = 0;
    const Terrain *terrain = stage_terrain(stage, BODY_HOME);
    renderer_upload(renderer, terrain);
    for (int frame = 0; frame < STREAMED_FRAMES; frame++) {
        Vec3 east = vec3_unit(vec3_cross(vec3(0, 1, 0), walker->position));
        Vec3 up = vec3_unit(vec3_along(walker->position, east, speed * TICK_SECONDS));
        *walker = (Walker){vec3_along(planet_surface(planet, up), up, height)};
        double start = clock_cpu_seconds();
        world_step(world, &(Controls){0});
        stage_observe(stage);
        stage_stream(stage, QUALITY_HIGH);
        renderer_upload(renderer, terrain);
        worst = maths_max(worst, clock_cpu_seconds() - start);
        jobs_help(1);
    }
    return worst;
}

static bool time_streaming(Bench *bench, Renderer *renderer, Error *error) {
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
        double sprinting = worst_frame(renderer, world, stage, content->world.suit.sprint_speed, 0);
        double flying = worst_frame(renderer, world, stage, LOW_FLIGHT_SPEED, LOW_FLIGHT_METRES);
        stage_destroy(stage);
        world_destroy(world);
        bench->count = 2 * STREAMED_FRAMES;
        bench_charge(bench, maths_max(sprinting, flying));
    }
    rom_close(rom);
    return ok;
}

static bool stream_worst(Bench *bench, Error *error) {
    Headless *headless = headless_open(error);
    Renderer *renderer = headless ? renderer_create(error) : NULL;
    bool ok = renderer && time_streaming(bench, renderer, error);
    renderer_destroy(renderer);
    if (headless)
        headless_close(headless);
    return ok;
}

const BenchRow STREAM_BENCH[] = {{"stream.worst", "frames", stream_worst}, {0}};
