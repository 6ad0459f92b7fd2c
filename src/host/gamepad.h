// From the state of a gamepad's buttons and axes, which each host keeps up to date, to events.
#pragma once

#include "host/input.h"

// In SDL's order.
typedef enum PadAxis {
    PAD_LEFT_X,
    PAD_LEFT_Y,
    PAD_RIGHT_X,
    PAD_RIGHT_Y,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_AXIS_COUNT,
} PadAxis;

// All-zero is ready to use.
typedef struct Gamepad {
    double axes[PAD_AXIS_COUNT]; // -1 to 1
    bool down[KEY_COUNT];
    // As the events so far have told it.
    bool told_down[KEY_COUNT];
    Event told_sticks[2];
} Gamepad;

void gamepad_move_axis(Gamepad *gamepad, PadAxis axis, double value);
// False once the events have caught up with the state.
bool gamepad_take(Gamepad *gamepad, Event *event);
