// Draws what is in the ruins: their guards, the guards' shots, and what lies about.
#pragma once

#include "play/stage/props.h"

// `blend` is as for stage_draw.
void props_add_guards(Props *props, const World *world, const Moment *moment, double blend);

// As in outdoors.h. They go to the first ruin, if this world has none.
const char *show_ruin(Stage *stage, World *world);
const char *show_in_ruin(Stage *stage, World *world);
