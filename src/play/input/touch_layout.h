// Which actions have a button on a touch screen, and where it is. An action needs none, since the
// quick menu reaches them all. Lengths are in the UI's points.
#pragma once

#include "play/input/touch.h"

typedef struct TouchButton {
    Action action;
    const char *label;
    Vec2 middle, size;
} TouchButton;

enum { MOST_TOUCH_BUTTONS = 20 };

typedef struct TouchLayout {
    TouchButton buttons[MOST_TOUCH_BUTTONS];
    int count;
    Vec2 stick;         // where it rests
    double stick_reach; // 0 if there is no stick
    double unit;        // how much the controls are enlarged
} TouchLayout;

// Whether the controls are up, as they are while a game is being steered.
bool touch_is_live(const Shell *shell);
TouchLayout touch_layout(const Shell *shell);
// For hints: its button, else the stick, else the way to the quick menu.
const char *touch_label(Action action);
