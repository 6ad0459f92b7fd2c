// From SDL's game controllers to events. All that are plugged in act as one, and one that is
// pulled out lets go of everything. SDL_Quit closes them.
#pragma once

#include "host/gamepad.h"

#include <SDL2/SDL.h>

// If the machine cannot do gamepads, there are simply no events from them.
void gamepad_start(void);
// Offer it each of SDL's events, and then take all of its own.
void gamepad_heed(Gamepad *gamepad, const SDL_Event *raw);
