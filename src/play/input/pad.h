// The gamepad. In a menu it stands in for the arrows, Enter and Esc; on the map and in the shipyard
// it also moves the pointer and clicks; elsewhere its buttons are bound as keys are.
#pragma once

#include "play/input/bindings.h"

typedef struct Shell Shell;

typedef struct Stick {
    double x, y;
} Stick;

// All-zero is a gamepad that has not been touched.
typedef struct Pad {
    bool in_use; // more lately than the keyboard or the mouse
    Stick left, right;
    Key sent[KEY_COUNT]; // what each button that is down was taken for, so as to let go of the same
    Key arrow;           // that is being held in a menu
    int arrow_steps;
    bool has_chosen; // from the quick menu, and it is not sent yet
    Action chosen;   // the last, which that menu opens on
    Key chosen_key;  // or else, if that was a script's action, one of its keys
} Pad;

// Call with every event, first.
void pad_notice(Shell *shell, const Event *event);
// False if the event is not the gamepad's.
bool pad_event(Shell *shell, const Event *event);
// Call after every event. What the quick menu chose is held for as long as A is.
void pad_send_chosen(Shell *shell);
// Call before each step.
void pad_step(Shell *shell);
// Asks for the live actions that the sticks lean towards, for this step.
void pad_tilt_actions(Shell *shell, Stick left, Stick right);
// The modes whose actions are live, in a game or the shipyard, beneath any panel.
InputMode pad_live_modes(const Shell *shell);
void pad_describe_pointer(Shell *shell);
// Its button, else its stick, else the way to the quick menu.
const char *pad_label(const Shell *shell, Action action);
