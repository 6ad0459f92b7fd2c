// Which actions are being asked for, from the events so far. "Keyboard" takes in the mouse and
// the gamepad.
#pragma once

#include "play/input/bindings.h"

typedef struct Keyboard {
    Bindings bindings;
    bool down[KEY_COUNT];
    Action chosen;              // what KEY_CHOSEN stands for
    double tilts[ACTION_COUNT]; // how far a stick asks for each, from 0 to 1

    // Since the last step.
    int presses[ACTION_COUNT];
    double motion_x, motion_y;
    double wheel; // the part of a notch that a touchpad has turned so far
} Keyboard;

// Returns the action that the event has just pressed, or ACTION_COUNT.
Action keyboard_event(Keyboard *keyboard, InputMode mode, const Event *event);
bool keyboard_holds(const Keyboard *keyboard, Action action);
// Held now or pressed since the last step, so that a tap shorter than a step still counts.
bool keyboard_asks(const Keyboard *keyboard, Action action);
// -1 to 1, from what is asked.
double keyboard_axis(const Keyboard *keyboard, Action positive, Action negative);
void keyboard_end_step(Keyboard *keyboard);
void keyboard_release_all(Keyboard *keyboard);
