// Plays whole scenarios by the player's keys and clicks. `make playthrough SCENARIO=career SEED=N`
// runs one, and ends with a line of JSON. With no arguments, each runs on its first few seeds.
#include "base/text.h"
#include "pilot/scenario.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct Scenario {
    const char *name;
    void (*play)(Playthrough *run);
    int seeds; // that `make test` tries
} Scenario;

static const Scenario SCENARIOS[] = {
    {"career", scenario_career, 3},
    {"outpost", scenario_outpost, 1},
    {"raid", scenario_raid, 1},
    {"salvage", scenario_salvage, 1},
};

typedef struct Trial {
    const Scenario *scenario;
    Playthrough run;
} Trial;

static void play(void **state) {
    Trial *trial = *state;
    trial->scenario->play(&trial->run);
}

static bool play_through(const Scenario *scenario, int seed) {
    Trial trial = {scenario, {seed}};
    playthrough_text(&trial.run, "scenario", scenario->name);
    playthrough_count(&trial.run, "seed", seed);
    const struct CMUnitTest tests[] = {{scenario->name, play, .initial_state = &trial}};
    bool ok = cmocka_run_group_tests(tests, NULL, NULL) == 0;
    playthrough_flag(&trial.run, "ok", ok);
    Buffer json = {0};
    value_write(&json, trial.run.report, VALUE_COMPACT);
    puts(json.data);
    buffer_free(&json);
    arena_free(&trial.run.arena);
    return ok;
}

static bool play_named(const char *name, int seed) {
    EACH_OF (scenario, &SCENARIOS[0], COUNT_OF(SCENARIOS))
        if (text_equal(scenario->name, name))
            return play_through(scenario, seed);
    fprintf(stderr, "There is no scenario \"%s\". There are:", name);
    EACH_OF (scenario, &SCENARIOS[0], COUNT_OF(SCENARIOS))
        fprintf(stderr, " %s", scenario->name);
    fputs("\n", stderr);
    return false;
}

int main(int count, char **arguments) {
    if (count > 1)
        return !play_named(arguments[1], count > 2 ? (int)strtol(arguments[2], NULL, 10) : 1);
    bool ok = true;
    EACH_OF (scenario, &SCENARIOS[0], COUNT_OF(SCENARIOS))
        for (int seed = 1; seed <= scenario->seeds; seed++)
            ok &= play_through(scenario, seed);
    return !ok;
}
