#include "play/tape/playback.h"

static bool click(const Tape *tape, const TapeStep *step, Shell *shell, Error *error) {
    shell_describe(shell);
    NearMatch label = {.typed = step->event.text};
    Event pointer = {EVENT_POINTER};
    if (!ui_locate(shell->ui, &label, step->nth, &pointer.x, &pointer.y)) {
        Arena scratch = {0};
        error_set(error, ERROR_CONTENT, tape->path, step->line,
                  "there is no \"%s\"%s to click on this screen%s", label.typed,
                  step->nth > 1 ? text_format(&scratch, " number %d", step->nth) : "",
                  near_match_hint(&scratch, &label));
        arena_free(&scratch);
        return false;
    }
    if (shell_captures_mouse(shell))
        return error_set(error, ERROR_CONTENT, tape->path, step->line,
                         "cannot click \"%s\" while the mouse is turning the view", label.typed);
    shell_event(shell, &pointer);
    shell_event(shell, &(Event){EVENT_KEY_DOWN, KEY_MOUSE_LEFT});
    shell_event(shell, &(Event){EVENT_KEY_UP, KEY_MOUSE_LEFT});
    return true;
}

static bool perform(Playback *playback, const TapeStep *step, Shell *shell, Error *error) {
    switch (step->kind) {
    case STEP_EVENT:
        playback->sets_screen |= step->event.kind == EVENT_RESIZE;
        shell_event(shell, &step->event);
        return true;
    case STEP_CLICK:
        return click(playback->tape, step, shell, error);
    case STEP_SETTING:
        tape_step_apply(step, &shell->settings);
        recorder_add_settings(shell->desc.recorder, &shell->settings);
        return true;
    case STEP_BIND:
        if (step->action == ACTION_COUNT)
            script_bindings_set(&shell->keyboard.bindings.scripts, step->event.text, step->nth - 1,
                                step->event.key);
        else
            bindings_force(&shell->keyboard.bindings, step->action, step->nth - 1, step->event.key);
        return true;
    case STEP_PICTURE:
        return !playback->take_picture ||
               playback->take_picture(playback->context, step->event.text, error);
    default:
        return true;
    }
}

bool playback_feed(Playback *playback, Shell *shell, Error *error) {
    const Tape *tape = playback->tape;
    while (playback->next < array_count(tape->steps) &&
           tape->steps[playback->next].tick <= playback->tick && shell->screen != SCREEN_LOADING &&
           !shell->done)
        if (!perform(playback, &tape->steps[playback->next++], shell, error))
            return false;
    return true;
}

bool playback_step(Playback *playback, Shell *shell, Error *error) {
    if (!playback_feed(playback, shell, error))
        return false;
    playback->tick += shell->screen != SCREEN_LOADING;
    shell_step(shell);
    return true;
}

bool playback_has_ended(const Playback *playback) {
    return playback->tick >= playback->tape->length;
}
