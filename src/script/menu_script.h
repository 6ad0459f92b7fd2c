// The `script` of a ROM menu's element: statements that see `api`, `world`, `menu` and `element`.
#pragma once

#include "world/journey.h"

// What the script's `api` does. What is passed lasts only for the call. The menus must not destroy
// the journey from inside one: note what is wanted, and do it once the script has ended.
typedef struct MenuApi {
    void *context;
    void (*close_menu)(void *context);
    void (*back_menu)(void *context);
    void (*open_menu)(void *context, const char *id);
    // NULL if there is no such variable.
    const Value *(*get_var)(void *context, const char *name);
    void (*set_var)(void *context, const char *name, const Value *value);
    void (*export_map)(void *context);
    void (*import_map)(void *context);
} MenuApi;

typedef struct MenuScript {
    const char *code;
    const char *file;            // the menus' module, such as "config/menus.js"
    const char *menu_id;         // is `api.menuId`
    const Value *menu, *element; // as the module gave them
} MenuScript;

// `journey` is NULL before a game has begun. A failure is the script's own, and harms nothing.
bool menu_script_run(Rom *rom, Journey *journey, const MenuScript *script, const MenuApi *api,
                     Error *error);
// Adds an error to the ROM's problems if the code is not JavaScript.
void menu_script_check(Rom *rom, const MenuScript *script);
