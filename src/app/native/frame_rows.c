// The rows of `apsis bench` that draw.
#include "app/bench/large_game.h"
#include "app/bench/large_rom.h"
#include "app/picture.h"
#include "base/containers.h"
#include "base/text.h"
#include "host/file.h"
#include "host/headless.h"

enum { SEED = 3, WARMING_FRAMES = 12, SOFTWARE_FRAMES = 60, GPU_FRAMES = 60 };

typedef struct Workload {
    const char *view; // NULL for where a career starts
    Quality quality;
    Canvas canvas;
    Timed part;    // by the GPU's clock; otherwise whole frames are timed, on a software rasteriser
    double radius; // of home; 0 for the usual
    const char *rom, *map; // to play in place of Solar
    LargeGame game;
} Workload;

static bool start(const Bench *bench, Shell *shell, Workload work, Error *error) {
    GameDesc desc = {.seed = SEED - 1 + bench->seed, .career = true};
    shell->governor = (Governor){.asked = work.quality, .is_asked = true};
    desc.map = work.map;
    if (!shell_open_rom(shell, work.rom ? work.rom : "solar", error) ||
        !game_usual_options(shell->content, NULL, &desc.options, error))
        return false;
    desc.options.radius = work.radius;
    if (!shell_start_game(shell, &desc, error) ||
        (!work.rom && !large_game_fill(bench, work.game, shell->game->world, error)) ||
        (work.view && !stage_arrange(shell->game->stage, shell->game->world, work.view, error)))
        return false;
    shell_load(shell, true);
    return true;
}

// All that the window's loop does for a frame at 30 a second.
static void play_frame(Shell *shell, Renderer *renderer, Canvas canvas) {
    shell_step(shell);
    shell_step(shell);
    shell_load(shell, false);
    picture_draw(shell, renderer, canvas, 1);
    renderer_wait(renderer);
}

static void time_frames(Bench *bench, Shell *shell, Renderer *renderer, Workload work) {
    for (int i = 0; i < WARMING_FRAMES; i++)
        play_frame(shell, renderer, work.canvas);
    bench->count = renderer_triangles(renderer);
    while (!work.part && (bench_round(bench) || array_count(bench->rounds) < SOFTWARE_FRAMES))
        play_frame(shell, renderer, work.canvas);
    while (work.part && array_count(bench->rounds) < GPU_FRAMES) {
        play_frame(shell, renderer, work.canvas);
        double seconds = stopwatch_seconds(renderer_stopwatch(renderer));
        if (seconds >= 0)
            arrput(bench->rounds, seconds);
    }
}

// Why this machine cannot time it, or NULL.
static const char *lack_for(Renderer *renderer, Timed part) {
    if (!part)
        return renderer_is_software(renderer) ? NULL : "it needs LIBGL_ALWAYS_SOFTWARE=1";
    if (renderer_is_software(renderer))
        return "there is no GPU";
    return stopwatch_set(renderer_stopwatch(renderer), part) ? NULL : "the driver has no timer";
}

static bool time_workload(Bench *bench, Workload work, Error *error) {
    Headless *headless = headless_open(error);
    Renderer *renderer = headless ? renderer_create(error) : NULL;
    bool ok = renderer != NULL;
    bench->lack = ok ? lack_for(renderer, work.part) : NULL;
    if (ok && !bench->lack) {
        Shell *shell = shell_create((ShellDesc){.shown = true, .read_only = true});
        ok = start(bench, shell, work, error);
        if (ok)
            time_frames(bench, shell, renderer, work);
        ok = ok && renderer_check(renderer, error);
        shell_destroy(shell);
    }
    renderer_destroy(renderer);
    if (headless)
        headless_close(headless);
    return ok;
}

static const Canvas SMALL = {640, 360, true}, FULL = {1920, 1080, true};

static bool frame_software(Bench *bench, Error *error) {
    return time_workload(bench, (Workload){NULL, QUALITY_LOW, SMALL}, error);
}

static bool frame_earth(Bench *bench, Error *error) {
    return time_workload(bench, (Workload){NULL, QUALITY_LOW, SMALL, .radius = LAND_MAX_RADIUS},
                         error);
}

static bool frame_crowded(Bench *bench, Error *error) {
    LargeGame game = {LARGE_FLEET / 2, LARGE_FLEET / 2, LARGE_DIGS};
    return time_workload(bench, (Workload){NULL, QUALITY_LOW, SMALL, .game = game}, error);
}

static bool frame_blocks(Bench *bench, Error *error) {
    return time_workload(bench, (Workload){NULL, QUALITY_LOW, SMALL, .rom = "bunker", "gate"},
                         error);
}

static bool frame_drawing(Bench *bench, Error *error) {
    return time_workload(bench, (Workload){NULL, QUALITY_LOW, SMALL, .rom = "lander", "ridge"},
                         error);
}

static bool frame_relief(Bench *bench, Error *error) {
    return time_workload(bench, (Workload){NULL, QUALITY_LOW, SMALL, .rom = "lander", "geode"},
                         error);
}

static bool frame_high(Bench *bench, Error *error) {
    return time_workload(bench, (Workload){"shore", QUALITY_HIGH, FULL, TIMED_SCENE}, error);
}

static bool frame_ultra(Bench *bench, Error *error) {
    return time_workload(bench, (Workload){"shore", QUALITY_ULTRA, FULL, TIMED_SCENE}, error);
}

static bool frame_fog(Bench *bench, Error *error) {
    return time_workload(bench, (Workload){"shore", QUALITY_HIGH, FULL, TIMED_FOG}, error);
}

// From the unopened zip to a finished frame, with every picture that is in view.
static bool start_large_rom(Bench *bench, const char *path, Error *error) {
    Renderer *renderer = renderer_create(error);
    if (!renderer)
        return false;
    Shell *shell = shell_create((ShellDesc){.shown = true, .read_only = true});
    shell->governor = (Governor){.asked = QUALITY_LOW, .is_asked = true};
    bool ok = shell_open_rom(shell, path, error) &&
              shell_start_game(shell, &(GameDesc){.seed = SEED}, error);
    if (ok) {
        shell_load(shell, true);
        play_frame(shell, renderer, SMALL);
        bench->count = renderer_triangles(renderer);
    }
    shell_destroy(shell);
    renderer_destroy(renderer);
    return ok;
}

static bool blocks_start(Bench *bench, Error *error) {
    Arena scratch = {0};
    Headless *headless = headless_open(error);
    const char *path = headless ? large_rom_write(&scratch, error) : NULL;
    bool ok = path != NULL;
    while (ok && bench_round(bench))
        ok = start_large_rom(bench, path, error);
    if (path)
        file_remove(path, &(Error){0});
    if (headless)
        headless_close(headless);
    arena_free(&scratch);
    return ok;
}

const BenchRow FRAME_BENCH[] = {
    {"blocks.start", "triangles", blocks_start, .wall = true},
    {"frame.software", "triangles", frame_software, .wall = true},
    {"frame.blocks", "triangles", frame_blocks, .wall = true},
    {"frame.drawing", "triangles in 3D", frame_drawing, .wall = true},
    {"frame.relief", "triangles", frame_relief, .wall = true},
    {"frame.earth", "triangles", frame_earth, .wall = true},
    {"frame.crowded", "triangles", frame_crowded, .wall = true},
    {"frame.gpu.high", "triangles", frame_high, .wall = true},
    {"frame.gpu.ultra", "triangles", frame_ultra, .wall = true},
    {"frame.gpu.fog", "triangles", frame_fog, .wall = true},
    {0},
};
