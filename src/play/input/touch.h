// A touch screen. In a game it shows a stick and buttons for the actions that are live, and a drag
// anywhere else looks around; in menus, on the map and in the shipyard a finger is the mouse.
#pragma once

#include "base/vec2.h"
#include "play/input/actions.h"

typedef struct Shell Shell;

// What a finger does is settled by where it lands.
typedef enum FingerRole {
    FINGER_LIFTED,
    FINGER_SPENT, // its work is done
    FINGER_STICK,
    FINGER_BUTTON,
    FINGER_KEY, // on an element of the ROM's own
    FINGER_LOOK,
    FINGER_PINCH,
    FINGER_UNDECIDED, // the mouse; it may yet be a tap, a scroll or a drag
    FINGER_SCROLL,
    FINGER_DRAG,
} FingerRole;

typedef struct Finger {
    FingerRole role;
    Vec2 start, at; // points
    Action action;
    Key key; // that it holds down
} Finger;

// All-zero is a screen that has not been touched.
typedef struct Touch {
    bool in_use; // more lately than the keyboard, the mouse or a gamepad
    Finger fingers[MOST_FINGERS];
} Touch;

// Call with every event. False if it is not a finger's.
bool touch_event(Shell *shell, const Event *event);
// Call before each step, after pad_step.
void touch_step(Shell *shell);
// Over the HUD.
void touch_describe(Shell *shell);
