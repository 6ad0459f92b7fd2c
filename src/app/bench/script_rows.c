// The cost of going between a script and the engine.
#include "app/bench/bench.h"
#include "app/bench/crowd.h"
#include "base/text.h"
#include "host/file.h"
#include "host/js.h"
#include "play/content.h"
#include "script/scripts.h"

enum { ROUNDS_A_TICK = 250, CALLS_A_ROUND = 4 };

static const char MAP[] = "{\"kind\": \"blocks\", \"player\": {\"x\": 4, \"y\": 0, \"z\": 4}, "
                          "\"boxes\": [{\"from\": [0, -1, 0], \"to\": [8, -1, 8], \"type\": 1}]}";
static const char BLOCKS[] = "{\"STONE\": {\"id\": 1, \"solid\": true}}";
static const char SCRIPT[] = "events.on('tick', () => { for (let i = 0; i < %d; i++) {"
                             "  saved.set('v' + i, saved.get('v' + i, 0) + 1);"
                             "  hud.text(blocks.get([i %% 8, -1, 0]).type, i, i); } });";

static bool time_ticks(Bench *bench, Rom *rom, Error *error) {
    const WorldContent *content = &content_read(rom)->world;
    Journey *journey = problems_pass(&rom->problems, error)
                           ? journey_create(content, (WorldDesc){.seed = 1}, error)
                           : NULL;
    bool ok = journey != NULL;
    while (ok && bench_round(bench))
        ok = crowd_take_steps(journey, 1, error);
    if (ok && scripts_display(journey)->faults) {
        *error = scripts_display(journey)->faults[0];
        ok = false;
    }
    journey_destroy(journey);
    return ok;
}

static bool script_calls(Bench *bench, Error *error) {
    Js *js = js_create((JsDesc){0}, &(Error){0});
    js_destroy(js);
    if (!js) {
        bench->lack = "this build has no JavaScript";
        return true;
    }
    Arena arena = {0};
    int rounds = bench_scaled(bench, ROUNDS_A_TICK);
    bench->count = rounds * CALLS_A_ROUND;
    const ArchiveFile files[] = {
        {"config/blocks.json", span_of_text(BLOCKS)},
        {"maps/default.json", span_of_text(MAP)},
        {"scripts/main.js", span_of_text(text_format(&arena, SCRIPT, rounds))}};
    const char *path = bench_write_rom(&arena, "script", files, COUNT_OF(files), error);
    Rom *rom = path ? rom_open(path, error) : NULL;
    bool ok = rom && time_ticks(bench, rom, error);
    rom_close(rom);
    if (path)
        file_remove(path, &(Error){0});
    arena_free(&arena);
    return ok;
}

const BenchRow SCRIPT_BENCH[] = {{"script.calls", "calls, in one step", script_calls}, {0}};
