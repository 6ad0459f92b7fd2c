#include "play/scripted/scripted.h"

#include "play/session/shell.h"
#include "script/scripts.h"

#include <stdio.h>
#include <string.h>

static ScriptDisplay *display_of(const Shell *shell) {
    return shell->game ? scripts_display(shell->game->journey) : NULL;
}

ScriptAction *scripted_actions(Shell *shell) {
    ScriptDisplay *display = display_of(shell);
    if (display)
        script_bindings_apply(&shell->keyboard.bindings.scripts, shell->rom->info.id,
                              display->actions);
    return display ? display->actions : NULL;
}

bool scripted_event(Shell *shell, const Event *event, bool for_game) {
    ScriptDisplay *display = display_of(shell);
    if (!display)
        return false;
    Journey *journey = shell->game->journey;
    scripted_actions(shell);
    if (event->kind == EVENT_POINTER) {
        double scale = SCRIPT_HUD_HEIGHT / maths_max(shell->height, 1);
        display->pointer[0] = (event->x - shell->width / 2) * scale;
        display->pointer[1] = (event->y - shell->height / 2) * scale;
    } else if (event->kind == EVENT_BLUR) {
        scripts_release_keys(journey);
    } else if (event->kind == EVENT_KEY_UP) {
        scripts_key(journey, event->key, false);
    }
    if (!for_game || journey->outcome)
        return false;
    if (event->kind == EVENT_WHEEL && event->y != 0)
        return scripts_key(journey, event->y > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN, true);
    return event->kind == EVENT_KEY_DOWN && scripts_key(journey, event->key, true);
}

// The terminal gets the whole path, and the screen the part that is inside the ROM.
static void show_fault(Shell *shell, Error fault) {
    Arena scratch = {0};
    fprintf(stderr, "apsis: %s\n", error_text(&scratch, &fault));
    const char *text = error_text(&scratch, &fault), *rom = shell->rom->path;
    if (text_starts_with(text, rom))
        text += strlen(rom) + strspn(text + strlen(rom), "/:");
    shell_notify(shell, INK_DANGER, "%s", text);
    arena_free(&scratch);
}

void scripted_observe(Shell *shell) {
    ScriptDisplay *display = display_of(shell);
    if (!display)
        return;
    if (display->printed.size)
        fputs(display->printed.data, stderr);
    char *rest = NULL;
    if (display->messages.size)
        for (const char *line = strtok_r(display->messages.data, "\n", &rest); line;
             line = strtok_r(NULL, "\n", &rest))
            shell_notify(shell, INK_TEXT, "%s", line);
    display->printed.size = display->messages.size = 0;
    while (display->faults_shown < array_count(display->faults))
        show_fault(shell, display->faults[display->faults_shown++]);
    if (display->camera_released && shell->game->stage)
        stage_cut(shell->game->stage);
    display->camera_released = false;
}

bool scripted_takes_controls(const Shell *shell) {
    return display_of(shell) && display_of(shell)->mutes_stock_controls;
}

bool scripted_camera(const Shell *shell, double blend, Pose *camera) {
    const ScriptDisplay *display = display_of(shell);
    if (!display || !display->has_camera)
        return false;
    *camera = pose_blend(display->previous_camera, display->camera, blend);
    return true;
}
