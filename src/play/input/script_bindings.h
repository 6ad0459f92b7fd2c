// The keys that the player has given to scripts' actions. Each goes by "ROM_ID/NAME", and lies
// over the keys that its script asks for. All-zero has none.
#pragma once

#include "play/input/actions.h"

struct ScriptAction;

enum { MOST_SCRIPT_BINDINGS = 128, SCRIPT_BINDING_ID_SIZE = 128 };
// In a slot that the player has left as the script has it.
#define KEY_USUAL KEY_COUNT

typedef struct ScriptBinding {
    char id[SCRIPT_BINDING_ID_SIZE];
    Key keys[BINDING_SLOTS];
} ScriptBinding;

typedef struct ScriptBindings {
    ScriptBinding items[MOST_SCRIPT_BINDINGS];
    int count;
} ScriptBindings;

#define SCRIPT_BINDINGS_FULL \
    "Up to 128 actions of scripts can be rebound, with ids of up to 127 bytes."

// Whether an action's id, in the settings or a tape, is a script's.
bool script_bindings_is_id(const char *id);
// False if there are too many, or the id is too long.
bool script_bindings_set(ScriptBindings *bindings, const char *id, int slot, Key key);
// Gives each of a ROM's actions, an stb_ds array, the keys that it should now have.
void script_bindings_apply(const ScriptBindings *bindings, const char *rom_id,
                           struct ScriptAction *actions);
