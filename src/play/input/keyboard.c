#include "play/input/keyboard.h"

#include <math.h>
#include <string.h>

static Action press(Keyboard *keyboard, InputMode mode, Key key, int times) {
    Action action =
        key == KEY_CHOSEN ? keyboard->chosen : bindings_find(&keyboard->bindings, mode, key);
    if (action != ACTION_COUNT)
        keyboard->presses[action] += times;
    return action;
}

static Action press_key(Keyboard *keyboard, InputMode mode, Key key) {
    // AltGr types characters, and Windows sends a Ctrl just ahead of it.
    if (key == KEY_ALTGR && keyboard->down[KEY_CTRL]) {
        press(keyboard, mode, KEY_CTRL, -1);
        keyboard->down[KEY_CTRL] = false;
    }
    if (keyboard->down[KEY_ALTGR] && key < KEY_MOUSE_LEFT)
        return ACTION_COUNT;
    Action action = press(keyboard, mode, key, 1);
    keyboard->down[key] = action != ACTION_COUNT || key == KEY_ALTGR;
    return action;
}

static void turn_wheel(Keyboard *keyboard, InputMode mode, double notches) {
    double whole;
    keyboard->wheel = modf(keyboard->wheel + notches, &whole);
    press(keyboard, mode, whole > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN, (int)fabs(whole));
}

Action keyboard_event(Keyboard *keyboard, InputMode mode, const Event *event) {
    if (event->kind == EVENT_KEY_DOWN)
        return press_key(keyboard, mode, event->key);
    if (event->kind == EVENT_KEY_UP) {
        keyboard->down[event->key] = false;
    } else if (event->kind == EVENT_WHEEL) {
        turn_wheel(keyboard, mode, event->y);
    } else if (event->kind == EVENT_MOTION) {
        keyboard->motion_x += event->x;
        keyboard->motion_y += event->y;
    } else if (event->kind == EVENT_BLUR) {
        keyboard_release_all(keyboard);
    }
    return ACTION_COUNT;
}

static bool is_down(const Keyboard *keyboard, Action action) {
    for (int i = 0; i < BINDING_SLOTS; i++)
        if (keyboard->down[keyboard->bindings.keys[action][i]])
            return true;
    return keyboard->down[KEY_CHOSEN] && keyboard->chosen == action;
}

bool keyboard_holds(const Keyboard *keyboard, Action action) {
    return is_down(keyboard, action) || keyboard->tilts[action] > 0;
}

static double strength(const Keyboard *keyboard, Action action) {
    return keyboard->presses[action] > 0 || is_down(keyboard, action) ? 1 : keyboard->tilts[action];
}

bool keyboard_asks(const Keyboard *keyboard, Action action) {
    return keyboard->presses[action] > 0 || keyboard_holds(keyboard, action);
}

double keyboard_axis(const Keyboard *keyboard, Action positive, Action negative) {
    return strength(keyboard, positive) - strength(keyboard, negative);
}

void keyboard_end_step(Keyboard *keyboard) {
    memset(keyboard->presses, 0, sizeof keyboard->presses);
    keyboard->motion_x = keyboard->motion_y = 0;
}

void keyboard_release_all(Keyboard *keyboard) {
    *keyboard = (Keyboard){keyboard->bindings};
}
