#include "play/input/actions.h"

#include <string.h>

const ActionInfo ACTIONS[ACTION_COUNT] = {
    [ACTION_FORWARD] = {"Move", "Forward", MODE_ON_FOOT, {KEY_LETTER('W'), KEY_UP}},
    [ACTION_LEFT] = {"Move", "Left", MODE_ON_FOOT, {KEY_LETTER('A'), KEY_LEFT}},
    [ACTION_BACK] = {"Move", "Back", MODE_ON_FOOT, {KEY_LETTER('S'), KEY_DOWN}},
    [ACTION_RIGHT] = {"Move", "Right", MODE_ON_FOOT, {KEY_LETTER('D'), KEY_RIGHT}},
    [ACTION_SPRINT] = {"Move", "Sprint", MODE_ON_FOOT, {KEY_SHIFT}},
    [ACTION_JUMP] = {"Move", "Jump, jetpack, swim up", MODE_ON_FOOT, {KEY_SPACE}},
    [ACTION_DIVE] = {"Move", "Dive", MODE_ON_FOOT, {KEY_CTRL}},
    [ACTION_LOOK] = {"View", "Look around (hold)", MODE_ON_FOOT, {KEY_MOUSE_RIGHT}},
    [ACTION_LOCK_VIEW] = {"View", "Lock view to mouse", MODE_ON_FOOT, {KEY_ALT, KEY_MOUSE_MIDDLE}},
    [ACTION_ZOOM_IN] = {"View", "Zoom in, to first person", MODE_ON_FOOT, {KEY_WHEEL_UP}},
    [ACTION_ZOOM_OUT] = {"View", "Zoom out", MODE_ON_FOOT, {KEY_WHEEL_DOWN}},
    [ACTION_LASER] = {"Tools", "Mining laser", MODE_ON_FOOT, {KEY_1}},
    [ACTION_SPADE] = {"Tools", "Terrain spade", MODE_ON_FOOT, {KEY_3}},
    [ACTION_FIRE] = {"Tools", "Dig", MODE_ON_FOOT, {KEY_MOUSE_LEFT}},
    [ACTION_RAISE] = {"Tools", "Raise ground (spade)", MODE_ON_FOOT, {KEY_LETTER('Q')}},
    [ACTION_LEVEL] = {"Tools", "Level ground (spade)", MODE_ON_FOOT, {KEY_LETTER('R')}},
    [ACTION_ESCAPE] = {"Game", "Back, or open the menu", MODE_ANY, {KEY_ESCAPE}},
    [ACTION_FRAME_COST] = {"Game", "Show the frame rate", MODE_ANY, {KEY_F3}},
};

Bindings bindings_usual(void) {
    Bindings bindings;
    for (Action action = 0; action < ACTION_COUNT; action++)
        memcpy(bindings.keys[action], ACTIONS[action].keys, sizeof ACTIONS[action].keys);
    return bindings;
}

Action bindings_find(const Bindings *bindings, InputMode mode, Key key) {
    for (Action action = 0; key && action < ACTION_COUNT; action++)
        for (int i = 0; i < KEYS_PER_ACTION; i++)
            if (bindings->keys[action][i] == key && (ACTIONS[action].modes & mode))
                return action;
    return ACTION_COUNT;
}
