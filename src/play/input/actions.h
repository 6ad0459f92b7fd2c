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
    ACTION_MAP,
    ACTION_MAP_TURN,
    ACTION_MAP_PAN,
    ACTION_MAP_ZOOM_IN,
    ACTION_MAP_ZOOM_OUT,
    ACTION_MAP_NEXT_BODY,
    ACTION_MAP_ORBITS, // these three are in Layer's order
    ACTION_MAP_SPHERES,
    ACTION_MAP_MARKERS,
    ACTION_MAP_PICK,
    ACTION_PLAN,
    ACTION_BURN_PROGRADE,
    ACTION_BURN_RETROGRADE,
    ACTION_BURN_NORMAL,
    ACTION_BURN_ANTI_NORMAL,
    ACTION_BURN_OUT,
    ACTION_BURN_IN,
    ACTION_NODE_SOONER,
    ACTION_NODE_LATER,
    ACTION_NODE_ZERO,
    ACTION_NODE_DELETE,
    ACTION_WARP_FASTER,
    ACTION_WARP_SLOWER,
    ACTION_WARP_TO_NODE,
    ACTION_BOARD,
    ACTION_SHIPYARD,
    ACTION_QUICKSAVE,
    ACTION_QUICKLOAD,
    ACTION_ESCAPE,
    ACTION_FRAME_COST,
    ACTION_QUICK_MENU,
    ACTION_ENTER, // from here to the last cheat, they are a career's
    ACTION_PACK,
    ACTION_OBJECTIVE,
    ACTION_END_FLIGHT,
    ACTION_CHEAT_MOVE_COLONY, // in Cheat's order
    ACTION_CHEAT_TELEPORT,
    ACTION_CHEAT_MONEY,
    ACTION_CHEAT_ENDLESS_FUNDS,
    ACTION_CHEAT_UNLOCK,
    ACTION_CHEAT_COMPLETE,
    ACTION_YARD_USE,
    ACTION_YARD_ERASE,
    ACTION_YARD_ADD,
    ACTION_YARD_SELECT,
    ACTION_YARD_ERASER,
    ACTION_YARD_PICK,
    ACTION_YARD_ROTATE,
    ACTION_YARD_FLIP,
    ACTION_YARD_SYMMETRY,
    ACTION_YARD_DELETE,
    ACTION_YARD_UNDO,
    ACTION_YARD_REDO,
    ACTION_YARD_COPY,
    ACTION_YARD_CUT,
    ACTION_YARD_PASTE,
    ACTION_YARD_ALL,
    ACTION_YARD_SEARCH,
    ACTION_YARD_SAVE,
    ACTION_YARD_OPEN,
    ACTION_YARD_PAN,
    ACTION_YARD_UP,
    ACTION_YARD_LEFT,
    ACTION_YARD_DOWN,
    ACTION_YARD_RIGHT,
    ACTION_YARD_ZOOM_IN,
    ACTION_YARD_ZOOM_OUT,
    ACTION_YARD_FIT,
    ACTION_YARD_VIEW,
    ACTION_YARD_OVERLAY,
    ACTION_COUNT, // also stands for none
} Action;

// What the player is doing. Actions that are live in the same mode must not share an input.
typedef enum InputMode {
    MODE_MENU = 1,
    MODE_ON_FOOT = 2,
    MODE_FLIGHT = 4,
    MODE_SHIPYARD = 8,
    MODE_SHIPYARD_CTRL = 16, // with Ctrl held; these follow the letter on the key, not its place
    MODE_MAP = 32,           // aboard
    MODE_MAP_ON_FOOT = 64,
    MODE_PLAN = 128,
    MODE_MAP_DRAG = 256, // while the map is being turned; its keys are taken from the mode beneath
    MODE_WORLD = MODE_ON_FOOT | MODE_FLIGHT,
    MODE_STICK = MODE_FLIGHT | MODE_MAP,
    MODE_ABOARD = MODE_STICK | MODE_PLAN,
    MODE_ANY_MAP = MODE_MAP | MODE_MAP_ON_FOOT | MODE_PLAN,
    MODE_PLAY = MODE_WORLD | MODE_ANY_MAP,
    MODE_CHEATS = MODE_PLAY | MODE_SHIPYARD,
    MODE_ANY = MODE_MENU | MODE_PLAY | MODE_MAP_DRAG | MODE_SHIPYARD | MODE_SHIPYARD_CTRL,
} InputMode;

enum { KEYS_PER_ACTION = 2 };

typedef struct ActionInfo {
    const char *group, *label;
    InputMode modes;
    Key keys[KEYS_PER_ACTION]; // the usual ones; KEY_NONE fills the rest
} ActionInfo;

extern const ActionInfo ACTIONS[ACTION_COUNT];
// What settings and tapes call each: its name above, as in "zoom_in". So those names must stay.
extern const char *const ACTION_IDS[ACTION_COUNT];
