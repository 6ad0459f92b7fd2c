// The Menus section's state. Only src/editor/menus includes this.
#pragma once

#include "editor/menus/menus.h"
#include "play/menus/page.h"

typedef enum Sidebar { SIDEBAR_ELEMENT, SIDEBAR_MENU, SIDEBAR_ALL, SIDEBAR_COUNT } Sidebar;

enum { NO_ELEMENT = -1, STAGE_GRID = 8 };

typedef struct Grip {
    bool is_held;
    Vec2 handle;       // -1, 0 or 1 along each of the element's axes; all-zero moves it
    Vec2 from;         // where the pointer was, in the game's window
    Vec2 middle, size; // as they were
    Vec2 guide;        // the lines that it has snapped to, or NAN
    bool has_moved;
} Grip;

typedef struct Theatre {
    Editor *editor;
    const char *chosen; // a menu's id; may be NULL
    const char
        *layer; // one of HUD_LAYERS, which is then on the stage as if it were a menu; or NULL
    int element;

    // theatre_refresh keeps these up to date.
    const char *file;
    const Value *book;
    Menu menu; // its id is NULL if there is none
    Arena menu_parts;

    UiPlace place;
    int window;   // which size the game's has
    bool is_free; // of snapping
    Vec2 pointer;
    Grip grip;
    Ui *game_ui;

    Sidebar sidebar;
    UiList list;
    Form form;
} Theatre;

// theatre.c. Those that change the project do so within the step that is open.
extern const char *const HUD_LAYERS[2];
void theatre_refresh(Theatre *theatre);
void theatre_choose(Theatre *theatre, const char *id);
void theatre_choose_layer(Theatre *theatre, int index);
// NULL if there is none.
const Element *theatre_selected(const Theatre *theatre);
void theatre_set_book(Theatre *theatre, const Value *book);
void theatre_set_menu(Theatre *theatre, const Value *menu);
// Of the selected one. NULL removes it.
void theatre_set_element(Theatre *theatre, const Value *element);
// These begin steps of their own.
void theatre_add_element(Theatre *theatre, ElementType type);
void theatre_reorder(Theatre *theatre, int by);
void theatre_turn(Theatre *theatre, double degrees);
void theatre_act(Theatre *theatre, Action action);

// stage.c
extern const Vec2 STAGE_WINDOWS[3];
Vec2 stage_room(const Theatre *theatre);
// The element's value, moved so that its middle is there and sized so.
const Value *stage_placed(const Theatre *theatre, const Element *element, Vec2 middle, Vec2 size);
void stage_event(Theatre *theatre, const Event *event, bool for_ui);
void stage_show(Theatre *theatre, Renderer *renderer, double scale);

// sidebar.c
void sidebar_describe(Theatre *theatre);

// menu_list.c
// The id of the menu that Esc opens. There must be at least one.
const char *menu_list_escape_id(const Theatre *theatre);
void menu_list_describe(Theatre *theatre);
// The buttons that put the HUD's layers on the stage.
void menu_list_describe_layers(Theatre *theatre);
void menu_list_ask_for_new(Editor *editor);
void menu_list_take_answers(Theatre *theatre);
