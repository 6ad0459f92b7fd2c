// A long game of Solar, and the shipyard with a huge ship. A round is one frame's work on the
// processor, short of drawing, unless the row says otherwise.
#include "app/bench/large_game.h"
#include "base/text.h"
#include "host/jobs.h"
#include "play/shipyard/yard.h"

enum { LONG_BOARD = 100 };

static const char CONTRACTS[] = "config/contracts.json";

typedef struct GameRow {
    LargeGame game;
    Panel panel;
    int contracts; // more than Solar's own
    int warp;
    const char *setting; // a tape, or NULL
} GameRow;

typedef struct YardRow {
    const char *setting, *between, *steps; // tapes, of which the last is timed
} YardRow;

static bool play_frame(Shell *shell, const char *steps, Error *error) {
    shell_step(shell);
    bool ok = bench_perform(shell, steps, error);
    if (map_is_open(shell->map))
        map_draw(shell, 1);
    if (shell->screen == SCREEN_SHIPYARD)
        shipyard_picture(shell->shipyard, 1);
    return ok;
}

static bool open_solar(Shell *shell, int more_contracts, Error *error) {
    Rom *rom = rom_open("solar", error);
    if (!rom)
        return false;
    Arena *arena = &rom->arena;
    Value *all = value_copy(arena, rom_parse(rom, CONTRACTS));
    for (int i = 0, own = all->count; i < more_contracts; i++)
        value_add(arena, all, text_format(arena, "more_%d", i),
                  (Value *)value_with(arena, all->items[i % own].value, "after",
                                      value_new(arena, VALUE_ARRAY)));
    Buffer text = {0};
    value_write(&text, all, VALUE_COMPACT);
    rom_close(rom);
    rom = rom_open_changed("solar", &(PackageChange){CONTRACTS, buffer_span(&text)}, 1, error);
    buffer_free(&text);
    return rom && shell_adopt_rom(shell, rom, error);
}

static bool time_game(Bench *bench, Error *error) {
    const GameRow *row = bench->data;
    Shell *shell = shell_create((ShellDesc){.shown = true, .read_only = true});
    GameDesc desc = {.seed = bench->seed, .career = true};
    bool ok = open_solar(shell, bench_scaled(bench, row->contracts), error) &&
              game_usual_options(shell->content, NULL, &desc.options, error) &&
              shell_start_game(shell, &desc, error) &&
              large_game_fill(bench, row->game, shell->game->world, error);
    if (ok) {
        const World *world = shell->game->world;
        bench->count = row->game.digs   ? ground_edit_count(world->grounds[BODY_HOME])
                       : row->contracts ? bench_scaled(bench, row->contracts)
                                        : array_count(world->vessels);
        stage_observe(shell->game->stage);
        shell_load(shell, true);
        if (row->panel)
            shell_open_panel(shell, row->panel);
    }
    ok = ok && play_frame(shell, row->setting ? row->setting : "", error);
    for (int notch = 0; ok && notch <= row->warp; notch++)
        ok = play_frame(shell, notch < row->warp ? "press period" : "", error);
    if (ok && shell->game->world->warp != row->warp)
        ok = error_set(error, ERROR_CONTENT, NULL, 0, "time could not be warped");
    while (ok && bench_round(bench)) {
        jobs_help(1);
        bench_restart(bench);
        ok = play_frame(shell, "", error);
    }
    shell_destroy(shell);
    return ok;
}

static bool time_yard(Bench *bench, Error *error) {
    const YardRow *row = bench->data;
    Shell *shell = shell_create((ShellDesc){0});
    bool ok = bench_open_large_ship(bench, shell, error) && play_frame(shell, "", error) &&
              play_frame(shell, row->setting, error);
    while (ok && bench_round(bench)) {
        ok = play_frame(shell, row->between, error);
        bench_restart(bench);
        ok = ok && play_frame(shell, row->steps, error);
    }
    shell_destroy(shell);
    return ok;
}

#define GAME(unit, ...) unit, time_game, .data = (&(const GameRow){__VA_ARGS__})
#define YARD(...) "parts", time_yard, .data = (&(const YardRow){__VA_ARGS__})
#define CTRL(key) "down ctrl\npress " key "\nup ctrl\n"
#define ERASE "point 640 360\npress mouse-right\n"

const BenchRow GAME_BENCH[] = {
    {"fleet.parked", GAME("craft", {.parked = LARGE_FLEET})},
    {"fleet.orbit", GAME("craft", {.orbiting = LARGE_FLEET, .aboard = true})},
    {"fleet.warp",
     GAME("craft", {.orbiting = LARGE_FLEET, .aboard = true}, .warp = WARP_NOTCHES - 1)},
    {"fleet.slow_warp", GAME("craft", {.orbiting = LARGE_FLEET, .aboard = true}, .warp = 2)},
    {"fleet.map", GAME("craft", {.orbiting = LARGE_FLEET, .aboard = true}, .setting = "press m")},
    {"fleet.tracking", GAME("craft", {.orbiting = LARGE_FLEET}, PANEL_TRACKING)},
    {"board.long", GAME("contracts", .panel = PANEL_BOARD, .contracts = LONG_BOARD)},
    {"digs.frame", GAME("bricks", {.digs = LARGE_DIGS})},
    {"shipyard.hover", YARD("click \"Small tank\"", "point 600 300", "point 640 360")},
    {"shipyard.erase", YARD(ERASE, CTRL("z"), ERASE)},
    {"shipyard.undo", YARD(ERASE, CTRL("y"), CTRL("z"))},
    {"shipyard.select", YARD("", "press escape", CTRL("a"))},
    {0},
};
