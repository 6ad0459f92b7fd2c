#include "play/input/script_bindings.h"

#include "base/containers.h"
#include "base/text.h"
#include "script/scripts.h"

#include <stdio.h>
#include <string.h>

_Static_assert((int)SCRIPT_PAD_SLOT == SLOT_PAD, "all actions have the same slots");

bool script_bindings_is_id(const char *id) {
    return strchr(id, '/');
}

bool script_bindings_set(ScriptBindings *bindings, const char *id, int slot, Key key) {
    int index = 0;
    while (index < bindings->count && !text_equal(bindings->items[index].id, id))
        index++;
    if (index == MOST_SCRIPT_BINDINGS || strlen(id) >= SCRIPT_BINDING_ID_SIZE)
        return false;
    ScriptBinding *binding = &bindings->items[index];
    if (index == bindings->count) {
        *binding = (ScriptBinding){.keys = {KEY_USUAL, KEY_USUAL, KEY_USUAL}};
        snprintf(binding->id, sizeof binding->id, "%s", id);
        bindings->count++;
    }
    binding->keys[slot] = key;
    return true;
}

static void give_key(ScriptAction *actions, const char *name, int slot, Key key) {
    array_each (action, actions) {
        for (int i = 0; i < COUNT_OF(action->keys); i++)
            action->keys[i] = action->keys[i] == key ? KEY_NONE : action->keys[i];
        if (text_equal(action->name, name))
            action->keys[slot] = key;
    }
}

void script_bindings_apply(const ScriptBindings *bindings, const char *rom_id,
                           ScriptAction *actions) {
    array_each (action, actions)
        memcpy(action->keys, action->usual, sizeof action->keys);
    size_t length = strlen(rom_id);
    EACH_OF (binding, &bindings->items[0], bindings->count) {
        if (!text_starts_with(binding->id, rom_id) || binding->id[length] != '/')
            continue;
        for (int slot = 0; slot < BINDING_SLOTS; slot++)
            if (binding->keys[slot] != KEY_USUAL)
                give_key(actions, binding->id + length + 1, slot, binding->keys[slot]);
    }
}
