// Bunker, played from its start menu to its ending by keys and the mouse. With PILOT_LOG set it
// prints how each level went, and BUNKER_RUNS asks for more players.
#include "play/driver.h"

#include "pilot/gunner.h"
#include "support/listen.h"

enum { MOST_DEATHS = 5 };

#define DO(kind, x, y, z) \
    { ERRAND_##kind, {{x, y, z}}, false }
#define SECRET(kind, x, y, z) \
    { ERRAND_##kind, {{x, y, z}}, true }

static const Errand GATE[] = {
    DO(GO, 0, 0, 30),           DO(GO, -17, 0, 7),           SECRET(BREAK, 13, 0, 1),
    SECRET(GO, 12, 0, -3),      DO(GO, 0, 0, -12),           DO(GO, -18, -1, -15),
    SECRET(BREAK, -28, 0, -11), SECRET(BREAK, -28, -1, -11), SECRET(GO, -32, -1, -12),
    DO(GO, -21, 2, -35),        DO(GO, -9, 2, -28),          DO(GO, 22, -1, -20),
    DO(USE, 24, 1, -34),        DO(USE, 0, 0, -51),
};
static const Errand WORKS[] = {
    DO(GO, -21, 0, 0),        DO(GO, -28, 2, -12),   DO(USE, -28, 3, -14),
    SECRET(BLAST, -37, 1, 2), SECRET(GO, -41, 0, 3), DO(BREAK, 14, 0, 2),
    DO(GO, 41, -1, -12),      DO(USE, 43, 0, -11),   SECRET(BLAST, 39, -2, 12),
    SECRET(GO, 39, -3, 15),   DO(USE, 0, 2, -33),    DO(WAIT, 0, 1, -45),
    DO(USE, 0, 1, -52),
};
static const Errand VAULT[] = {
    SECRET(BLAST, 12, 1, 37), SECRET(GO, 16, 0, 38), DO(GO, 0, 0, 15),   SECRET(BLAST, -19, 1, -12),
    SECRET(GO, -21, 0, -12),  DO(GO, -39, 1, -3),    DO(USE, 41, 3, -3), DO(GO, 0, -2, -31),
    DO(WAIT, 0, -1, -55),     DO(GO, 0, -2, -60),
};

static Gunner start(int seed, double tremor) {
    fresh_home();
    Shell *shell = shell_create((ShellDesc){0});
    Error error;
    assert_ok(shell_open_rom(shell, SOURCE_DIR "/roms/bunker", &error), &error);
    assert_int_equal(shell->rom->problems.warning_count, 0);
    assert_ok(shell_start_game(shell, &(GameDesc){.seed = seed, .start_menu = true}, &error),
              &error);
    drive(shell, "click \"The story\"\n click Back\n click \"Go in\"\n wait 1");
    return (Gunner){shell, {(uint64_t)seed}, tremor};
}

static void stop(Gunner *gunner) {
    shell_destroy(gunner->shell);
    arrfree(gunner->path);
}

static int rounds_of(const BlockWorld *world, const char *ammunition) {
    return actor_count(world->player, content_thing(world->content, ammunition));
}

// After a death it tries again, as a player would. Returns the level as it was left.
static const BlockWorld *play_level(Gunner *gunner, const Errand *errands, int count,
                                    bool secrets) {
    int deaths = 0;
    gunner->hurt = 0;
    gunner->lowest_hp = INFINITY;
    const BlockWorld *world = gunner_world(gunner);
    for (int i = 0; i < count; i++) {
        double hurt = gunner->hurt;
        bool lives = (errands[i].secret && !secrets) || gunner_run(gunner, errands[i]);
        if (getenv("PILOT_LOG"))
            printf("%3.0f%s", gunner->hurt - hurt, !lives ? " died\n" : i + 1 < count ? " " : "\n");
        if (lives)
            continue;
        assert_true(++deaths <= MOST_DEATHS);
        drive(gunner->shell, "wait 2s\n click \"Try again\"\n wait 1");
        world = gunner_world(gunner);
        i = -1;
    }
    if (getenv("PILOT_LOG"))
        printf("%-6s %3d s, %d deaths, hurt %3.0f, lowest %3.0f, left with %3.0f+%2.0f; %2d of %2d "
               "killed; "
               "%2d shells, %3d rivets, %2d charges\n",
               world->realm.map->name, world->ticks / TICKS_PER_SECOND, deaths, gunner->hurt,
               gunner->lowest_hp, world->player->hp, world->player->armor, world->tally.kills,
               world->tally.enemies, rounds_of(world, "shells"), rounds_of(world, "rivets"),
               rounds_of(world, "charges"));
    return world;
}

static void play_through(int seed, double tremor, bool secrets) {
    static const struct {
        const char *map;
        const Errand *errands;
        int count;
    } LEVELS[] = {{"gate", GATE, COUNT_OF(GATE)},
                  {"works", WORKS, COUNT_OF(WORKS)},
                  {"vault", VAULT, COUNT_OF(VAULT)}};
    Gunner gunner = start(seed, tremor);
    EACH_OF (level, &LEVELS[0], COUNT_OF(LEVELS)) {
        assert_string_equal(gunner_world(&gunner)->realm.map->name, level->map);
        const BlockWorld *world = play_level(&gunner, level->errands, level->count, secrets);
        drive(gunner.shell, "wait 1s");
        assert_true(gunner.hurt > 0 && world->tally.kills > 30);
        for (int i = 0; i < world->level->goals.count; i++)
            assert_true(world->goals_done[i]);
        if (secrets)
            assert_int_equal(world->tally.secrets_found, world->tally.secrets);
    }
    drive(gunner.shell, "wait 2s");
    assert_int_equal(gunner.shell->game->journey->outcome, OUTCOME_WON);
    assert_true(shows(gunner.shell, "The end"));
    stop(&gunner);
}

TEST(a_steady_player_finishes_with_every_secret) {
    play_through(1, 0.02, true);
}

TEST(a_shaky_player_finishes_without_them) {
    const char *runs = getenv("BUNKER_RUNS");
    for (int i = 0; i < (runs ? strtol(runs, NULL, 10) : 1); i++)
        play_through(2 + i, 0.05, false);
}

TEST(the_factions_fight_while_the_player_hides) {
    Gunner gunner = start(1, 0);
    BlockWorld *world = gunner_world(&gunner);
    assert_true(trigger_signal(world, "hall"));
    drive(gunner.shell, "wait 20s");
    assert_true(world->tally.kills >= 3 && world->player->hp == world->player->max_hp);
    stop(&gunner);
}

TEST(a_blast_is_heard_from_its_side) {
    Gunner gunner = start(1, 0);
    Shell *shell = gunner.shell;
    hearing_open(shell, AUDIO_LOOPBACK);
    drive(shell, "set music_volume 0");
    Heard heard[2] = {0};
    for (int side = 0; side < 2; side++) {
        drive(shell, side ? "look 1570 0" : "look 785 0");
        for (int tick = 0; tick < 120; tick++) {
            if (tick == 1)
                blast_set_off(gunner_world(&gunner), (Blast){1, 1}, vec3(0, 1, 45), 0, "FUEL");
            shell_step(shell);
            listen_for_a_tick(shell->hearing->audio, &heard[side]);
        }
    }
    assert_true(heard_side(heard[0]) < -0.5 && heard_side(heard[1]) > 0.5);
    drive(shell, "press mouse-left\n wait 2");
    assert_int_equal(audio_voices(shell->hearing->audio, "shot:pistol"), 1);
    stop(&gunner);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_player_finishes_with_every_secret),
        cmocka_unit_test(a_shaky_player_finishes_without_them),
        cmocka_unit_test(the_factions_fight_while_the_player_hides),
        cmocka_unit_test(a_blast_is_heard_from_its_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
