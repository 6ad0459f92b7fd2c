// A ROM's own menus and HUD elements, from config/menus and config/ui-layout. They live in the
// ROM's arena. See docs/reference/menus.md.
#pragma once

#include "rom/images.h"
#include "ui/ui.h"

typedef enum ElementType { ELEMENT_BUTTON, ELEMENT_INPUT, ELEMENT_TEXT, ELEMENT_IMAGE } ElementType;

typedef enum MenuAction {
    MENU_NONE,
    MENU_CLOSE,
    MENU_BACK,
    MENU_OPEN,
    MENU_SCRIPT,
    MENU_SETTINGS,
    MENU_CONTROLS,
    MENU_SAVE,
    MENU_LOAD,
    MENU_RESTART,
    MENU_LEAVE,
    MENU_QUIT,
} MenuAction;

typedef enum Edge { EDGE_NEAR, EDGE_MIDDLE, EDGE_FAR } Edge;

typedef struct Element {
    const char *id;
    ElementType type;
    double x, y, width, height, rotation;
    bool flip_x, flip_y;
    Edge anchor_x, anchor_y, align;
    double opacity, font_size, radius;
    bool bold;
    const char *text, *placeholder, *bind;
    Color flat_color, text_color;
    const char *sprite_key, *sprite_var;
    ImageFit sprite_fit;
    MenuAction action;
    const char *target_menu, *script, *key_code;
    const Value *style;

    Key key;            // what `key_code` names
    bool has_color;     // `flat_color` was given
    const Value *value; // as the module gave it
} Element;

typedef LIST(Element) ElementList;

typedef struct Menu {
    const char *id, *own_id, *title;
    Color background;
    const char *background_sprite;
    ElementList elements;
    const Value *value;
} Menu;

typedef struct MenuBook {
    const char *file; // of the menus; NULL if the ROM has none
    const char *escape_id, *start_id;
    LIST(Menu) menus;
    const Menu *escape, *start; // either may be NULL
    ElementList hud, touch;
} MenuBook;

extern const Schema MENUS_SCHEMA, LAYOUT_SCHEMA;

// What is wrong with a value is only a warning, and its default stands in.
const MenuBook *menu_book_read(Rom *rom);
// NULL if there is none.
const Menu *menu_book_find(const MenuBook *book, const char *id);
