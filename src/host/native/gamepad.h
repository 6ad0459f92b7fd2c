// From SDL's game controllers to events. All that are plugged in act as one, and one that is
// pulled out lets go of everything. SDL_Quit closes them.
#pragma once

#include "host/input.h"

#include <SDL2/SDL.h>

// All-zero is ready to use.
typedef struct Gamepad {
    double axes[SDL_CONTROLLER_AXIS_MAX]; // -1 to 1
    bool down[KEY_COUNT];
    // As the events so far have told it.
    bool told_down[KEY_COUNT];
    Event told_sticks[2];
} Gamepad;

// If the machine cannot do gamepads, there are simply no events from them.
void gamepad_start(void);
// Offer it each of SDL's events, and then take all of its own.
void gamepad_heed(Gamepad *gamepad, const SDL_Event *raw);
bool gamepad_take(Gamepad *gamepad, Event *event);
