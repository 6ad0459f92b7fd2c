#include "app/bench/bench.h"
#include "base/random.h"
#include "ship/hull/hull.h"
#include "ship/stats.h"

enum { PARTS = 2000, STACKS = 40, STACK_WIDTH = 3 };

// Stacks of Solar's parts side by side, each on an engine, with the bridge in the first.
static bool build_large_ship(Arena *arena, const ShipCatalogue *catalogue, Blueprint *blueprint,
                             Error *error) {
    static const char *const MIX[] = {"small_tank", "small_tank", "quarters", "generator",
                                      "cargo_bay",  "battery",    "battery"};
    *blueprint = (Blueprint){.parts = {ARENA_NEW(arena, Placement, PARTS), PARTS}};
    Random random = {1};
    int heights[STACKS] = {0};
    for (int i = 0; i < PARTS; i++) {
        const char *id = MIX[random_int(&random, 0, COUNT_OF(MIX) - 1)];
        if (i <= STACKS)
            id = i < STACKS ? "small_engine" : "bridge";
        const Part *part = ship_catalogue_part(catalogue, id);
        if (!part)
            return error_set(error, ERROR_MISSING, NULL, 0, "Solar has no part \"%s\"", id);
        int stack = i % STACKS, x = stack * STACK_WIDTH + (STACK_WIDTH - part->width) / 2;
        blueprint->parts.items[i] = (Placement){part, x, heights[stack]};
        heights[stack] += part->height;
    }
    return true;
}

typedef enum ShipWork { WORK_RULES, WORK_HULL, WORK_STATS } ShipWork;

static bool time_rounds(Bench *bench, const ShipRules *rules, const Blueprint *blueprint,
                        ShipWork work, Error *error) {
    Arena arena = {0};
    Hull hull = {0};
    bool valid = true;
    while (valid && bench_round(bench)) {
        arena_reset(&arena);
        const Assembly *assembly = ship_assemble(&arena, rules, blueprint, NULL);
        valid = assembly->valid ||
                error_set(error, ERROR_CONTENT, NULL, 0, "%s", assembly->problems.items[0].message);
        if (work == WORK_HULL)
            hull_build(&hull, assembly);
        if (work == WORK_STATS) {
            bench_restart(bench);
            ship_stats(&arena, assembly);
        }
    }
    bench->count = blueprint->parts.count;
    hull_free(&hull);
    arena_free(&arena);
    return valid;
}

static bool time_ship(Bench *bench, ShipWork work, Error *error) {
    Rom *rom = rom_open("solar", error);
    if (!rom)
        return false;
    ShipCatalogue catalogue;
    Blueprint blueprint;
    ship_catalogue_read(rom, &catalogue);
    bool ok = problems_pass(&rom->problems, error) &&
              build_large_ship(&rom->arena, &catalogue, &blueprint, error) &&
              time_rounds(bench, &catalogue.rules, &blueprint, work, error);
    rom_close(rom);
    return ok;
}

static bool assemble_with_hull(Bench *bench, Error *error) {
    return time_ship(bench, WORK_HULL, error);
}

static bool assemble_alone(Bench *bench, Error *error) {
    return time_ship(bench, WORK_RULES, error);
}

static bool work_out_stats(Bench *bench, Error *error) {
    return time_ship(bench, WORK_STATS, error);
}

const BenchRow SHIP_BENCH[] = {
    {"ship.assemble", "parts", assemble_with_hull},
    {"ship.rules", "parts", assemble_alone},
    {"ship.stats", "parts", work_out_stats},
    {0},
};
