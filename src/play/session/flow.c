// How the shell moves between screens and panels.
#include "play/session/shell.h"

#include "rom/untitled.h"
#include "world/round.h"

#include <stdio.h>

Panel shell_top_panel(const Shell *shell) {
    return array_count(shell->panels) > 0 ? arrlast(shell->panels) : PANEL_NONE;
}

void shell_open_panel(Shell *shell, Panel panel) {
    if ((panel == PANEL_PAUSE || panel == PANEL_MENU) && shell->desc.autosaves)
        game_begin_save(shell->game);
    if (panel == PANEL_NEW_GAME) {
        shell->new_is_sandbox = false;
        shell->new_seed.size = 0;
        buffer_print(&shell->new_seed, "%d", game_random_seed());
        if (!game_usual_options(shell->content, NULL, &shell->new_options, &shell->trouble))
            return;
    }
    keyboard_release_all(&shell->keyboard);
    shell->trouble = (Error){0};
    arrput(shell->panels, panel);
}

void shell_close_panel(Shell *shell) {
    Error error;
    if (shell->settings_changed && shell->desc.own_settings &&
        !settings_save(&shell->settings, &shell->keyboard.bindings, &error))
        shell_notify(shell, INK_DANGER, "The settings could not be saved. %s: %s", error.file,
                     error.message);
    shell->settings_changed = false;
    shell->rebinding = (Rebinding){0};
    shell->trouble = (Error){0};
    if (arrpop(shell->panels) == PANEL_MENU)
        (void)arrpop(shell->menus.open);
}

static void go_to(Shell *shell, Screen screen) {
    while (shell_top_panel(shell))
        shell_close_panel(shell);
    shell->trouble = (Error){0};
    slot_list_free(&shell->slots);
    if (shell->game && shell->game->world)
        map_show(shell, false);
    map_reset(shell->map);
    shell->screen = screen;
}

void shell_escape(Shell *shell) {
    if (shell->rebinding.listening)
        shell->rebinding = (Rebinding){0};
    else if (shell_top_panel(shell))
        shell_close_panel(shell);
    else if (ui_takes_text(shell->ui) && !ui_is_modal(shell->ui))
        ui_focus_field(shell->ui, NULL);
    else if (shell->screen == SCREEN_SHIPYARD)
        shipyard_escape(shell->shipyard);
    else if (shell->screen == SCREEN_SLOTS)
        shell_close_rom(shell);
    else if (shell->screen == SCREEN_WORLD &&
             !(shell->game->presenter->escape && shell->game->presenter->escape(shell)))
        shell_pause(shell);
}

void shell_pause(Shell *shell) {
    if (shell->content->menus->escape)
        menus_open(shell, shell->content->menus->escape);
    else
        shell_open_panel(shell, PANEL_PAUSE);
}

bool shell_open_rom(Shell *shell, const char *name, Error *error) {
    Rom *rom = rom_open(name, error);
    return rom && shell_adopt_rom(shell, rom, error);
}

bool shell_adopt_rom(Shell *shell, Rom *rom, Error *error) {
    const Content *content = content_read(rom);
    if (!problems_pass(&rom->problems, error)) {
        rom_close(rom);
        return false;
    }
    shell_close_shipyard(shell);
    hearing_leave_rom(shell);
    rom_close(shell->rom);
    shell->rom = rom;
    shell->content = content;
    go_to(shell, SCREEN_SLOTS);
    return true;
}

static bool starts_in_system(const Shell *shell) {
    return maps_require(shell->rom, &shell->content->world.maps, NULL, &(Error){0})->kind ==
           &SYSTEM_KIND;
}

bool shell_play_rom(Shell *shell, const char *name, Error *error) {
    return shell_open_rom(shell, name, error) && shell_offer_games(shell, error);
}

bool shell_offer_games(Shell *shell, Error *error) {
    slot_list_read(&shell->slots, shell->rom);
    return shell->slots.entries || starts_in_system(shell) || shell_new_game(shell, error);
}

bool shell_new_game(Shell *shell, Error *error) {
    if (starts_in_system(shell)) {
        shell_open_panel(shell, PANEL_NEW_GAME);
        return true;
    }
    GameDesc desc = {.seed = game_random_seed(), .career = true};
    return game_usual_options(shell->content, NULL, &desc.options, error) &&
           shell_start_saved_game(shell, desc, error);
}

bool shell_start_saved_game(Shell *shell, GameDesc desc, Error *error) {
    desc.start_menu = shell->content->menus->start != NULL;
    if (!shell->desc.read_only && !(desc.slot = game_free_slot(shell->rom)))
        return error_set(error, ERROR_LIMIT, NULL, 0, "Every slot is in use. Delete a game first.");
    return shell_start_game(shell, &desc, error);
}

void shell_close_rom(Shell *shell) {
    shell_close_shipyard(shell);
    game_close(shell->game);
    game_close(shell->parked);
    shell->game = shell->parked = NULL;
    hearing_leave_rom(shell);
    rom_close(shell->rom);
    shell->rom = NULL;
    shell->content = NULL;
    // A play-test's hints are of no use in the editor.
    array_each (notice, shell->notices)
        if (shell->editor && notice->ink == INK_TEXT)
            notice->until = -1;
    go_to(shell, shell->editor ? SCREEN_EDITOR : SCREEN_LAUNCHER);
}

static void leave_lone_shipyard(Shell *shell) {
    if (shell->desc.single_game && !shell->editor)
        shell->done = true;
    else
        shell_close_rom(shell);
}

bool shell_open_shipyard(Shell *shell, const char *path, Error *error) {
    return shipyard_open(shell,
                         &(ShipyardDesc){.path = path,
                                         .test = SORTIE_TEST_FLIGHT,
                                         .duel = SORTIE_DUEL,
                                         .leave = leave_lone_shipyard},
                         error);
}

void shell_close_shipyard(Shell *shell) {
    shipyard_keep(shell->shipyard);
    shipyard_destroy(shell->shipyard);
    shell->shipyard = NULL;
}

// Whatever was pressed on the way here is forgotten, so that a recording starts from nothing.
static void enter_world(Shell *shell) {
    shell->screen = SCREEN_WORLD;
    if (shell->is_arriving)
        return;
    if (shell->wants_start_menu && shell->content->menus->start)
        menus_open(shell, shell->content->menus->start);
    shell->wants_start_menu = false;
    keyboard_release_all(&shell->keyboard);
    Recorder *recorder = shell->desc.recorder;
    recorder_add(recorder, &(Event){EVENT_RESIZE, .x = shell->width, .y = shell->height});
    recorder_add(recorder, &(Event){EVENT_POINTER, .x = shell->pointer_x, .y = shell->pointer_y});
    shell->pad = (Pad){.in_use = shell->pad.in_use};
    if (shell->pad.in_use)
        recorder_add(recorder, &(Event){EVENT_LEFT_STICK});
}

static void load_world(Shell *shell, bool is_arriving) {
    shell->is_arriving = is_arriving;
    if (shell->desc.autosaves)
        game_begin_save(shell->game);
    shell->on_foot = (OnFoot){0};
    shell->piloting = (Piloting){0};
    go_to(shell, SCREEN_LOADING);
    shell->loaded = 0;
    if (!shell->desc.shown)
        enter_world(shell);
}

void shell_enter_game(Shell *shell) {
    load_world(shell, false);
}

void shell_arrive(Shell *shell) {
    load_world(shell, true);
}

void shell_end_round(Shell *shell, bool replays) {
    Game *game = shell->game;
    Error error;
    if (!replays)
        round_leave(game->journey);
    else if (!round_replay(game->journey, &error))
        shell_notify(shell, INK_DANGER, "%s: %s", error.file, error.message);
    game->saved_tick = -1;
    game_follow_journey(game);
    shell_arrive(shell);
}

static void log_colony(const Career *career) {
    Arena scratch = {0};
    fprintf(stderr, "apsis: %s\n", colony_report(&scratch, &career->colony, career->world));
    arena_free(&scratch);
}

bool shell_start_game(Shell *shell, const GameDesc *desc, Error *error) {
    GameDesc allowed = *desc;
    allowed.read_only |= shell->desc.read_only;
    shell->game = game_open(shell->content, &allowed, shell->desc.shown, error);
    if (!shell->game)
        return false;
    shell->office = (Office){0};
    shell->wants_start_menu = desc->start_menu;
    menus_free(&shell->menus);
    if (company_career(shell) && shell->game->saver && !desc->continues)
        shipyard_forget_draft(shell);
    recorder_begin(shell->desc.recorder, desc, shell->game->journey, &shell->settings,
                   &shell->keyboard.bindings);
    if (shell->desc.shown && !shell->desc.read_only && company_career(shell))
        log_colony(company_career(shell));
    Error unkept;
    if (shell->game->saver && !untitled_remember(shell->rom, &unkept))
        shell_notify(shell, INK_WARNING, "%s: %s", unkept.file, unkept.message);
    if (shell->game->notice)
        shell_notify(shell, INK_WARNING, "%s", shell->game->notice);
    shell_enter_game(shell);
    return true;
}

void shell_load(Shell *shell, bool waits) {
    if (shell->screen == SCREEN_EDITOR)
        shell->desc.editor->load(shell, waits);
    if (!shell->game)
        return;
    double ready = shell->game->presenter->load(shell, waits);
    shell->loaded = maths_max(shell->loaded, ready);
    if (shell->screen == SCREEN_LOADING && ready >= 1)
        enter_world(shell);
}

void shell_leave_unsaved(Shell *shell) {
    if (shell->game)
        recorder_end(shell->desc.recorder, shell->game->journey);
    bool is_test = shell->game && shell->game->is_test;
    if (shell->editor && !is_test) {
        shell_close_rom(shell);
        return;
    }
    shell->done = shell->exit == EXIT_PROGRAM || (shell->desc.single_game && !is_test);
    if (shell->done)
        return;
    if (company_career(shell))
        shell_close_shipyard(shell);
    game_close(shell->game);
    shell->game = NULL;
    go_to(shell, is_test ? SCREEN_SHIPYARD : SCREEN_SLOTS);
}

void shell_leave(Shell *shell, Exit exit) {
    shell->exit = exit;
    if (shell->parked) {
        go_to(shell, SCREEN_SHIPYARD);
        game_close(shell->game);
        shell->game = shell->parked;
        shell->parked = NULL;
        if (exit != EXIT_PROGRAM)
            return;
    }
    if (!shell->game || game_save(shell->game))
        shell_leave_unsaved(shell);
    else if (shell_top_panel(shell) != PANEL_UNSAVED)
        shell_open_panel(shell, PANEL_UNSAVED);
}
