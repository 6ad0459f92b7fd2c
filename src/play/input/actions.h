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
    ACTION_ESCAPE,
    ACTION_FRAME_COST,
    ACTION_COUNT, // also stands for none
} Action;

// What the player is doing. Actions that are live in the same mode must not share an input.
typedef enum InputMode {
    MODE_MENU = 1,
    MODE_ON_FOOT = 2,
    MODE_ANY = MODE_MENU | MODE_ON_FOOT,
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
