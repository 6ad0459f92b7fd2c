// How the elements of a menu or of the HUD look, and where they are. It knows no game, so the
// editor's stage shows them just as a player will see them.
#pragma once

#include "base/vec2.h"
#include "play/menus/book.h"

enum { ELEMENT_SMALLEST_SIDE = 12 };

// One description of a menu, or of the HUD. Its user frees `arena` afterwards.
typedef struct MenuPage {
    Ui *ui;
    const UiStyle *style;
    const Menu *menu; // NULL for the HUD
    void *context;
    const char *(*variable)(struct MenuPage *page, const char *name);
    RomImage *(*picture)(struct MenuPage *page, const char *key);             // which is not empty
    void (*typed)(struct MenuPage *page, const char *name, const char *text); // may be NULL

    Arena arena;
    const Element *pressed;
} MenuPage;

// Both fill the open box. The first has the menu's background too.
void page_describe_menu(MenuPage *page);
void page_describe_elements(MenuPage *page, ElementList elements);

// In a window of the size `room`.
Vec2 element_middle(const Element *element, Vec2 room);
bool element_holds(const Element *element, Vec2 room, Vec2 point);

// One menu by itself, with no word of what is wrong with it.
Menu menu_read(Arena *arena, const char *id, const Value *value);
extern const Schema MENU_SCHEMA, ELEMENT_SCHEMA;
