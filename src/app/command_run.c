// apsis run: the simulation alone, with no display and no menus.
#include "app/launch.h"
#include "base/value_plain.h"
#include "career/contracts.h"
#include "play/scripted/scripted.h"
#include "script/scripts.h"

#include <inttypes.h>
#include <stdio.h>

static const char *const VIEWS[] = {"shipyard", NULL};

static const Option OPTIONS[] = {
    WORLD_OPTIONS,
    {"--view", OPTION_CHOICE, "NAME", "Run the tape on this screen, with no game",
     .choices = VIEWS},
    {"--ticks", OPTION_WHOLE, "N",
     "Run this many sixtieths of a second; by default, the whole tape", 0, TAPE_MAX_TICKS},
    {"--eval", OPTION_TEXT, "JS", "Run this as a script after the last tick, and show its value"},
    JSON_OPTION,
};

static void add_career(Arena *arena, const Career *career, Value *result) {
    value_add_number(arena, result, "balance", career_balance(career));
    value_add_number(arena, result, "standing", career->standing);
    value_add_number(arena, result, "contracts_done", contracts_done(career));
}

static void print_summary(const Journey *journey, const Value *result) {
    const Value *body = value_get(result, "body");
    const Value *position = value_get(value_get(result, "player"), "position");
    printf("Tick %.0f of seed %d, hash %s\nOn %s at", journey->ticks, journey->seed,
           value_get(result, "hash")->text, body ? body->text : journey_realm(journey)->map->name);
    for (int i = 0; position && i < position->count; i++)
        printf("%s %.2f", i ? "," : "", position->items[i].value->number);
    printf("\n");
    if (journey->outcome)
        printf("The game was %s. %s\n", OUTCOME_NAMES[journey->outcome], journey->ending);
    if (value_get(result, "eval"))
        cli_print_json(value_get(result, "eval"));
}

static void add_script_errors(Arena *arena, const ScriptDisplay *display, Value *result) {
    Value *list = value_add(arena, result, "script_errors", value_new(arena, VALUE_ARRAY));
    array_each (fault, display->faults)
        value_add_text(arena, list, NULL, error_text(arena, fault));
}

static void report(const Arguments *arguments, const Shell *shell, Value *evaluated) {
    Arena *arena = arguments->arena;
    const Journey *journey = shell->game->journey;
    const Realm *realm = journey_realm(journey);
    Value *result = value_new(arena, VALUE_OBJECT);
    value_add_number(arena, result, "tick", journey->ticks);
    value_add_text(arena, result, "hash", text_format(arena, "%016" PRIx64, journey_hash(journey)));
    // A star system's map may have a seed of its own.
    const World *world = shell->game->world;
    value_add_number(arena, result, "seed", world ? world->system.seed : journey->seed);
    value_add_text(arena, result, "map", realm->map->name);
    value_add_text(arena, result, "outcome", OUTCOME_NAMES[journey->outcome]);
    realm->map->kind->report(realm, arena, result);
    if (company_career(shell))
        add_career(arena, company_career(shell), result);
    if (scripts_display(journey))
        add_script_errors(arena, scripts_display(journey), result);
    if (evaluated)
        value_add(arena, result, "eval", evaluated);
    if (cli_has(arguments, "--json"))
        cli_print_json(result);
    else
        print_summary(journey, result);
}

static void report_draft(const Arguments *arguments, const Shipyard *yard) {
    Blueprint draft = shipyard_blueprint(yard);
    if (cli_has(arguments, "--json"))
        cli_print_json(blueprint_write(arguments->arena, &draft));
    else
        printf("%s, with %d parts\n", draft.name, draft.parts.count);
}

static bool simulate(Shell *shell, const Tape *tape, int ticks, Error *error) {
    Playback playback = {tape};
    while (playback.tick < ticks && !shell->done)
        if (!playback_step(&playback, shell, error))
            return false;
    return playback_feed(&playback, shell, error);
}

static bool evaluate(const Arguments *arguments, Shell *shell, Value **value, Error *error) {
    const char *code = cli_text(arguments, "--eval");
    if (code && !shell->game)
        return error_set(error, ERROR_USAGE, NULL, 0, "--eval needs a game, so leave out --view");
    if (code) {
        Buffer printed = {0};
        *value = scripts_eval(shell->game->journey, code, &printed, arguments->arena, error);
        fputs(printed.size ? printed.data : "", stderr);
        buffer_free(&printed);
        shell->game->saved_tick = -1;
    }
    scripted_observe(shell);
    return !code || *value;
}

static bool save(Shell *shell, Error *error) {
    if (!shell->game || game_save(shell->game))
        return true;
    *error = shell->game->save_error;
    return false;
}

static bool run(const Arguments *arguments, Error *error) {
    Shell *shell = shell_create((ShellDesc){.single_game = true});
    Tape tape = {0};
    Value *evaluated = NULL;
    bool ok = launch_open(shell, arguments, &tape, error) &&
              (cli_has(arguments, "--view")
                   ? shell_open_shipyard(shell, NULL, error)
                   : launch_game(shell, arguments, &tape, 0, USUAL_SEED, error)) &&
              simulate(shell, &tape, cli_int(arguments, "--ticks", tape.length), error) &&
              evaluate(arguments, shell, &evaluated, error) && save(shell, error);
    if (ok && !shell->game)
        report_draft(arguments, shell->shipyard);
    else if (ok)
        report(arguments, shell, evaluated);
    shell_destroy(shell);
    tape_free(&tape);
    return ok;
}

const Command RUN_COMMAND = {"run", "ROM", "Simulate a game with no display",
                             COMMAND_OPTIONS(OPTIONS), .run = run};
