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
    [ACTION_LOOK] = {"View", "Look around (hold)", MODE_WORLD, {KEY_MOUSE_RIGHT}},
    [ACTION_LOCK_VIEW] = {"View", "Lock view to mouse", MODE_ON_FOOT, {KEY_ALT, KEY_MOUSE_MIDDLE}},
    [ACTION_ZOOM_IN] = {"View", "Zoom in, to first person", MODE_WORLD, {KEY_WHEEL_UP}},
    [ACTION_ZOOM_OUT] = {"View", "Zoom out", MODE_WORLD, {KEY_WHEEL_DOWN}},
    [ACTION_LASER] = {"Tools", "Mining laser", MODE_ON_FOOT, {KEY_1}},
    [ACTION_SPADE] = {"Tools", "Terrain spade", MODE_ON_FOOT, {KEY_3}},
    [ACTION_FIRE] = {"Tools", "Dig", MODE_ON_FOOT, {KEY_MOUSE_LEFT}},
    [ACTION_RAISE] = {"Tools", "Raise ground (spade)", MODE_ON_FOOT, {KEY_LETTER('Q')}},
    [ACTION_LEVEL] = {"Tools", "Level ground (spade)", MODE_ON_FOOT, {KEY_LETTER('R')}},
    [ACTION_PITCH_DOWN] = {"Fly", "Nose down", MODE_FLIGHT, {KEY_LETTER('W')}},
    [ACTION_PITCH_UP] = {"Fly", "Nose up", MODE_FLIGHT, {KEY_LETTER('S')}},
    [ACTION_YAW_LEFT] = {"Fly", "Nose left", MODE_FLIGHT, {KEY_LETTER('A')}},
    [ACTION_YAW_RIGHT] = {"Fly", "Nose right", MODE_FLIGHT, {KEY_LETTER('D')}},
    [ACTION_ROLL_LEFT] = {"Fly", "Roll left", MODE_FLIGHT, {KEY_LETTER('Q')}},
    [ACTION_ROLL_RIGHT] = {"Fly", "Roll right", MODE_FLIGHT, {KEY_LETTER('E')}},
    [ACTION_THROTTLE_UP] = {"Fly", "Throttle up", MODE_FLIGHT, {KEY_SHIFT, KEY_EQUALS}},
    [ACTION_THROTTLE_DOWN] = {"Fly", "Throttle down", MODE_FLIGHT, {KEY_CTRL, KEY_MINUS}},
    [ACTION_THROTTLE_FULL] = {"Fly", "Full throttle", MODE_FLIGHT, {KEY_LETTER('Z')}},
    [ACTION_THROTTLE_CUT] = {"Fly", "Cut the throttle", MODE_FLIGHT, {KEY_LETTER('X')}},
    [ACTION_STAGE] = {"Fly", "Lift off, next stage", MODE_FLIGHT, {KEY_SPACE}},
    [ACTION_GEAR] = {"Fly", "Landing gear", MODE_FLIGHT, {KEY_LETTER('G')}},
    [ACTION_PANELS] = {"Fly", "Solar panels and dish", MODE_FLIGHT, {KEY_LETTER('U')}},
    [ACTION_COCKPIT] = {"Fly", "Cockpit view", MODE_FLIGHT, {KEY_LETTER('C')}},
    [ACTION_INSIDE] = {"Fly", "Inside view", MODE_FLIGHT, {KEY_LETTER('V')}},
    [ACTION_SAS] = {"SAS", "SAS on or off", MODE_FLIGHT, {KEY_LETTER('T')}},
    [ACTION_SAS_HOLD] = {"SAS", "Hold", MODE_FLIGHT, {KEY_1}},
    [ACTION_SAS_PROGRADE] = {"SAS", "Prograde", MODE_FLIGHT, {KEY_2}},
    [ACTION_SAS_RETROGRADE] = {"SAS", "Retrograde", MODE_FLIGHT, {KEY_3}},
    [ACTION_SAS_NORMAL] = {"SAS", "Normal", MODE_FLIGHT, {KEY_4}},
    [ACTION_SAS_ANTI_NORMAL] = {"SAS", "Anti-normal", MODE_FLIGHT, {KEY_5}},
    [ACTION_SAS_RADIAL_IN] = {"SAS", "Radial in", MODE_FLIGHT, {KEY_6}},
    [ACTION_SAS_RADIAL_OUT] = {"SAS", "Radial out", MODE_FLIGHT, {KEY_7}},
    [ACTION_SAS_DOCK] = {"SAS", "Align to dock", MODE_FLIGHT, {KEY_8}},
    [ACTION_SAS_NODE] = {"SAS", "Planned burn", MODE_FLIGHT, {KEY_9}},
    [ACTION_NEXT_TARGET] = {"Dock", "Next target", MODE_FLIGHT, {KEY_TAB}},
    [ACTION_RCS] = {"Dock", "RCS on or off", MODE_FLIGHT, {KEY_LETTER('R')}},
    [ACTION_SLIDE_AHEAD] = {"Dock", "Slide ahead", MODE_FLIGHT, {KEY_LETTER('Y')}},
    [ACTION_SLIDE_ASTERN] = {"Dock", "Slide astern", MODE_FLIGHT, {KEY_LETTER('H')}},
    [ACTION_SLIDE_LEFT] = {"Dock", "Slide left", MODE_FLIGHT, {KEY_LETTER('J')}},
    [ACTION_SLIDE_RIGHT] = {"Dock", "Slide right", MODE_FLIGHT, {KEY_LETTER('L')}},
    [ACTION_SLIDE_UP] = {"Dock", "Slide up", MODE_FLIGHT, {KEY_LETTER('I')}},
    [ACTION_SLIDE_DOWN] = {"Dock", "Slide down", MODE_FLIGHT, {KEY_LETTER('K')}},
    [ACTION_AUTODOCK] = {"Dock", "Docking autopilot", MODE_FLIGHT, {KEY_LETTER('P')}},
    [ACTION_UNDOCK] = {"Dock", "Undock", MODE_FLIGHT, {KEY_BACKSLASH}},
    [ACTION_FUEL_IN] = {"Dock", "Take fuel (hold)", MODE_FLIGHT, {KEY_LEFT_BRACKET}},
    [ACTION_FUEL_OUT] = {"Dock", "Give fuel (hold)", MODE_FLIGHT, {KEY_RIGHT_BRACKET}},
    [ACTION_WARP_FASTER] = {"Time", "Warp faster", MODE_WORLD, {KEY_PERIOD}},
    [ACTION_WARP_SLOWER] = {"Time", "Warp slower", MODE_WORLD, {KEY_COMMA}},
    [ACTION_WARP_TO_NODE] = {"Time", "Warp to the planned burn", MODE_FLIGHT, {KEY_SLASH}},
    [ACTION_BOARD] = {"Game", "Board, or step out", MODE_WORLD, {KEY_LETTER('F')}},
    [ACTION_SHIPYARD] = {"Game", "Shipyard", MODE_WORLD, {KEY_LETTER('B')}},
    [ACTION_QUICKSAVE] = {"Game", "Quicksave", MODE_WORLD, {KEY_F5}},
    [ACTION_QUICKLOAD] = {"Game", "Quickload", MODE_WORLD, {KEY_F2}},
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
