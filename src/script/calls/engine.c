// Calls for the engine's own JavaScript, which makers do not see.
#include "script/calls/calls.h"

enum { MOST_EVENT_NAMES = 1000 };

static Value *names(Call *call) {
    Value *groups = value_new(call->arena, VALUE_OBJECT);
    for (const ScriptGroup *const *group = SCRIPT_GROUPS; *group; group++) {
        if ((*group)->name[0] == '$')
            continue;
        Value *list =
            value_add(call->arena, groups, (*group)->name, value_new(call->arena, VALUE_ARRAY));
        EACH_OF (row, (*group)->calls, (*group)->count)
            if (row->answer)
                value_add_text(call->arena, list, NULL, row->name);
    }
    return groups;
}

static Value *listen(Call *call) {
    if (shlen(call->scripts->listened) >= MOST_EVENT_NAMES)
        return call_refuse(call, "there is a limit of %d names of events", MOST_EVENT_NAMES);
    if (shgeti(call->scripts->listened, call->given.name) < 0)
        shputs(call->scripts->listened, (Listened){(char *)call->given.name});
    return NULL;
}

static Value *print(Call *call) {
    return call_add_line(call, &call->scripts->display.printed);
}

static const ScriptCall ENGINE[] = {
    {"names", "", NULL, names},
    {"listen", "name", NULL, listen},
    {"print", "words", NULL, print},
};
const ScriptGroup ENGINE_CALLS = {"$engine", NEEDS_NOTHING, CALLS_OF(ENGINE)};

// Defines a call that passes on to the menus, which are there only while their script runs.
#define ON_MENU(name, deed)                                                        \
    static Value *name(Call *call) {                                               \
        const MenuApi *api = call->scripts->menu_api;                              \
        const Value *answer = NULL;                                                \
        if (!api)                                                                  \
            return call_refuse(call, "api works only while a menu's script runs"); \
        deed;                                                                      \
        return (Value *)answer;                                                    \
    }

ON_MENU(close_menu, api->close_menu(api->context))
ON_MENU(back_menu, api->back_menu(api->context))
ON_MENU(open_menu, api->open_menu(api->context, call->given.name))
ON_MENU(get_var, answer = api->get_var(api->context, call->given.name))
ON_MENU(set_var, api->set_var(api->context, call->given.name, call->given.value))
ON_MENU(export_map, api->export_map(api->context))
ON_MENU(import_map, api->import_map(api->context))

static const ScriptCall MENU[] = {
    {"closeMenu", "", NULL, close_menu},      {"backMenu", "", NULL, back_menu},
    {"openMenu", "name", NULL, open_menu},    {"getVar", "name", NULL, get_var},
    {"setVar", "name value?", NULL, set_var}, {"exportMap", "", NULL, export_map},
    {"importMap", "", NULL, import_map},
};
const ScriptGroup MENU_CALLS = {"$menu", NEEDS_NOTHING, CALLS_OF(MENU)};
