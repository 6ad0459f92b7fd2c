// Everything that the player can ask for, in one table. It drives the keys, the controls page and
// the hints, so what they list always works. The game asks about actions, never about keys.
#pragma once

#include "host/input.h"

typedef enum Action {
    ACTION_FORWARD,
    ACTION_LEFT,
    ACTION_BACK,
    ACTION_RIGHT,
    ACTION_SPRINT,
    ACTION_JUMP,
    ACTION_DIVE,
    ACTION_LOOK,
    ACTION_LOCK_VIEW,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_LASER,
    ACTION_SPADE,
    ACTION_FIRE,
    ACTION_RAISE,
    ACTION_LEVEL,
    ACTION_PITCH_DOWN,
    ACTION_PITCH_UP,
    ACTION_YAW_LEFT,
    ACTION_YAW_RIGHT,
    ACTION_ROLL_LEFT,
    ACTION_ROLL_RIGHT,
    ACTION_THROTTLE_UP,
    ACTION_THROTTLE_DOWN,
    ACTION_THROTTLE_FULL,
    ACTION_THROTTLE_CUT,
    ACTION_STAGE,
    ACTION_GEAR,
    ACTION_PANELS,
    ACTION_COCKPIT,
    ACTION_INSIDE,
    ACTION_SAS,
    ACTION_SAS_HOLD, // the nine modes, in SasMode's order
    ACTION_SAS_PROGRADE,
    ACTION_SAS_RETROGRADE,
    ACTION_SAS_NORMAL,
    ACTION_SAS_ANTI_NORMAL,
    ACTION_SAS_RADIAL_IN,
    ACTION_SAS_RADIAL_OUT,
    ACTION_SAS_DOCK,
    ACTION_SAS_NODE,
    ACTION_NEXT_TARGET,
    ACTION_RCS,
    ACTION_SLIDE_AHEAD,
    ACTION_SLIDE_ASTERN,
    ACTION_SLIDE_LEFT,
    ACTION_SLIDE_RIGHT,
    ACTION_SLIDE_UP,
    ACTION_SLIDE_DOWN,
    ACTION_AUTODOCK,
    ACTION_UNDOCK,
    ACTION_FUEL_IN,
    ACTION_FUEL_OUT,
    ACTION_WARP_FASTER,
    ACTION_WARP_SLOWER,
    ACTION_WARP_TO_NODE,
    ACTION_BOARD,
    ACTION_SHIPYARD,
    ACTION_QUICKSAVE,
    ACTION_QUICKLOAD,
    ACTION_ESCAPE,
    ACTION_FRAME_COST,
    ACTION_COUNT, // also stands for none
} Action;

// What the player is doing. Actions that are live in the same mode must not share an input.
typedef enum InputMode {
    MODE_MENU = 1,
    MODE_ON_FOOT = 2,
    MODE_FLIGHT = 4,
    MODE_WORLD = MODE_ON_FOOT | MODE_FLIGHT,
    MODE_ANY = MODE_MENU | MODE_WORLD,
} InputMode;

enum { KEYS_PER_ACTION = 2 };

typedef struct ActionInfo {
    const char *group, *label;
    InputMode modes;
    Key keys[KEYS_PER_ACTION]; // the usual ones; KEY_NONE fills the rest
} ActionInfo;

extern const ActionInfo ACTIONS[ACTION_COUNT];

// The keys in use, which start as the table's.
typedef struct Bindings {
    Key keys[ACTION_COUNT][KEYS_PER_ACTION];
} Bindings;

Bindings bindings_usual(void);
Action bindings_find(const Bindings *bindings, InputMode mode, Key key);
