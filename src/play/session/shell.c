// The shell's life, and the path of events and steps through it.
#include "play/session/shell.h"

#include "play/input/touch_layout.h"
#include "play/screens/screens.h"
#include "play/scripted/scripted.h"

enum { AUTOSAVE_TICKS = 30 * TICKS_PER_SECOND, MOST_NOTICES = 3 };
enum { EDITOR_NARROWEST = 1120, EDITOR_LOWEST = 600 };

Shell *shell_create(ShellDesc desc) {
    Shell *shell = MEMORY_NEW(Shell, 1);
    *shell = (Shell){
        .desc = desc,
        .settings = settings_usual(),
        .governor = {QUALITY_HIGH},
        .keyboard = {bindings_usual()},
        .map = map_create(),
        .ui = ui_create(),
        .usual_style = ui_style_default(),
        .width = 1280,
        .height = 720,
        .pointer_x = -1,
        .pointer_y = -1,
    };
    shell->desc.key_label = desc.key_label ? desc.key_label : key_label;
    Error error;
    if (desc.own_settings && !settings_load(&shell->settings, &shell->keyboard.bindings, &error))
        shell_notify(shell, INK_WARNING, "Some settings could not be read. %s: %s", error.file,
                     error.message);
    return shell;
}

static void drop_notice(Shell *shell, int index) {
    memory_free(shell->notices[index].text);
    arrdel(shell->notices, (size_t)index);
}

void shell_destroy(Shell *shell) {
    hearing_close(shell);
    if (shell->editor)
        shell->desc.editor->close(shell);
    shell_close_shipyard(shell);
    while (shell_top_panel(shell))
        shell_close_panel(shell);
    while (array_count(shell->notices) > 0)
        drop_notice(shell, 0);
    menus_free(&shell->menus);
    map_destroy(shell->map);
    game_close(shell->game);
    game_close(shell->parked);
    rom_close(shell->rom);
    rom_list_free(&shell->roms);
    slot_list_free(&shell->slots);
    buffer_free(&shell->new_seed);
    arena_free(&shell->stage_list.arena);
    arrfree(shell->panels);
    arrfree(shell->notices);
    ui_destroy(shell->ui);
    memory_free(shell);
}

void shell_notify(Shell *shell, UiInk ink, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&text, format, arguments);
    va_end(arguments);
    for (int i = array_count(shell->notices) - 1; i >= 0; i--)
        if (text_equal(shell->notices[i].text, text.data))
            drop_notice(shell, i);
    if (array_count(shell->notices) == MOST_NOTICES)
        drop_notice(shell, 0);
    if (ink == INK_WARNING || ink == INK_DANGER)
        hearing_tell(shell, "ui", "warning");
    double reading_seconds = 2.5 + (double)text.size / 20;
    arrput(shell->notices, ((Notice){text.data, ink, shell->seconds + reading_seconds}));
}

bool shell_is_playing(const Shell *shell) {
    return shell->screen == SCREEN_WORLD && !shell_top_panel(shell) && !shell->done;
}

// Whether the map's own controls are live.
static bool is_steered(const Shell *shell) {
    return !shell->game->journey->outcome && !scripted_takes_controls(shell);
}

InputMode shell_input_mode(const Shell *shell) {
    return is_steered(shell) ? shell->game->presenter->input_mode(shell) : MODE_MENU;
}

bool shell_captures_mouse(const Shell *shell) {
    return shell_is_playing(shell) && is_steered(shell) &&
           shell->game->presenter->captures_mouse(shell);
}

Quality shell_quality(const Shell *shell) {
    return governor_quality(&shell->governor, &shell->settings);
}

const char *shell_key_for(const Shell *shell, Action action) {
    Key key = shell->keyboard.bindings.keys[action][0];
    if (shell->touch.in_use)
        return touch_label(action);
    if (shell->pad.in_use)
        return pad_label(shell, action);
    return key ? shell->desc.key_label(key) : "No key";
}

Action shell_shortcut(const Shell *shell, InputMode mode, Key key) {
    const char *label = shell->desc.key_label(key);
    bool lettered = label && label[0] >= 'A' && label[0] <= 'Z' && !label[1];
    return bindings_find(&shell->keyboard.bindings, mode, lettered ? KEY_LETTER(*label) : key);
}

double shell_zoom(const Shell *shell) {
    // However large the text, a menu must keep room for the setting that makes it small again.
    double zoom = maths_min(shell->settings.text_scale,
                            maths_max(maths_min(shell->width / 640, shell->height / 360), 1));
    double needed = shell->settings.text_scale > 1 ? SHIPYARD_FOLDED_NARROWEST : SHIPYARD_NARROWEST;
    if (shell_top_panel(shell) == PANEL_MENU)
        return maths_min(zoom, menus_fitting_zoom(shell));
    if (shell->screen == SCREEN_EDITOR)
        return maths_min(zoom,
                         maths_min(shell->width / EDITOR_NARROWEST, shell->height / EDITOR_LOWEST));
    if (shell->screen == SCREEN_SHIPYARD)
        return maths_min(zoom, maths_max(shell->width / needed, 0.7));
    return zoom;
}

void shell_describe(Shell *shell) {
    ui_begin(shell->ui, &(UiFrame){shell->content ? &shell->content->style : &shell->usual_style,
                                   shell->width, shell->height, shell_zoom(shell), shell->seconds});
    screens_describe(shell);
    ui_end(shell->ui);
}

static void open_dropped(Shell *shell, const char *path) {
    if (shell->game && shell->game->presenter->take_file && text_ends_with(path, ".json"))
        shell->game->presenter->take_file(shell, path);
    else if (shell->game)
        shell_notify(shell, INK_WARNING, "Leave this game before opening another.");
    else if (shell->screen == SCREEN_SHIPYARD)
        shell_notify(shell, INK_WARNING, "Leave the shipyard before opening a game.");
    else if (shell->screen == SCREEN_SLOTS && text_ends_with(path, ".save") &&
             !shell->desc.read_only)
        slots_take_file(shell, path);
    else
        shell_play_rom(shell, path, &shell->trouble);
}

bool shell_offer_to_ui(Shell *shell, const Event *event) {
    bool is_press = event->kind == EVENT_KEY_DOWN || event->kind == EVENT_KEY_REPEAT;
    // What Esc does is for shell_escape alone to say.
    if (event->kind == EVENT_MOTION || event->key == KEY_ESCAPE || key_is_pad(event->key) ||
        (is_press && shell_captures_mouse(shell)))
        return false;
    // The pointer moves far more often than it does anything, and the last layout will serve.
    if (event->kind != EVENT_POINTER)
        shell_describe(shell);
    if (!ui_event(shell->ui, event))
        return false;
    shell_describe(shell);
    return true;
}

static void act(Shell *shell, Action action) {
    if (action == ACTION_ESCAPE)
        shell_escape(shell);
    else if (action == ACTION_QUICKSAVE)
        sortie_quicksave(shell);
    else if (action == ACTION_QUICKLOAD)
        sortie_rewind(shell, REWIND_TO_QUICKSAVE);
    else if (action == ACTION_QUICK_MENU)
        quick_open(shell);
    else if (action == ACTION_FRAME_COST)
        shell->shows_frame_cost ^= true;
    if (shell_is_playing(shell) && shell->game->presenter->act)
        shell->game->presenter->act(shell, action);
    // A link within a building comes before the building.
    if (!shell->game || !shell->game->journey->bound_for)
        company_act(shell, action);
}

void shell_press(Shell *shell, Action action) {
    shell->keyboard.presses[action]++;
    act(shell, action);
}

static void heed_window(Shell *shell, const Event *event) {
    if (event->kind == EVENT_RESIZE) {
        shell->width = event->x;
        shell->height = event->y;
    } else if (event->kind == EVENT_POINTER) {
        shell->pointer_x = event->x;
        shell->pointer_y = event->y;
    } else if (event->kind == EVENT_BLUR) {
        shell->on_foot.view_locked = false;
    } else if (event->kind == EVENT_DROP) {
        open_dropped(shell, event->text);
    } else if (event->kind == EVENT_QUIT) {
        // Asked twice, as by a system that is shutting down, it goes even if the save fails again.
        bool insists = shell_top_panel(shell) == PANEL_UNSAVED && shell->exit == EXIT_PROGRAM;
        shell_leave(shell, EXIT_PROGRAM);
        shell->done |= insists;
    }
}

void shell_event(Shell *shell, const Event *event) {
    if (shell->done)
        return;
    if (shell->game && (shell->screen != SCREEN_LOADING || shell->is_arriving))
        recorder_add(shell->desc.recorder, event);
    pad_notice(shell, event);
    if (!touch_event(shell, event) && !controls_capture(shell, event) && !pad_event(shell, event))
        shell_route(shell, event);
    pad_send_chosen(shell);
}

void shell_route(Shell *shell, const Event *event) {
    if (event->kind == EVENT_RESIZE || event->kind == EVENT_POINTER)
        heed_window(shell, event);
    if (shell->editor && shell->desc.editor->event(shell, event))
        return;
    heed_window(shell, event);
    if (shell->screen == SCREEN_SHIPYARD) {
        act(shell, shipyard_event(shell->shipyard, event, shell_offer_to_ui(shell, event)));
        shipyard_settle(shell->shipyard);
        return;
    }
    if (company_event(shell, event))
        return;
    bool for_game = shell_is_playing(shell);
    for_game &= !shell_offer_to_ui(shell, event);
    if (scripted_event(shell, event, for_game && shell_is_playing(shell)))
        return;
    InputMode mode = for_game && shell_is_playing(shell) ? shell_input_mode(shell) : MODE_MENU;
    Action action = keyboard_event(&shell->keyboard, mode, event);
    if (mode == MODE_FLIGHT && action == ACTION_COUNT && event->kind == EVENT_KEY_DOWN &&
        bindings_find(&shell->keyboard.bindings, MODE_ON_FOOT, event->key) == ACTION_FIRE)
        shell_notify(shell, INK_WARNING, "The tools do not work while you are aboard.");
    act(shell, action);
    // Whoever has lost the pointer cannot play on.
    if (event->kind == EVENT_BLUR && shell_captures_mouse(shell))
        shell_pause(shell);
}

static void tend_saves(Shell *shell) {
    Game *game = shell->game;
    if (shell->desc.autosaves && !game->saving &&
        game->journey->ticks - game->saved_tick >= AUTOSAVE_TICKS)
        game_begin_save(game);
    // While paused, the menu says so itself.
    if (game_collect_save(game) && game->save_error.code && shell_is_playing(shell))
        shell_notify(shell, INK_DANGER, "The game could not be saved. %s: %s",
                     game->save_error.file, game->save_error.message);
}

static void step_world(Shell *shell) {
    Game *game = shell->game;
    Journey *journey = game->journey;
    if (!is_steered(shell))
        keyboard_release_all(&shell->keyboard);
    game->presenter->step(shell);
    bool travels = journey->bound_for && !journey->outcome;
    const Realm *before = journey_realm(journey);
    Error error;
    if (!journey_step(journey, &error)) {
        shell_notify(shell, INK_DANGER, "%s: %s", error.file, error.message);
    } else if (travels || journey_realm(journey) != before) {
        game_follow_journey(game);
        shell_arrive(shell);
    }
    if (game->presenter->observe)
        game->presenter->observe(shell);
    hearing_observe(shell);
    journey_forget_happenings(journey);
}

void shell_step(Shell *shell) {
    if (shell->screen == SCREEN_LOADING || shell->done)
        return;
    shell->seconds += TICK_SECONDS;
    for (int i = array_count(shell->notices) - 1; i >= 0; i--)
        if (shell->notices[i].until < shell->seconds)
            drop_notice(shell, i);
    pad_step(shell);
    touch_step(shell);
    if (shell_is_playing(shell))
        step_world(shell);
    else if (shell->screen == SCREEN_SHIPYARD)
        shipyard_step(shell->shipyard);
    scripted_observe(shell);
    if (shell->editor)
        shell->desc.editor->step(shell);
    keyboard_end_step(&shell->keyboard);
    hearing_step(shell);
    if (shell->game) {
        recorder_step(shell->desc.recorder);
        tend_saves(shell);
    }
}
