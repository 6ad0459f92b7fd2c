// apsis run: the simulation alone, with no display and no menus.
#include "app/launch.h"
#include "career/contracts.h"
#include "world/vessel/instruments.h"

#include <inttypes.h>
#include <stdio.h>

static const char *const VIEWS[] = {"shipyard", NULL};

static const Option OPTIONS[] = {
    WORLD_OPTIONS,
    {"--view", OPTION_CHOICE, "NAME", "Run the tape on this screen, with no game",
     .choices = VIEWS},
    {"--ticks", OPTION_WHOLE, "N",
     "Run this many sixtieths of a second; by default, the whole tape", 0, TAPE_MAX_TICKS},
    JSON_OPTION,
};

static Value *report_player(Arena *arena, const World *world) {
    const Astronaut *astronaut = &world->astronaut;
    const Body *body = &world->system.bodies.items[astronaut->body];
    Value *player = value_new(arena, VALUE_OBJECT);
    value_add(arena, player, "body", value_text(arena, body->name));
    value_add(arena, player, "position", value_numbers(arena, astronaut->walker.position.at, 3));
    value_add(arena, player, "velocity", value_numbers(arena, astronaut->walker.velocity.at, 3));
    value_add(arena, player, "hp", value_number(arena, astronaut->hp));
    value_add(arena, player, "grounded", value_bool(arena, astronaut->walker.grounded));
    value_add(arena, player, "swimming", value_bool(arena, astronaut->swimming));
    value_add(arena, player, "jet_charge", value_number(arena, astronaut->jet_charge));
    return player;
}

static Value *report_vessel(Arena *arena, const World *world, const Vessel *vessel) {
    static const char *const SITUATIONS[] = {"clamped",    "landed",   "afloat",  "flying",
                                             "suborbital", "orbiting", "escaping"};
    const Body *body = &world->system.bodies.items[vessel->frame.body];
    Instruments now = instruments_read(world, vessel);
    Motion motion = vessel_motion(world, vessel, (Frame){vessel->frame.body, FRAME_GROUND});
    Value *row = value_new(arena, VALUE_OBJECT);
    value_add(arena, row, "id", value_number(arena, vessel->id));
    value_add(arena, row, "name", value_text(arena, vessel_name(vessel)));
    value_add(arena, row, "flown", value_bool(arena, vessel == world_flown(world)));
    value_add(arena, row, "body", value_text(arena, body->name));
    value_add(arena, row, "situation", value_text(arena, SITUATIONS[now.situation]));
    value_add(arena, row, "position", value_numbers(arena, motion.position.at, 3));
    value_add(arena, row, "velocity", value_numbers(arena, motion.velocity.at, 3));
    value_add(arena, row, "altitude", value_number(arena, now.altitude));
    value_add(arena, row, "mass", value_number(arena, vessel->body.mass));
    value_add(arena, row, "fuel", value_number(arena, now.fuel));
    value_add(arena, row, "health", value_number(arena, now.health));
    return row;
}

static void report(const Arguments *arguments, const World *world) {
    Arena *arena = arguments->arena;
    const char *hash = text_format(arena, "%016" PRIx64, world_hash(world));
    const Body *body = &world->system.bodies.items[world->astronaut.body];
    if (!cli_has(arguments, "--json")) {
        Vec3 at = world->astronaut.walker.position;
        printf("Tick %.0f of seed %d, hash %s\nOn %s at %.2f, %.2f, %.2f\n", world->ticks,
               world->system.seed, hash, body->name, at.x, at.y, at.z);
        return;
    }
    Value *result = value_new(arena, VALUE_OBJECT);
    value_add(arena, result, "tick", value_number(arena, world->ticks));
    value_add(arena, result, "hash", value_text(arena, hash));
    value_add(arena, result, "seed", value_number(arena, world->system.seed));
    value_add(arena, result, "body", value_text(arena, body->name));
    value_add(arena, result, "radius", value_number(arena, body->land.radius));
    value_add(arena, result, "player", report_player(arena, world));
    value_add(arena, result, "npcs", value_new(arena, VALUE_ARRAY));
    const Career *career = career_of(world);
    if (career) {
        value_add(arena, result, "balance", value_number(arena, career_balance(career)));
        value_add(arena, result, "standing", value_number(arena, career->standing));
        value_add(arena, result, "contracts_done", value_number(arena, contracts_done(career)));
    }
    Value *vessels = value_add(arena, result, "vessels", value_new(arena, VALUE_ARRAY));
    array_each (vessel, world->vessels)
        value_add(arena, vessels, NULL, report_vessel(arena, world, *vessel));
    cli_print_json(result);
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
    if (!playback_feed(&playback, shell, error))
        return false;
    if (!shell->game || game_save(shell->game))
        return true;
    *error = shell->game->save_error;
    return false;
}

static bool run(const Arguments *arguments, Error *error) {
    Shell *shell = shell_create((ShellDesc){.single_game = true});
    Tape tape = {0};
    bool ok = launch_open(shell, arguments, &tape, error) &&
              (cli_has(arguments, "--view")
                   ? shell_open_shipyard(shell, NULL, error)
                   : launch_game(shell, arguments, &tape, 0, USUAL_SEED, error)) &&
              simulate(shell, &tape, cli_int(arguments, "--ticks", tape.length), error);
    if (ok && !shell->game)
        report_draft(arguments, shell->shipyard);
    else if (ok)
        report(arguments, shell->game->world);
    shell_destroy(shell);
    tape_free(&tape);
    return ok;
}

const Command RUN_COMMAND = {"run", "ROM", "Simulate a game with no display",
                             COMMAND_OPTIONS(OPTIONS), .run = run};
