#include "app/native/picture.h"

const char *const QUALITY_CHOICES[] = {QUALITY_NAMES, NULL};

void picture_draw(Shell *shell, Renderer *renderer, Canvas canvas, double blend) {
    renderer_begin(renderer, canvas.width, canvas.height, canvas.offscreen);
    if (shell->screen == SCREEN_WORLD)
        stage_draw(shell->game->stage, renderer, shell_quality(shell), blend);
    profile_lap(&shell->profile, BUCKET_SCENE);
    shell_describe(shell);
    // The two ratios differ only when a tape has set a screen of another shape.
    Overlay overlay =
        ui_draw(shell->ui, maths_min(canvas.width / shell->width, canvas.height / shell->height));
    renderer_draw_overlay(renderer, &overlay);
    profile_lap(&shell->profile, BUCKET_UI);
}
