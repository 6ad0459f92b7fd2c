#include "play/flight/sortie.h"

#include "play/screens/screens.h"
#include "world/battle/raiders.h"

// The system that the lone shipyard's destinations are worked out for.
enum { TEST_SEED = 1 };

// A career recovers what stood on the pad, and says so itself. A sandbox only clears it away.
static bool launch_in_sandbox(Shell *shell, const Blueprint *blueprint, Error *error) {
    const World *world = shell->game->world;
    int before = array_count(world->vessels);
    if (!game_launch(shell->game, blueprint, error))
        return false;
    int cleared = before + 1 - array_count(world->vessels);
    if (cleared > 0 && !shell->game->is_test)
        shell_notify(shell, INK_WARNING,
                     "%d craft %s cleared off the pad. Reverting to the shipyard undoes that.",
                     cleared, cleared == 1 ? "was" : "were");
    return true;
}

static bool launch(Shell *shell, const Blueprint *blueprint, const ShipStats *stats, Error *error) {
    (void)stats;
    if (!(company_career(shell) ? game_launch(shell->game, blueprint, error)
                                : launch_in_sandbox(shell, blueprint, error)))
        return false;
    if (company_career(shell))
        company_settle(shell);
    shell_enter_game(shell);
    return true;
}

static Game *open_test(Shell *shell, Error *error) {
    if (shell->game)
        return game_copy_for_test(shell->game, error);
    const MapEntry *map = world_content_system(&shell->content->world, NULL, error);
    if (!map)
        return NULL;
    const SystemMap *system = map->checked;
    GameDesc desc = {.map = map->name, .seed = TEST_SEED, .options = system->options};
    return game_open(shell->content, &desc, shell->desc.shown, error);
}

static bool start_test(Shell *shell, const Blueprint *blueprint, const ShipStats *stats,
                       Error *error) {
    Game *test = open_test(shell, error);
    if (!test)
        return false;
    test->is_test = true;
    shell->parked = shell->game;
    shell->game = test;
    if (launch(shell, blueprint, stats, error))
        return true;
    game_close(shell->game);
    shell->game = shell->parked;
    shell->parked = NULL;
    return false;
}

const ShipyardLaunch SORTIE_TEST_FLIGHT = {
    "Test flight", "Fly it for free, in a world that is not saved", start_test};

static bool start_duel(Shell *shell, const Blueprint *blueprint, const ShipStats *stats,
                       Error *error) {
    const RaiderKind *kind = shipyard_opponent(shell->shipyard);
    if (!start_test(shell, blueprint, stats, error))
        return false;
    if (!raider_stage_duel(shell->game->world, kind, error))
        shell_notify(shell, INK_DANGER, "%s", error->message);
    game_rearranged(shell->game);
    return true;
}

const ShipyardLaunch SORTIE_DUEL = {.tip = "A free fight in orbit, in a world that is not saved",
                                    .run = start_duel};

void sortie_open_shipyard(Shell *shell) {
    ShipyardDesc desc = {&shell->game->world->system,
                         .launch = {"Launch",
                                    "Put it on the pad, in place of any craft there, and go aboard",
                                    launch},
                         .duel = SORTIE_DUEL};
    if (company_career(shell)) {
        desc.for_company = true;
        desc.test = SORTIE_TEST_FLIGHT;
        desc.launch.tip = "Pay for it, put it on the pad and go aboard";
    }
    Error error;
    if (shell->game->is_test)
        shell_leave(shell, EXIT_TO_SLOTS);
    else if (!shipyard_open(shell, &desc, &error))
        shell_notify(shell, INK_WARNING, "This game %s.", error.message);
}

void sortie_quicksave(Shell *shell) {
    Error error;
    if (game_quicksave(shell->game, &error))
        shell_notify(shell, INK_TEXT, "Quicksaved. %s comes back here.",
                     shell_key_for(shell, ACTION_QUICKLOAD));
    else
        shell_notify(shell, INK_DANGER, "The quicksave failed. %s: %s", error.file, error.message);
}

bool sortie_can_rewind(const Shell *shell, Rewind rewind) {
    return rewind == REWIND_TO_QUICKSAVE
               ? game_has_quicksave(shell->game)
               : rewind == REWIND_TO_ARRIVAL || shell->game->after_launch.size > 0;
}

static void go_back(Shell *shell, Rewind rewind) {
    Game *game = shell->game;
    Error error;
    bool ok = rewind == REWIND_TO_QUICKSAVE ? game_quickload(game, &error)
              : rewind == REWIND_TO_ARRIVAL
                  ? game_restart(game, &error)
                  : game_revert(game, rewind == REWIND_TO_SHIPYARD, &error);
    if (!ok) {
        shell_notify(shell, INK_DANGER, "Nothing has changed. %s %s", error.file, error.message);
        return;
    }
    shell_enter_game(shell);
    if (rewind == REWIND_TO_SHIPYARD) {
        // The ground can be built while the player is at the drawing board.
        shell->screen = SCREEN_WORLD;
        sortie_open_shipyard(shell);
    }
}

void sortie_rewind(Shell *shell, Rewind rewind) {
    shell->rewind = rewind;
    if (!sortie_can_rewind(shell, rewind))
        shell_notify(shell, INK_WARNING, "There is no quicksave yet. %s makes one.",
                     shell_key_for(shell, ACTION_QUICKSAVE));
    else if (shell->game->is_test || shell->game->journey->outcome)
        go_back(shell, rewind);
    else
        shell_open_panel(shell, PANEL_REWIND);
}

void sortie_describe_question(Shell *shell) {
    static const char *const WORDS[][3] = {
        [REWIND_TO_LAUNCH] = {"Revert to launch?",
                              "All that you have done since the launch will be undone.", "Revert"},
        [REWIND_TO_SHIPYARD] = {"Revert to the shipyard?",
                                "The launch, and all that you have done since, will be undone.",
                                "Revert"},
        [REWIND_TO_QUICKSAVE] = {"Load the quicksave?",
                                 "All that you have done since it was made will be undone.",
                                 "Load"},
        [REWIND_TO_ARRIVAL] = {"Restart this map?",
                               "All that you have done since you came to it will be undone.",
                               "Restart"},
    };
    const char *const *words = WORDS[shell->rewind];
    UiAnswer answer = ui_confirm(shell->ui, words[0], words[1], "Cancel", words[2]);
    if (answer)
        shell_close_panel(shell);
    if (answer == ANSWER_YES)
        go_back(shell, shell->rewind);
}
