// Hints and prompts that name a key, for the HUD of any kind of map.
#include "play/hud/hud.h"

#include "ui/widgets.h"

void hud_describe_hint(const Shell *shell, Hint hint) {
    Ui *ui = shell->ui;
    ui_box (ui, .row = true, .gap = SPACE_TINY) {
        ui_text(ui, hint.does, .size = SIZE_CAPTION);
        ui_shape(ui, .grow = 1);
        for (Action action = hint.first; action <= hint.last; action++)
            if (action == hint.first || // a stick stands for several
                !text_equal(shell_key_for(shell, action), shell_key_for(shell, action - 1)))
                ui_key_cap(ui, shell_key_for(shell, action));
    }
}

void hud_describe_hints(const Shell *shell, const Hint *hints, int count, UiAnchor anchor,
                        double seconds_left) {
    Ui *ui = shell->ui;
    if (!shell->settings.key_hints || shell->touch.in_use || seconds_left < 0)
        return;
    ui_box (ui, .anchor = anchor, .pad = SPACE_SMALL, .gap = SPACE_TINY, .fill = INK_GLASS,
            .radius = RADIUS_MEDIUM, .faded = 1 - maths_smoothstep(0, 1, seconds_left)) {
        EACH_OF (hint, hints, count)
            ui_box (ui, .pad_x = SPACE_TINY)
                hud_describe_hint(shell, *hint);
    }
}

void hud_describe_prompt(const Shell *shell, Action action, const char *does) {
    Ui *ui = shell->ui;
    ui_box (ui, .key = does, .row = true, .gap = SPACE_SMALL, .pad = SPACE_SMALL,
            .pad_x = SPACE_MEDIUM, .fill = INK_GLASS, .outline = INK_INSTRUMENT,
            .radius = RADIUS_MEDIUM) {
        ui_key_cap(ui, shell_key_for(shell, action));
        ui_text(ui, does, .strong = true);
    }
}
