// Draws a career's colony. What a joint does follows from how its name starts: see
// docs/reference/colony.md.
#pragma once

#include "play/stage/props.h"

void props_add_buildings(Props *props, const World *world, const Moment *moment);
// The models that the map has placed.
void props_add_scenery(Props *props, const World *world, const Moment *moment);
