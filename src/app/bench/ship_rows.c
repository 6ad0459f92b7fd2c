#include "app/bench/large_game.h"
#include "base/random.h"
#include "play/shipyard/yard.h"
#include "ship/hull/hull.h"
#include "ship/stats.h"

enum { PARTS = 2000, STACKS = 40, STACK_WIDTH = 3 };

bool bench_large_ship(const Bench *bench, Arena *arena, const ShipCatalogue *catalogue,
                      Blueprint *blueprint, Error *error) {
    static const char *const MIX[] = {"small_tank", "small_tank", "quarters", "generator",
                                      "cargo_bay",  "battery",    "battery"};
    int count = int_max(bench_scaled(bench, PARTS), STACKS + 1);
    *blueprint = (Blueprint){"Large", "", {ARENA_NEW(arena, Placement, count), count}};
    Random random = {1};
    int heights[STACKS] = {0};
    for (int i = 0; i < count; i++) {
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
              bench_large_ship(bench, &rom->arena, &catalogue, &blueprint, error) &&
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

// A frame of a stroke along the ship's side: the part, the ship and its hull, and all the screen,
// short of drawing.
static void time_stroke(Bench *bench, Shell *shell) {
    Shipyard *yard = shell->shipyard;
    yard_take(yard, &(Placement){ship_catalogue_part(yard->catalogue, "corridor")}, 1);
    for (int row = 0; bench_round(bench); row++) {
        yard->camera.focus = vec3(-0.5, row + 0.5, 0);
        shell_event(shell, &(Event){EVENT_POINTER, .x = shell->width / 2, .y = shell->height / 2});
        if (row == 0)
            shell_event(shell, &(Event){EVENT_KEY_DOWN, KEY_MOUSE_LEFT});
        shipyard_picture(yard, 1);
        shell_describe(shell);
        ui_draw(shell->ui, 1);
    }
    bench->count = shipyard_blueprint(yard).parts.count;
}

bool bench_open_large_ship(Bench *bench, Shell *shell, Error *error) {
    Blueprint blueprint;
    if (!shell_open_rom(shell, "solar", error) || !shell_open_shipyard(shell, NULL, error) ||
        !bench_large_ship(bench, &shell->rom->arena, shell->shipyard->catalogue, &blueprint, error))
        return false;
    bench->count = blueprint.parts.count;
    return yard_load(shell->shipyard, (Opening){.ready = &blueprint}, error);
}

static bool paint(Bench *bench, Error *error) {
    Shell *shell = shell_create((ShellDesc){0});
    bool ok = bench_open_large_ship(bench, shell, error);
    if (ok)
        time_stroke(bench, shell);
    shell_destroy(shell);
    return ok;
}

const BenchRow SHIP_BENCH[] = {
    {"ship.assemble", "parts", assemble_with_hull},
    {"ship.rules", "parts", assemble_alone},
    {"ship.stats", "parts", work_out_stats},
    {"ship.paint", "parts", paint},
    {0},
};
