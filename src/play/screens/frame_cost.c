// The frame rate, and where the time goes, over any screen.
#include "play/screens/screens.h"

enum { COST_WIDTH = 180 };

static void describe_cost(Ui *ui, const char *name, const char *figure, UiInk ink) {
    ui_box (ui, .row = true) {
        ui_text(ui, name, .size = SIZE_CAPTION, .ink = INK_MUTED, .grow = 1);
        ui_text(ui, figure, .size = SIZE_CAPTION, .ink = ink, .figures = true);
    }
}

void frame_cost_describe(Shell *shell) {
    Ui *ui = shell->ui;
    const double *costs = shell->profile.recent;
    if (shell->profile.frames == 0)
        return;
    ui_box (ui, .key = "cost", .anchor = ANCHOR_RIGHT, .pad = SPACE_LARGE) {
        ui_box (ui, .width = COST_WIDTH, .pad = SPACE_MEDIUM, .fill = INK_PANEL,
                .radius = RADIUS_MEDIUM) {
            describe_cost(ui, "frames a second", ui_format(ui, "%.0f", 1 / profile_sum(costs)),
                          INK_INSTRUMENT);
            for (Bucket bucket = 0; bucket < BUCKET_COUNT; bucket++)
                describe_cost(ui, BUCKET_NAMES[bucket],
                              ui_format(ui, "%.1f ms", costs[bucket] * 1000), INK_TEXT);
        }
    }
}
