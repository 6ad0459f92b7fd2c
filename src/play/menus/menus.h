// A ROM's menus in play: which are open, their variables, and what their buttons do. Each open menu
// is one PANEL_MENU among the shell's panels.
#pragma once

#include "base/vec2.h"
#include "play/menus/book.h"

typedef struct Shell Shell;

enum { MENUS_DEEPEST = 64, MENUS_MOST_VARIABLES = 1000, MENUS_LONGEST_VARIABLE = 65536 };

// All-zero has none open. Variables last until the game is left.
typedef struct Menus {
    const Menu **open; // stb_ds array, the top one last
    struct {
        char *key;
        Buffer value; // JSON
    } * variables;    // stb_ds map
} Menus;

void menus_free(Menus *menus);
void menus_open(Shell *shell, const Menu *menu);
// Does what an element does when it is pressed. `menu` is NULL for one of the HUD's.
void menus_press(Shell *shell, const Menu *menu, const Element *element);

// NULL if it has never been set.
const Value *menus_get(Menus *menus, Arena *arena, const char *name);
// False past the limits.
bool menus_set(Menus *menus, const char *name, const Value *value);

// The most that the UI can be enlarged with the top menu still on the screen.
double menus_fitting_zoom(const Shell *shell);
// The top menu, which hides the world.
void menus_describe(Shell *shell);
// The ROM's own additions to the HUD.
void menus_describe_hud(Shell *shell);
// The control of its touch layer that is at this point of the UI's, or NULL.
const Element *menus_touched(const Shell *shell, Vec2 point);
