// What a script draws on the HUD, as boxes of the toolkit's.
#include "play/scripted/scripted.h"

#include "play/session/shell.h"
#include "rom/images.h"
#include "script/scripts.h"

enum { USUAL_STROKE = 2 };

// `box` is at the mark's point.
static void describe_text(Ui *ui, const Mark *mark, UiBox box, double scale) {
    UiText look = {.points = round(mark->look.size * scale),
                   .color = mark->look.color,
                   .strong = true,
                   .figures = true,
                   .shadow = true};
    if (look.color.a <= 0 || look.points < 1)
        return;
    box.x -= ui_text_width(ui, mark->text, look) * mark->look.align / 2;
    UI_WITHIN (ui, ui_open(ui, box))
        ui_add_text(ui, mark->text, look);
}

static void describe_stroke(Ui *ui, const Mark *mark, UiBox box, double scale) {
    double stroke = mark->look.stroke * scale;
    UiMark line = {.to_x = mark->width * scale,
                   .to_y = mark->height * scale,
                   .width = stroke > 0 ? stroke : USUAL_STROKE * scale,
                   .color = mark->look.color};
    UiMark circle = {.width = mark->width * scale, .color = mark->look.color, .border = stroke};
    UI_WITHIN (ui, ui_open(ui, box))
        ui_mark(ui, mark->kind == MARK_LINE ? line : circle);
}

static void describe_box(Shell *shell, const Mark *mark, UiBox box, double scale) {
    if (mark->width <= 0 || mark->height <= 0)
        return;
    box.width = mark->width * scale;
    box.height = mark->height * scale;
    box.angle = mark->look.angle;
    if (mark->kind == MARK_IMAGE) {
        box.image = rom_image(shell->rom, package_name(shell->rom->package, mark->file));
        box.image_tint = &mark->look.color;
    } else {
        box.tint = &mark->look.color;
    }
    ui_open(shell->ui, box);
    ui_close(shell->ui);
}

void scripted_describe_hud(Shell *shell) {
    const ScriptDisplay *display = scripts_display(shell->game->journey);
    if (!display || !display->hides_stock_hud)
        shell->game->presenter->describe_hud(shell);
    if (!display)
        return;
    Ui *ui = shell->ui;
    double scale = ui_height(ui) / SCRIPT_HUD_HEIGHT;
    ui_box (ui, .key = "script", .anchor = ANCHOR_FILL)
        array_each (mark, display->marks) {
            int column = mark->look.anchor % 3, row = mark->look.anchor / 3;
            UiBox box = {.anchor = ANCHOR_TOP_LEFT,
                         .loose = true,
                         .x = ui_width(ui) * column / 2 + mark->x * scale,
                         .y = ui_height(ui) * row / 2 + mark->y * scale};
            if (mark->kind == MARK_TEXT)
                describe_text(ui, mark, box, scale);
            else if (mark->kind == MARK_LINE || mark->kind == MARK_CIRCLE)
                describe_stroke(ui, mark, box, scale);
            else
                describe_box(shell, mark, box, scale);
        }
}
