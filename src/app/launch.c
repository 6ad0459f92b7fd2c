#include "app/launch.h"

#include <stdio.h>

bool launch_read_tape(const Arguments *arguments, Tape *tape, Error *error) {
    const char *path = cli_text(arguments, "--input");
    return !path || tape_read(tape, path, error);
}

bool launch_open(Shell *shell, const Arguments *arguments, Tape *tape, Error *error) {
    return launch_read_tape(arguments, tape, error) &&
           (!arguments->operand || shell_open_rom(shell, arguments->operand, error));
}

bool launch_names_game(const Arguments *arguments, const Tape *tape) {
    return tape->has_seed || cli_has(arguments, "--seed") || cli_has(arguments, "--radius") ||
           cli_has(arguments, "--map") || cli_has(arguments, "--slot") ||
           cli_has(arguments, "--ship") || tape->ship || cli_has(arguments, "--sandbox") ||
           tape->sandbox || tape->start_menu;
}

static bool describe_new_world(const Shell *shell, const Arguments *arguments, const Tape *tape,
                               GameDesc *desc, Error *error) {
    desc->map = cli_has(arguments, "--map") ? cli_text(arguments, "--map") : tape->map;
    if (!game_usual_options(shell->content, desc->map, &desc->options, error))
        return false;
    array_each (step, tape->steps)
        if (step->kind == STEP_OPTION)
            tape_step_apply(step, &desc->options);
    desc->options.radius = cli_number(arguments, "--radius", desc->options.radius);
    Problems problems = {0};
    system_options_check(&(SchemaContext){arguments->arena, NULL, &problems, tape->path},
                         &desc->options);
    bool ok = problems_pass(&problems, error);
    problems_free(&problems);
    return ok;
}

// The option that asks for something other than the saved world, or NULL.
static const char *find_conflict(const Arguments *arguments, const Game *game) {
    const Journey *journey = game->journey;
    const WorldContent *content = journey->content;
    double radius = game->world ? game->world->system.bodies.items[BODY_HOME].land.radius : 0;
    const char *map = cli_text(arguments, "--map");
    if (cli_int(arguments, "--seed", journey->seed) != journey->seed)
        return "--seed";
    if (cli_number(arguments, "--radius", radius) != radius)
        return "--radius";
    if (cli_has(arguments, "--sandbox") && game->world && game->world->hooked)
        return "--sandbox";
    return map && maps_require(content->rom, &content->maps, map, &(Error){0}) !=
                       journey_realm(journey)->map
               ? "--map"
               : NULL;
}

bool launch_game(Shell *shell, const Arguments *arguments, const Tape *tape, int slot, int seed,
                 Error *error) {
    GameDesc desc = {.slot = cli_int(arguments, "--slot", slot),
                     .seed = cli_int(arguments, "--seed", tape->has_seed ? tape->seed : seed)};
    desc.ship = cli_has(arguments, "--ship") ? cli_text(arguments, "--ship") : tape->ship;
    desc.career = !desc.ship && !tape->sandbox && !cli_has(arguments, "--sandbox");
    desc.start_menu = tape->start_menu;
    desc.continues =
        desc.slot && save_inspect(arguments->arena, shell->rom, desc.slot).state != SLOT_EMPTY;
    if (!desc.continues && !describe_new_world(shell, arguments, tape, &desc, error))
        return false;
    if (!shell_start_game(shell, &desc, error))
        return false;
    const Game *game = shell->game;
    const char *conflict = desc.continues ? find_conflict(arguments, game) : NULL;
    if (conflict)
        return error_set(error, ERROR_USAGE, NULL, 0,
                         "slot %d holds another game, from seed %d; leave out %s to go on with it, "
                         "or choose an empty slot",
                         desc.slot, game->journey->seed, conflict);
    if (game->notice)
        fprintf(stderr, "apsis: %s\n", game->notice);
    return true;
}
