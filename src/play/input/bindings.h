// Which inputs ask for each action: the usual ones, the rules for changing them, and how they are
// stored. An action needs no button on the gamepad, since the quick menu reaches them all.
#pragma once

#include "base/value.h"
#include "play/input/actions.h"
#include "play/input/script_bindings.h"

typedef struct Bindings {
    Key keys[ACTION_COUNT][BINDING_SLOTS]; // KEY_NONE for an empty slot
    ScriptBindings scripts;
} Bindings;

// A setting swaps the sticks, and what they steer may be given a button as well. One with no
// direction is asked for by any tilt.
typedef struct StickUse {
    bool is_used; // false if no stick asks for the action
    bool right;
    int x, y;
} StickUse;

extern const StickUse STICK_USES[ACTION_COUNT];

// The controls page's state. All-zero is at rest.
typedef struct Rebinding {
    bool listening; // for the input to put in this slot
    Action action;  // ACTION_COUNT if it is a script's
    int slot;
    int script_action; // its place among the script's
    bool refused;
    char note[200]; // what came of the last try
} Rebinding;

// ACTION_COUNT on a miss, and `near` has the likeliest id.
Action action_find(NearMatch *near);

Bindings bindings_usual(void);
Action bindings_find(const Bindings *bindings, InputMode mode, Key key);
// Another action that has `key` in a mode of this one's, or ACTION_COUNT.
Action bindings_clash(const Bindings *bindings, Action action, Key key);

// The ways out and to the quick menu never change, and nor does the stick that turns the view.
bool bindings_is_fixed(Action action, int slot);
// A sentence that says why `key` can never go in that slot, or NULL if it can. ACTION_COUNT stands
// for any action of a script's.
const char *bindings_refusal(Action action, int slot, Key key);
// The same for a key's name, or "none"; or for a script's action, "usual".
const char *bindings_parse(Action action, int slot, const char *name, Key *key);
const char *bindings_key_name(Key key);
// Whatever clashes gets the slot's old key. If that would clash in turn, or leave an action with
// no key, nothing changes and the result is false.
bool bindings_swap(Bindings *bindings, Action action, int slot, Key key);
// Whatever clashes loses the key.
void bindings_force(Bindings *bindings, Action action, int slot, Key key);

// Only those that are not the usual ones, so that the rest follow later versions.
Value *bindings_write(Arena *arena, const Bindings *bindings);
// Applies all that it can, and is false if it passed over any. `value` may be NULL.
bool bindings_read(Bindings *bindings, const Value *value, const char *path, Error *error);
