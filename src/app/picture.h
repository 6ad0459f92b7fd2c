// Drawing the shell, in a window or out of sight.
#pragma once

#include "app/cli.h"
#include "play/session/shell.h"
#include "render/renderer.h"

extern const char *const QUALITY_CHOICES[];

#define QUALITY_OPTION \
    { "--quality", OPTION_CHOICE, "LEVEL", "Draw at this quality", .choices = QUALITY_CHOICES }
// The option holds for this run, and leaves the player's setting as it is.
void picture_heed_quality(Shell *shell, const Arguments *arguments);
// Refuses an `-o` that is not a PNG, before any work is done.
bool picture_check_output(const Arguments *arguments, Error *error);

typedef struct Canvas {
    int width, height; // pixels
    bool offscreen;
} Canvas;

// The world, `blend` of the way through its last step, and the UI over it.
void picture_draw(Shell *shell, Renderer *renderer, Canvas canvas, double blend);
