// What the HUD shows of hurting and being hurt.
#include "play/hud/hud.h"

#include "base/text.h"
#include "world/actor/health.h"
#include "world/blocks/happenings.h"
#include "world/journey.h"

enum { BAR_WIDTH = 72, ABOVE_CROSSHAIR = 84, EDGE_BANDS = 5, BAND_WIDTH = 14 };

static const double FLASH_SECONDS = 0.7, LOW_SHARE = 0.35;

// The sides of the screen redden for a moment.
static void describe_flash(Ui *ui, double strength) {
    for (int band = 1; band <= EDGE_BANDS; band++)
        for (int right = 0; right < 2; right++)
            ui_shape(ui, .anchor = right ? ANCHOR_RIGHT : ANCHOR_LEFT, .width = band * BAND_WIDTH,
                     .height = ui_height(ui), .fill = INK_DANGER,
                     .faded = 1 - strength / (EDGE_BANDS + 2));
}

void hud_describe_health(const Shell *shell) {
    Ui *ui = shell->ui;
    const Astronaut *astronaut = &shell->game->world->astronaut;
    double share = astronaut->hp / HEALTH_FULL;
    double flash = 1 - (HEALTH_SHOCK_SECONDS - astronaut->shock) / FLASH_SECONDS;
    if (share >= 1 || astronaut->aboard)
        return;
    ui_box (ui, .key = "health", .anchor = ANCHOR_FILL) {
        if (flash > 0)
            describe_flash(ui, flash);
        ui_box (ui, .anchor = ANCHOR_CENTRE, .y = -ABOVE_CROSSHAIR, .row = true, .gap = SPACE_SMALL,
                .pad = SPACE_TINY, .pad_x = SPACE_MEDIUM, .fill = INK_GLASS,
                .radius = RADIUS_ROUND) {
            UiInk ink = share < LOW_SHARE      ? INK_DANGER
                        : astronaut->shock > 0 ? INK_WARNING
                                               : INK_INSTRUMENT;
            ui_text(ui, "Health", .size = SIZE_CAPTION, .ink = INK_MUTED);
            ui_bar(ui, share, BAR_WIDTH, ink);
            ui_text(ui, ui_format(ui, "%.0f", ceil(astronaut->hp)), .size = SIZE_CAPTION,
                    .strong = true, .ink = ink, .figures = true);
        }
    }
}

void hud_describe_creature(Ui *ui, const Sighted *creature) {
    ui_text(ui, creature->name, .size = SIZE_CAPTION, .strong = true);
    ui_text(ui, creature->hostile ? "hostile" : "harmless", .size = SIZE_CAPTION,
            .ink = creature->hostile ? INK_DANGER : INK_INSTRUMENT);
    if (creature->health < 1)
        ui_bar(ui, creature->health, BAR_WIDTH, INK_DANGER);
    if (!creature->in_reach)
        ui_text(ui, "out of reach", .size = SIZE_CAPTION, .ink = INK_MUTED);
}

void hud_hear_messages(Shell *shell, int first) {
    const Happening *happenings = shell->game->journey->happenings;
    for (int i = first; i < array_count(happenings); i++)
        if (text_equal(happenings[i].name, TOLD_MESSAGE))
            shell_notify(shell, INK_TEXT, "%s", happenings[i].detail);
}
