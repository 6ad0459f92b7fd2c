// The rows of `apsis bench` for drawn maps.
#include "app/bench/bench.h"
#include "base/random.h"
#include "host/file.h"
#include "world/drawing/world.h"

enum {
    SEGMENTS = 50000,
    ISLANDS = 250,
    ISLAND_CORNERS = 100,
    TURRETS = 40,
    ROCKS = 10,
    STEPS = 600
};

static const double WIDTH = 50000;

static const char DOODADS[] =
    "<svg><g id='Hero' class='ship' hull_max='0'><path id='Hero:visual' d='m0-18 15 33h-30z'/></g>"
    "<g id='Turret' class='turret' hull_max='0'><rect id='Turret:visual' width='30' "
    "height='20'/></g>"
    "<g id='Rock' class='rock' hull_max='0'><circle id='Rock:visual' r='20'/></g></svg>";

// Half of the segments are one rough landscape, and the rest are islands over it.
static void draw_ground(Buffer *out) {
    Random random = {1};
    int along = SEGMENTS - ISLANDS * ISLAND_CORNERS;
    buffer_print(out, "<path d='M0,400");
    for (int i = 0; i <= along - 3; i++)
        buffer_print(out, " %.3f,%.3f", WIDTH * i / (along - 3),
                     60 * maths_sin(i / 70.0) + random_between(&random, -1.5, 1.5));
    buffer_print(out, "V400Z'/>\n");
    for (int island = 0; island < ISLANDS; island++) {
        Vec2 centre = vec2(WIDTH * (island + 0.5) / ISLANDS, random_between(&random, -900, -300));
        buffer_print(out, "<path d='M");
        for (int i = 0; i < ISLAND_CORNERS; i++) {
            Vec2 at = vec2_along(centre, vec2_of_angle(TAU * i / ISLAND_CORNERS),
                                 random_between(&random, 50, 54));
            buffer_print(out, " %.3f,%.3f", at.x, at.y);
        }
        buffer_print(out, "Z'/>\n");
    }
}

static const char *write_map(Arena *arena, Error *error) {
    Buffer map = {0};
    buffer_print(&map, "<svg><g id='Physical' gravity='25'>");
    draw_ground(&map);
    buffer_print(&map, "</g><g id='Visual' fill='none' stroke='#3e6'>");
    draw_ground(&map);
    buffer_print(&map, "</g><g id='Objs'>");
    for (int i = 0; i < TURRETS + ROCKS; i++)
        buffer_print(&map, "<circle id='%s_%d' cx='%d' cy='-%d' r='1'/>",
                     i < TURRETS ? "Turret" : "Rock", i, i % TURRETS * 200,
                     i < TURRETS ? 200 : 100);
    buffer_print(&map,
                 "</g><g id='Zones'><rect id='bounds' y='-9000' width='%.0f' height='9400'/>"
                 "<circle id='spawn' cx='700' cy='-110' r='1'/></g></svg>",
                 WIDTH);
    const ArchiveFile files[] = {{"Doodads.svg", span_of_text(DOODADS)},
                                 {"big.svg", buffer_span(&map)}};
    const char *path = bench_write_rom(arena, "drawing", files, COUNT_OF(files), error);
    buffer_free(&map);
    return path;
}

// The ship scrapes along the ground among rolling rocks, firing and under fire.
static bool play_round(Bench *bench, const char *path, int steps, Error *error) {
    Rom *rom = rom_open(path, error);
    WorldContent content;
    bool ok = rom && (world_content_read(rom, &content) || problems_pass(&rom->problems, error));
    if (ok) {
        DrawingWorld *world = drawing_create(&content, content.maps.items, 1);
        if (steps > 1)
            bench_restart(bench);
        for (int tick = 0; tick < steps; tick++)
            drawing_step(world, (CraftControls){tick % 90 < 10, tick % 60 < 15, true});
        drawing_destroy(world);
    }
    rom_close(rom);
    return ok;
}

static bool time_map(Bench *bench, int steps, Error *error) {
    Arena arena = {0};
    const char *path = write_map(&arena, error);
    bool ok = path;
    bench->count = SEGMENTS;
    bench->repeats = steps;
    while (ok && bench_round(bench))
        ok = play_round(bench, path, steps, error);
    ok = ok && file_remove(path, error);
    arena_free(&arena);
    return ok;
}

static bool load(Bench *bench, Error *error) {
    return time_map(bench, 1, error);
}

static bool step(Bench *bench, Error *error) {
    return time_map(bench, STEPS, error);
}

const BenchRow DRAWING_BENCH[] = {
    {"drawing.load", "segments, to the first step", load},
    {"drawing.step", "segments, each step timed", step},
    {0},
};
