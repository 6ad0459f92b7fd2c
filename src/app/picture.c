#include "app/picture.h"

enum { CARDS_PER_FRAME = 4 };

const char *const QUALITY_CHOICES[] = {QUALITY_NAMES, NULL};

void picture_heed_quality(Shell *shell, const Arguments *arguments) {
    shell->governor.is_asked = cli_has(arguments, "--quality");
    shell->governor.asked = (Quality)cli_int(arguments, "--quality", 0);
}

bool picture_check_output(const Arguments *arguments, Error *error) {
    const char *path = cli_text(arguments, "-o");
    return text_has_extension(path, ".png")
               ? cli_can_write(arguments, path, error)
               : error_set(error, ERROR_USAGE, path, 0, "must end in .png");
}

static void draw_shipyard(Shipyard *yard, Renderer *renderer, double scale) {
    ShipyardPicture picture = shipyard_picture(yard, scale);
    renderer_draw_scene(renderer, &picture.scene);
    renderer_draw_overlay(renderer, &picture.marks);
}

void picture_draw(Shell *shell, Renderer *renderer, Canvas canvas, double blend) {
    // The two ratios differ only when a tape has set a screen of another shape.
    double scale = maths_min(canvas.width / shell->width, canvas.height / shell->height);
    renderer_begin(renderer, canvas.width, canvas.height, canvas.offscreen);
    if (shell->screen == SCREEN_WORLD && array_count(shell->menus.open) == 0)
        shell->game->presenter->draw(shell, renderer, blend, scale);
    else if (shell->screen == SCREEN_SHIPYARD)
        draw_shipyard(shell->shipyard, renderer, scale);
    else if (shell->screen == SCREEN_EDITOR)
        shell->desc.editor->draw(shell, renderer, scale);
    profile_lap(&shell->profile, BUCKET_SCENE);
    shell_describe(shell);
    Overlay overlay = ui_draw(shell->ui, scale);
    if (shell->screen == SCREEN_EDITOR)
        shell->desc.editor->draw_pictures(shell, renderer, canvas.offscreen);
    else if (shell->content)
        card_draw_pictures(&shell->cards, shell->ui, renderer, &shell->content->world.ships.rules,
                           canvas.offscreen ? SHEET_TILES : CARDS_PER_FRAME);
    renderer_draw_overlay(renderer, &overlay);
    renderer_filter(renderer, (ColourFilter)shell->settings.colour_filter);
    profile_lap(&shell->profile, BUCKET_UI);
}
