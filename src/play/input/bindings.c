#include "play/input/bindings.h"

#include "base/containers.h"
#include "base/value_plain.h"

#include <string.h>

static const Key PAD_BUTTONS[ACTION_COUNT] = {
    [ACTION_SPRINT] = KEY_PAD_L3,
    [ACTION_JUMP] = KEY_PAD_A,
    [ACTION_DIVE] = KEY_PAD_B,
    [ACTION_ZOOM_IN] = KEY_PAD_UP,
    [ACTION_ZOOM_OUT] = KEY_PAD_DOWN,
    [ACTION_PREVIOUS_TOOL] = KEY_PAD_LB,
    [ACTION_NEXT_TOOL] = KEY_PAD_RB,
    [ACTION_FIRE] = KEY_PAD_RT,
    [ACTION_RAISE] = KEY_PAD_LT,
    [ACTION_ENTER] = KEY_PAD_X,
    [ACTION_ROLL_LEFT] = KEY_PAD_LB,
    [ACTION_ROLL_RIGHT] = KEY_PAD_RB,
    [ACTION_THROTTLE_UP] = KEY_PAD_RT,
    [ACTION_THROTTLE_DOWN] = KEY_PAD_LT,
    [ACTION_STAGE] = KEY_PAD_X,
    [ACTION_GUNS] = KEY_PAD_B,
    [ACTION_COCKPIT] = KEY_PAD_A,
    [ACTION_SAS] = KEY_PAD_L3,
    [ACTION_MAP] = KEY_PAD_R3,
    [ACTION_MAP_ZOOM_IN] = KEY_PAD_UP,
    [ACTION_MAP_ZOOM_OUT] = KEY_PAD_DOWN,
    [ACTION_MAP_PICK] = KEY_PAD_A,
    [ACTION_BURN_PROGRADE] = KEY_PAD_RB,
    [ACTION_BURN_RETROGRADE] = KEY_PAD_LB,
    [ACTION_WARP_FASTER] = KEY_PAD_RIGHT,
    [ACTION_WARP_SLOWER] = KEY_PAD_LEFT,
    [ACTION_BOARD] = KEY_PAD_Y,
    [ACTION_ESCAPE] = KEY_PAD_START,
    [ACTION_QUICK_MENU] = KEY_PAD_VIEW,
    [ACTION_BLOCK_JUMP] = KEY_PAD_A,
    [ACTION_BLOCK_CROUCH] = KEY_PAD_B,
    [ACTION_BLOCK_SHOOT] = KEY_PAD_RT,
    [ACTION_BLOCK_USE] = KEY_PAD_X,
    [ACTION_BLOCK_DROP] = KEY_PAD_Y,
    [ACTION_BLOCK_NEXT] = KEY_PAD_RB,
    [ACTION_BLOCK_PREVIOUS] = KEY_PAD_LB,
    [ACTION_CRAFT_THRUST] = KEY_PAD_RT,
    [ACTION_CRAFT_FIRE] = KEY_PAD_A,
    [ACTION_CRAFT_ZOOM_IN] = KEY_PAD_UP,
    [ACTION_CRAFT_ZOOM_OUT] = KEY_PAD_DOWN,
    [ACTION_YARD_USE] = KEY_PAD_A,
    [ACTION_YARD_ERASE] = KEY_PAD_X,
    [ACTION_YARD_ADD] = KEY_PAD_L3,
    [ACTION_YARD_PICK] = KEY_PAD_RIGHT,
    [ACTION_YARD_ROTATE] = KEY_PAD_Y,
    [ACTION_YARD_FLIP] = KEY_PAD_LEFT,
    [ACTION_YARD_SYMMETRY] = KEY_PAD_DOWN,
    [ACTION_YARD_UNDO] = KEY_PAD_LB,
    [ACTION_YARD_REDO] = KEY_PAD_RB,
    [ACTION_YARD_ZOOM_IN] = KEY_PAD_RT,
    [ACTION_YARD_ZOOM_OUT] = KEY_PAD_LT,
    [ACTION_YARD_FIT] = KEY_PAD_R3,
    [ACTION_YARD_VIEW] = KEY_PAD_UP,
};

#define LEFT_STICK(x, y) \
    { true, false, x, y }
#define RIGHT_STICK(x, y) \
    { true, true, x, y }

const StickUse STICK_USES[ACTION_COUNT] = {
    [ACTION_FORWARD] = LEFT_STICK(0, -1),    [ACTION_BACK] = LEFT_STICK(0, 1),
    [ACTION_LEFT] = LEFT_STICK(-1, 0),       [ACTION_RIGHT] = LEFT_STICK(1, 0),
    [ACTION_PITCH_DOWN] = LEFT_STICK(0, -1), [ACTION_PITCH_UP] = LEFT_STICK(0, 1),
    [ACTION_YAW_LEFT] = LEFT_STICK(-1, 0),   [ACTION_YAW_RIGHT] = LEFT_STICK(1, 0),
    [ACTION_LOOK] = RIGHT_STICK(0, 0),       [ACTION_MAP_TURN] = RIGHT_STICK(0, 0),
    [ACTION_CRAFT_LEFT] = LEFT_STICK(-1, 0), [ACTION_CRAFT_RIGHT] = LEFT_STICK(1, 0),
    [ACTION_YARD_UP] = RIGHT_STICK(0, -1),   [ACTION_YARD_DOWN] = RIGHT_STICK(0, 1),
    [ACTION_YARD_LEFT] = RIGHT_STICK(-1, 0), [ACTION_YARD_RIGHT] = RIGHT_STICK(1, 0),
};

Action action_find(NearMatch *near) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (text_equal(ACTION_IDS[action], near->typed))
            return action;
        near_match_offer(near, ACTION_IDS[action]);
    }
    return ACTION_COUNT;
}

Bindings bindings_usual(void) {
    Bindings bindings = {0};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        memcpy(bindings.keys[action], ACTIONS[action].keys, sizeof ACTIONS[action].keys);
        bindings.keys[action][SLOT_PAD] = PAD_BUTTONS[action];
    }
    return bindings;
}

// A gamepad has no Ctrl, so its shortcuts are live without one.
static InputMode modes_of(Action action, Key key) {
    InputMode modes = ACTIONS[action].modes;
    return key_is_pad(key) && (modes & MODE_SHIPYARD_CTRL) ? modes | MODE_SHIPYARD : modes;
}

static int slot_of(const Bindings *bindings, Action action, Key key) {
    for (int slot = 0; key && slot < BINDING_SLOTS; slot++)
        if (bindings->keys[action][slot] == key)
            return slot;
    return -1;
}

static Action find_in(const Bindings *bindings, InputMode mode, Key key, Action except) {
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (action != except && slot_of(bindings, action, key) >= 0 &&
            (modes_of(action, key) & mode))
            return action;
    return ACTION_COUNT;
}

Action bindings_find(const Bindings *bindings, InputMode mode, Key key) {
    Action in_drag = find_in(bindings, mode & MODE_MAP_DRAG, key, ACTION_COUNT);
    return in_drag != ACTION_COUNT ? in_drag : find_in(bindings, mode, key, ACTION_COUNT);
}

Action bindings_clash(const Bindings *bindings, Action action, Key key) {
    return find_in(bindings, modes_of(action, key), key, action);
}

bool bindings_is_fixed(Action action, int slot) {
    return action == ACTION_ESCAPE ||
           (slot == SLOT_PAD &&
            (action == ACTION_QUICK_MENU || action == ACTION_LOOK || action == ACTION_MAP_TURN));
}

static bool is_wheel(Key key) {
    return key == KEY_WHEEL_UP || key == KEY_WHEEL_DOWN;
}

const char *bindings_refusal(Action action, int slot, Key key) {
    if (bindings_is_fixed(action, slot))
        return "That binding is fixed.";
    if (!key)
        return NULL;
    if (key == KEY_ESCAPE || key == KEY_PAD_START || key == KEY_PAD_VIEW)
        return "That input is kept for the menus.";
    if (key_is_pad(key) != (slot == SLOT_PAD))
        return slot == SLOT_PAD ? "That column is for the gamepad."
                                : "That column is for the keyboard and the mouse.";
    if (key == KEY_ALTGR || (key >= KEY_SELECT_ALL && key <= KEY_COPY))
        return "That key is kept for typing.";
    if (action == ACTION_COUNT)
        return NULL;
    if (is_wheel(key) && !is_wheel(ACTIONS[action].keys[0]))
        return "The wheel can only zoom, or change the slot.";
    if (action_is_shortcut(action) && slot != SLOT_PAD && key >= KEY_ENTER)
        return "A shortcut takes a letter or a digit.";
    return NULL;
}

const char *bindings_key_name(Key key) {
    return key == KEY_USUAL ? "usual" : key ? key_name(key) : "none";
}

const char *bindings_parse(Action action, int slot, const char *name, Key *key) {
    if (action == ACTION_COUNT && text_equal(name, bindings_key_name(KEY_USUAL))) {
        *key = KEY_USUAL;
        return NULL;
    }
    *key = key_find(&(NearMatch){name});
    if (!*key && !text_equal(name, "none"))
        return "There is no such key.";
    bool is_usual = action != ACTION_COUNT && *key == bindings_usual().keys[action][slot];
    return is_usual ? NULL : bindings_refusal(action, slot, *key);
}

void bindings_force(Bindings *bindings, Action action, int slot, Key key) {
    for (Action other; (other = bindings_clash(bindings, action, key)) != ACTION_COUNT;)
        bindings->keys[other][slot_of(bindings, other, key)] = KEY_NONE;
    bindings->keys[action][slot] = key;
}

// Hints show the first slot, so it is the last to be empty. False if it is even so.
static bool close_gap(Key *keys) {
    if (!keys[0] || keys[0] == keys[1]) {
        keys[0] = keys[1];
        keys[1] = KEY_NONE;
    }
    return keys[0];
}

bool bindings_swap(Bindings *bindings, Action action, int slot, Key key) {
    Bindings next = *bindings;
    Key old = next.keys[action][slot];
    int twin = slot_of(&next, action, key);
    if (twin >= 0)
        next.keys[action][twin] = old;
    next.keys[action][slot] = key;
    close_gap(next.keys[action]);
    for (Action other; (other = bindings_clash(&next, action, key)) != ACTION_COUNT;) {
        int theirs = slot_of(&next, other, key);
        next.keys[other][theirs] = old;
        if (bindings_refusal(other, theirs, old) || !close_gap(next.keys[other]) ||
            bindings_clash(&next, other, old) != ACTION_COUNT)
            return false;
    }
    *bindings = next;
    return true;
}

static Value *write_keys(Arena *arena, const Key *keys) {
    Value *names = value_new(arena, VALUE_ARRAY);
    EACH_OF (key, keys, BINDING_SLOTS)
        value_add_text(arena, names, NULL, bindings_key_name(*key));
    return names;
}

Value *bindings_write(Arena *arena, const Bindings *bindings) {
    Bindings usual = bindings_usual();
    Value *all = value_new(arena, VALUE_OBJECT);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (memcmp(bindings->keys[action], usual.keys[action], sizeof usual.keys[action]) == 0)
            continue;
        value_add(arena, all, ACTION_IDS[action], write_keys(arena, bindings->keys[action]));
    }
    EACH_OF (binding, &bindings->scripts.items[0], bindings->scripts.count)
        value_add(arena, all, binding->id, write_keys(arena, binding->keys));
    return all;
}

// Says why not, if it leaves the action as it was.
static const char *read_action(Bindings *bindings, const char *id, const Value *names) {
    static const char SHAPE[] = "It takes a list of up to three keys' names.";
    Action action = action_find(&(NearMatch){id});
    if (action == ACTION_COUNT && !script_bindings_is_id(id))
        return "There is no such action.";
    if (names->kind != VALUE_ARRAY || names->count > BINDING_SLOTS)
        return SHAPE;
    Key keys[BINDING_SLOTS];
    for (int slot = 0; slot < names->count; slot++) {
        const Value *name = names->items[slot].value;
        const char *why = name->kind == VALUE_TEXT
                              ? bindings_parse(action, slot, name->text, &keys[slot])
                              : SHAPE;
        if (why)
            return why;
    }
    for (int slot = 0; slot < names->count; slot++)
        if (action != ACTION_COUNT)
            bindings_force(bindings, action, slot, keys[slot]);
        else if (!script_bindings_set(&bindings->scripts, id, slot, keys[slot]))
            return SCRIPT_BINDINGS_FULL;
    return NULL;
}

bool bindings_read(Bindings *bindings, const Value *value, const char *path, Error *error) {
    if (!value)
        return true;
    if (value->kind != VALUE_OBJECT)
        return error_set(error, ERROR_CONTENT, path, 0, "bindings must be an object");
    bool ok = true;
    EACH_OF (item, value->items, value->count) {
        const char *why = read_action(bindings, item->key, item->value);
        if (why && ok)
            ok = error_set(error, ERROR_CONTENT, path, 0, "bindings.%s: %s", item->key, why);
    }
    return ok;
}
