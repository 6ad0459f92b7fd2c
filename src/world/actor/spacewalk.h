// On foot above the air and the hills, where the astronaut coasts on rails like a craft. They stay
// stored in the ground frame, so that the view and the tools work as they do anywhere.
#pragma once

#include "world/world.h"

// Covers the step that the clock has just made. False, with nothing done, if they are too low.
bool spacewalk_step(World *world, const Controls *controls);
