#include "play/session/game.h"

#include "base/random.h"
#include "base/text.h"
#include "career/flights.h"
#include "host/clock.h"
#include "host/file.h"
#include "space/generator.h"

bool game_usual_options(const Content *content, const char *map, SystemOptions *options,
                        Error *error) {
    const MapEntry *entry = maps_require(content->world.rom, &content->world.maps, map, error);
    const SystemMap *system = entry && entry->kind == &SYSTEM_KIND ? entry->checked : NULL;
    if (system)
        *options = system->options;
    else
        schema_defaults(&SYSTEM_OPTIONS_SCHEMA, options);
    return entry != NULL;
}

int game_random_seed(void) {
    uint64_t bits = hash_word((uint64_t)clock_date(), (uint64_t)(clock_seconds() * 1e9));
    return (int)(bits % (SEED_MAX + 1));
}

int game_free_slot(const Rom *rom) {
    for (int slot = 1; slot <= SAVE_SLOTS; slot++)
        if (save_is_absent(rom, slot))
            return slot;
    return 0;
}

// If this fails, reverting still works until the game is left, and the save that follows says what
// is wrong with the disk.
static void keep_launch(Game *game) {
    if (game->saver)
        saver_write_launch(game->saver, buffer_span(&game->before_launch),
                           buffer_span(&game->after_launch), &(Error){0});
}

static Journey *open_journey(Game *game, const WorldContent *content, const GameDesc *desc,
                             Error *error) {
    bool saves = desc->slot && !desc->read_only;
    if (saves && !(game->saver = saver_open(content->rom, desc->slot, error)))
        return NULL;
    if (desc->continues) {
        Journey *journey = save_load(content, desc->slot, &game->notice, error);
        if (journey)
            save_load_launch(content->rom, desc->slot, journey->ticks, &game->before_launch,
                             &game->after_launch);
        return journey;
    }
    // Asked only now that the slot is held, since another game may have just filled it.
    if (saves && !save_is_absent(content->rom, desc->slot)) {
        error_set(error, ERROR_SYSTEM, NULL, 0, "slot %d already holds a game", desc->slot);
        return NULL;
    }
    keep_launch(game); // none, whatever an earlier game left behind
    return journey_create(content, (WorldDesc){desc->map, desc->seed, &desc->options, desc->career},
                          error);
}

static void mark_after_launch(Game *game) {
    game->after_launch.size = 0;
    journey_write(game->journey, &game->after_launch);
}

void game_rearranged(Game *game) {
    if (game->after_launch.size > 0)
        mark_after_launch(game);
    if (game->stage)
        stage_cut(game->stage);
}

bool game_launch(Game *game, const Blueprint *blueprint, Error *error) {
    Buffer before = {0};
    journey_write(game->journey, &before);
    Career *career = game->is_test ? NULL : career_of(game->world);
    if (!(career ? flight_launch(career, blueprint, error)
                 : world_launch(game->world, blueprint, error))) {
        buffer_free(&before);
        return false;
    }
    buffer_free(&game->before_launch);
    game->before_launch = before;
    mark_after_launch(game);
    keep_launch(game);
    game->quicksave_shares_launch = false;
    game->saved_tick = -1;
    if (game->stage)
        stage_cut(game->stage);
    return true;
}

static void close_view(Game *game) {
    if (game->presenter)
        game->presenter->close(game->view);
    game->presenter = NULL;
}

static void open_view(Game *game) {
    Realm *realm = journey_realm(game->journey);
    const Presenter *const *presenter = PRESENTERS;
    while ((*presenter)->kind != realm->map->kind)
        presenter++;
    game->presenter = *presenter;
    game->view = game->presenter->open(realm, game->content, game->shown);
    game->world = world_of(realm);
    game->stage = game->world ? game->view : NULL;
}

static bool replace_journey(Game *game, Journey *journey) {
    if (!journey)
        return false;
    close_view(game);
    journey_destroy(game->journey);
    game->journey = journey;
    game->saved_tick = -1;
    open_view(game);
    return true;
}

static Journey *read_snapshot(const Game *game, const Buffer *bytes, Error *error) {
    return journey_read(&game->content->world, buffer_span(bytes), "The snapshot", error);
}

static void forget_launch(Game *game) {
    buffer_free(&game->before_launch);
    buffer_free(&game->after_launch);
    keep_launch(game);
}

void game_follow_journey(Game *game) {
    close_view(game);
    open_view(game);
}

bool game_restart(Game *game, Error *error) {
    if (!replace_journey(game, journey_restart(game->journey, error)))
        return false;
    forget_launch(game);
    return true;
}

bool game_revert(Game *game, bool before, Error *error) {
    if (!replace_journey(
            game, read_snapshot(game, before ? &game->before_launch : &game->after_launch, error)))
        return false;
    if (before)
        forget_launch(game);
    game->quicksave_shares_launch &= !before;
    return true;
}

bool game_quicksave(Game *game, Error *error) {
    game->quicksave.size = 0;
    journey_write(game->journey, &game->quicksave);
    bool ok = !game->saver || saver_write_quick(game->saver, buffer_span(&game->quicksave), error);
    if (game->saver)
        buffer_free(&game->quicksave);
    game->quicksave_shares_launch |= ok;
    return ok;
}

bool game_has_quicksave(const Game *game) {
    return game->quicksave.size > 0 ||
           (game->slot && save_has_quick(game->content->world.rom, game->slot));
}

bool game_quickload(Game *game, Error *error) {
    if (!replace_journey(game, game->quicksave.size > 0
                                   ? read_snapshot(game, &game->quicksave, error)
                                   : save_load_quick(&game->content->world, game->slot, error)))
        return false;
    if (!game->quicksave_shares_launch)
        forget_launch(game);
    return true;
}

static bool launch_named(Game *game, const char *name, Error *error) {
    if (!game->world)
        return error_set(error, ERROR_USAGE, NULL, 0, "a ship can start only in a star system");
    const ShipCatalogue *catalogue = &game->content->world.ships;
    const Blueprint *ready = ship_catalogue_ship(catalogue, name);
    if (ready)
        return game_launch(game, ready, error);
    Arena scratch = {0};
    Problems problems = {0};
    Blueprint read;
    bool ok = false;
    if (file_info(name).kind == FILE_ABSENT) {
        const char *all = "";
        list_each (ship, catalogue->ships)
            all = text_format(&scratch, "%s%s%s", all, *all ? ", " : "", ship->id);
        error_set(error, ERROR_USAGE, NULL, 0,
                  "\"%s\" is neither a file nor one of the ready-made ships: %s", name, all);
    } else {
        blueprint_load(&scratch, catalogue, name, &problems, &read);
        ok = problems_pass(&problems, error) && game_launch(game, &read, error);
    }
    problems_free(&problems);
    arena_free(&scratch);
    return ok;
}

Game *game_open(const Content *content, const GameDesc *desc, bool shown, Error *error) {
    Game *game = MEMORY_NEW(Game, 1);
    game->content = content;
    game->slot = desc->slot;
    game->shown = shown;
    if (!replace_journey(game, open_journey(game, &content->world, desc, error)) ||
        (desc->ship && !launch_named(game, desc->ship, error))) {
        game_close(game);
        return NULL;
    }
    game->saved_tick = desc->continues && !desc->ship ? game->journey->ticks : -1;
    return game;
}

Game *game_copy_for_test(const Game *game, Error *error) {
    Buffer bytes = {0};
    journey_write(game->journey, &bytes);
    Journey *journey = read_snapshot(game, &bytes, error);
    buffer_free(&bytes);
    if (!journey)
        return NULL;
    Game *copy = MEMORY_NEW(Game, 1);
    *copy = (Game){.shown = game->shown, .content = game->content, .is_test = true};
    replace_journey(copy, journey);
    return copy;
}

void game_close(Game *game) {
    if (!game)
        return;
    close_view(game);
    saver_close(game->saver);
    journey_destroy(game->journey);
    buffer_free(&game->before_launch);
    buffer_free(&game->after_launch);
    buffer_free(&game->quicksave);
    memory_free(game);
}

static void finish_save(Game *game) {
    if (game->saving && saver_finish(game->saver, &game->save_error))
        game->save_error = (Error){0};
    game->saving = false;
}

void game_begin_save(Game *game) {
    finish_save(game);
    if (!game->saver || (game->saved_tick == game->journey->ticks && !game->save_error.code))
        return;
    saver_begin(game->saver, game->journey);
    game->saved_tick = game->journey->ticks;
    game->saving = true;
}

bool game_collect_save(Game *game) {
    if (!game->saving || saver_is_busy(game->saver))
        return false;
    finish_save(game);
    return true;
}

bool game_save(Game *game) {
    game_begin_save(game);
    finish_save(game);
    return !game->save_error.code;
}
