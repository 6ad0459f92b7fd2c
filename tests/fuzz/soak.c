// soak ROM MINUTES [SEED]: that many simulated minutes of random input, not counting those spent in
// menus. It fails on a crash, a state that does not save and load, or a heap that keeps growing.
#include "fuzz/monkey.h"
#include "fuzz/readers.h"
#include "fuzz/sound_state.h"

#include "host/jobs.h"
#include "support/check.h"

#include <malloc.h>
#include <stdlib.h>

enum {
    TICKS_A_MINUTE = 60 * TICKS_PER_SECOND,
    TICKS_A_CHECK = 10 * TICKS_PER_SECOND,
    MOST_TICKS_A_GAME = 15 * TICKS_A_MINUTE,
    MOST_STEPS_AWAY = 3000,
    PARTS = 8, // of the run, for each of which the heap is reported
};
static const double MB = 1 << 20, GROWTH_ALLOWED = 1.5,
                    LEAK_ALLOWED_MB = 0.5; // malloc counts its caches as used

typedef struct Tally {
    int ticks, aboard, on_map, in_shipyard, in_menus, games, endings;
    double heap[PARTS]; // the most, in MB
} Tally;

static double heap_mb(void) {
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / MB;
}

// Left alone it would seldom find a craft or a far map, so it is given each in turn.
static void start_game(Monkey *monkey, Shell *shell, const char *rom, int turn) {
    Error error;
    shell_close_rom(shell);
    require(shell_open_rom(shell, rom, &error));
    const WorldContent *content = &shell->content->world;
    bool in_space = maps_have_kind(&content->maps, &SYSTEM_KIND);
    GameDesc desc = {.map = in_space ? NULL : content->maps.items[turn % content->maps.count].name,
                     .seed = random_int(&monkey->random, 1, 100000),
                     .career = turn % 3 == 0 || content->ships.ships.count == 0};
    if (turn % 3 && content->ships.ships.count)
        desc.ship = content->ships.ships.items[desc.seed % content->ships.ships.count].id;
    for (int slot = 3; slot <= SAVE_SLOTS && !game_free_slot(shell->rom); slot++)
        require(save_delete(shell->rom, slot, &error));
    shell->keyboard.bindings = bindings_usual();
    shell->done = false;
    monkey->steps_away = 0;
    require(game_usual_options(shell->content, desc.map, &desc.options, &error) &&
            shell_start_saved_game(shell, desc, &error));
}

static void count(Tally *tally, const Shell *shell) {
    bool playing = shell_is_playing(shell);
    const World *world = playing ? shell->game->world : NULL;
    tally->ticks += playing;
    tally->aboard += world && world->astronaut.aboard;
    tally->on_map += world && map_is_open(shell->map);
    tally->in_shipyard += shell->screen == SCREEN_SHIPYARD;
    tally->in_menus += !playing && shell->screen != SCREEN_SHIPYARD;
    tally->endings += playing && shell->game->journey->outcome &&
                      shell->game->journey->ended_at + 1 == shell->game->journey->ticks;
}

static Tally play(const char *rom, int ticks, int seed) {
    Shell *shell = shell_create((ShellDesc){.autosaves = true, .own_settings = true});
    Monkey monkey = {.random = {(uint64_t)seed}};
    Tally tally = {0};
    for (int began = 0, checked = 0; tally.ticks < ticks;) {
        if (!shell->rom || shell->done || monkey.steps_away > MOST_STEPS_AWAY ||
            tally.ticks - began > MOST_TICKS_A_GAME) {
            start_game(&monkey, shell, rom, tally.games++);
            began = tally.ticks;
        }
        monkey_step(&monkey, shell);
        if (shell->game && tally.ticks - checked >= TICKS_A_CHECK) {
            checked = tally.ticks;
            require_sound_state(shell->game->journey);
            double *most = &tally.heap[(int64_t)tally.ticks * PARTS / (ticks + 1)];
            *most = maths_max(*most, heap_mb());
        }
        count(&tally, shell);
    }
    shell_destroy(shell);
    return tally;
}

static double minutes(int ticks) {
    return (double)ticks / TICKS_A_MINUTE;
}

int main(int count, char **words) {
    if (count < 3) {
        fputs("usage: soak ROM MINUTES [SEED]\n", stderr);
        return 2;
    }
    setenv("APSIS_HOME", test_folder(), true);
    jobs_start(1);
    const char *rom = text_format(test_arena(), SOURCE_DIR "/roms/%s", words[1]);
    int seed = count > 3 ? (int)strtol(words[3], NULL, 10) : 1;
    play(rom, TICKS_A_CHECK, seed); // libraries take what they keep
    double before = heap_mb();
    Tally tally = play(rom, (int)(strtod(words[2], NULL) * TICKS_A_MINUTE), seed);
    double leaked = heap_mb() - before, halves[2] = {0};
    printf("%s, seed %d: %.0f minutes of play (%.0f aboard, %.0f on the map), %.0f in the shipyard "
           "and %.0f in menus; %d starts and %d endings.\nThe heap's peaks in MB:",
           words[1], seed, minutes(tally.ticks), minutes(tally.aboard), minutes(tally.on_map),
           minutes(tally.in_shipyard), minutes(tally.in_menus), tally.games, tally.endings);
    for (int part = 0; part < PARTS; part++) {
        printf(" %.1f", tally.heap[part]);
        halves[2 * part / PARTS] = maths_max(halves[2 * part / PARTS], tally.heap[part]);
    }
    printf("; %.2f left at the end.\n", leaked);
    fflush(stdout);
    require(halves[1] < GROWTH_ALLOWED * halves[0] && leaked < LEAK_ALLOWED_MB);
    return 0;
}
