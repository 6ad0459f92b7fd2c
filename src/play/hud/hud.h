// What is drawn over the world while on foot.
#pragma once

#include "play/session/shell.h"

void hud_describe(Shell *shell);
// The frame rate, and where the time goes.
void hud_describe_frame_cost(Shell *shell);

// Its parts.
// The crosshair, what it is on, and why the tool will not work.
void hud_describe_aim(const Shell *shell);
void hud_describe_belt(const Shell *shell);
// Marks a point in the astronaut's ground frame, at the edge of the screen if it is out of view.
void hud_describe_marker(const Shell *shell, const char *name, Vec3 point);
