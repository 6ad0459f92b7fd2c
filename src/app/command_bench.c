// apsis bench: times the engine.
#include "app/bench/bench.h"
#include "app/cli.h"
#include "base/containers.h"
#include "base/text.h"
#include "base/value_plain.h"
#include "host/clock.h"
#include "host/jobs.h"

#include <stdio.h>
#include <stdlib.h>

static const BenchRow *const GROUPS[] = {
    FIELD_BENCH, BLOCK_VIEW_BENCH, CROWD_BENCH, DRAWING_BENCH, PHYSICS_BENCH,
    SOLAR_BENCH, WILDLIFE_BENCH,   SHIP_BENCH,  FLIGHT_BENCH,  BATTLE_BENCH,
    GAME_BENCH,  SAVE_BENCH,       PACK_BENCH,  SCRIPT_BENCH,  EDITOR_BENCH,
#ifndef __EMSCRIPTEN__
    FRAME_BENCH, STREAM_BENCH,
#endif
};
static const Option OPTIONS[] = {
    {"--scale", OPTION_NUMBER, "N", "So many times the craft, digs, parts or blocks", 0.001, 100},
    {"--seed", OPTION_WHOLE, "N", "Other star systems than the usual ones", 0, 1000000},
    JSON_OPTION,
};

static int compare_seconds(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static bool run_row(const Arguments *arguments, const BenchRow *row, Value *results, Error *error) {
    jobs_start(cli_int(arguments, "--threads", row->wall ? 0 : 1));
    Bench bench = {.repeats = 1,
                   .wall = row->wall,
                   .scale = cli_number(arguments, "--scale", 1),
                   .seed = cli_int(arguments, "--seed", 1),
                   .data = row->data};
    bool ok = row->run(&bench, error);
    if (ok && bench.lack) {
        fprintf(stderr, "apsis: %s is not measured: %s\n", row->name, bench.lack);
    } else if (ok) {
        qsort(bench.rounds, arrlenu(bench.rounds), sizeof *bench.rounds, compare_seconds);
        double ms = bench.rounds[array_count(bench.rounds) / 2] * 1000 / bench.repeats;
        Arena *arena = arguments->arena;
        Value *result = value_add(arena, results, NULL, value_new(arena, VALUE_OBJECT));
        value_add_text(arena, result, "name", row->name);
        value_add_number(arena, result, "ms", ms);
        value_add_number(arena, result, "count", bench.count);
        value_add_text(arena, result, "unit", row->unit);
        value_add_text(arena, result, "clock", row->wall ? "wall" : "cpu");
        value_add_number(arena, result, "peak_mb", clock_peak_megabytes());
        if (!cli_has(arguments, "--json"))
            printf("%-22s %10.4g ms %-4s %5.0f MB %10.0f %s\n", row->name, ms,
                   row->wall ? "wall" : "cpu", clock_peak_megabytes(), bench.count, row->unit);
    }
    arrfree(bench.rounds);
    return ok;
}

// A row's own name, or a group's, such as "mesh".
static bool is_chosen(Arena *arena, const char *name, const char *wanted) {
    return !wanted || text_equal(name, wanted) ||
           text_starts_with(name, text_format(arena, "%s.", wanted));
}

static bool run(const Arguments *arguments, Error *error) {
    Arena *arena = arguments->arena;
    Value *results = value_new(arena, VALUE_ARRAY);
    const char *names = "";
    bool found = false;
    EACH_OF (group, GROUPS, COUNT_OF(GROUPS)) {
        for (const BenchRow *row = *group; row->name; row++) {
            names = text_format(arena, "%s %s", names, row->name);
            bool chosen = is_chosen(arena, row->name, arguments->operand);
            found |= chosen;
            if (chosen && !run_row(arguments, row, results, error))
                return false;
        }
    }
    if (!found)
        return error_set(error, ERROR_USAGE, NULL, 0, "\"%s\" is not one of the rows:%s",
                         arguments->operand, names);
    if (cli_has(arguments, "--json"))
        cli_print_json(results);
    return true;
}

const Command BENCH_COMMAND = {"bench", "[NAME]",
                               "Time the engine: every row, one, or a group such as mesh",
                               COMMAND_OPTIONS(OPTIONS), run};
