// A ROM's menus: choosing, making, renaming and deleting them.
#include "editor/menus/theatre.h"

#include "editor/widgets/uses.h"

#include <string.h>

// Even while the HUD is on the stage.
static const Value *menu_book(const Theatre *theatre) {
    Project *project = theatre->editor->project;
    return project_value(project, project_module(project, "menus"));
}

const char *menu_list_escape_id(const Theatre *theatre) {
    const Value *menus = value_get(menu_book(theatre), "menus");
    const char *id = value_text_at(menu_book(theatre), "defaultEscapeMenu", "escape");
    return value_get(menus, id) ? id : menus->items->key;
}

static UiRow menu_row(void *context, int index) {
    const Theatre *theatre = context;
    const ValueItem *item = &value_get(menu_book(theatre), "menus")->items[index];
    bool starts = text_equal(value_text_at(menu_book(theatre), "startMenu", ""), item->key),
         escapes = text_equal(menu_list_escape_id(theatre), item->key);
    return (UiRow){item->key, value_text_at(item->value, "title", NULL),
                   starts && escapes ? "start, Esc"
                   : starts          ? "start"
                   : escapes         ? "Esc"
                                     : NULL};
}

void menu_list_ask_for_new(Editor *editor) {
    editor_ask(editor, (Ask){ASK_NAME, "new menu", "New menu", "Such as start, or pause.",
                             .yes = "Create"});
}

void menu_list_describe_layers(Theatre *theatre) {
    static const char *const TITLES[] = {"The HUD", "Touch buttons"};
    Ui *ui = theatre->editor->ui;
    ui_box (ui, .key = "layers", .row = true, .gap = SPACE_TINY)
        for (int i = 0; i < COUNT_OF(HUD_LAYERS); i++)
            if (ui_button(ui, TITLES[i], BUTTON_QUIET, .chosen = theatre->layer == HUD_LAYERS[i],
                          .tip = "Lay out what is added to the screen during play"))
                theatre_choose_layer(theatre, i);
}

void menu_list_describe(Theatre *theatre) {
    Editor *editor = theatre->editor;
    Ui *ui = editor->ui;
    const Value *menus = value_get(menu_book(theatre), "menus");
    ui_box (ui, .key = "commands", .row = true) {
        if (ui_button(ui, "New menu", .icon = ICON_PLUS))
            menu_list_ask_for_new(editor);
        ui_shape(ui, .grow = 1);
        if (editor_tool(editor, "Rename this menu", GLYPH_PENCIL, ACTION_COUNT, !theatre->layer))
            editor_ask(editor,
                       (Ask){ASK_NAME, "rename menu", "Rename the menu",
                             "Buttons that open it will follow.", theatre->menu.id, "Rename"});
        if (editor_tool(editor, "Delete this menu", ICON_BIN, ACTION_COUNT, !theatre->layer))
            uses_ask_to_delete(editor, "delete menu",
                               ui_format(ui, "the menu %s", theatre->menu.id),
                               (Referent){"menus", theatre->menu.id}, "Undo brings it back.");
    }
    int pressed = ui_list(
        ui, &theatre->list,
        &(UiListDesc){"menus", menus && menus->kind == VALUE_OBJECT ? menus->count : 0, menu_row,
                      NULL, theatre, theatre->layer ? -1 : value_index(menus, theatre->menu.id)});
    menu_list_describe_layers(theatre);
    if (menus && pressed >= 0)
        theatre_choose(theatre, menus->items[pressed].key);
}

// NULL, after asking again, if it will not do.
static const char *id_from(Theatre *theatre, const char *typed) {
    char *id = text_lower(theatre->editor->arena, typed + strspn(typed, " "));
    for (char *at = strpbrk(id, " .["); at; at = strpbrk(at, " .["))
        *at = '_';
    if (id[0] && !value_get(value_get(menu_book(theatre), "menus"), id))
        return id;
    editor_refuse(theatre->editor, "It needs a name that no menu has yet.");
    return NULL;
}

static void make_menu(Theatre *theatre, const char *typed) {
    Arena *arena = theatre->editor->arena;
    const char *id = id_from(theatre, typed);
    if (!id)
        return;
    theatre_choose(theatre, id);
    Value *menu = value_new(arena, VALUE_OBJECT);
    value_add_text(arena, menu, "id", id);
    value_add_text(arena, menu, "title", typed);
    value_add_text(arena, menu, "backgroundColor", "#10202c");
    value_add(arena, menu, "elements", value_new(arena, VALUE_ARRAY));
    project_begin(theatre->editor->project, "Add a menu", NULL);
    theatre_set_book(theatre,
                     value_with(arena, theatre->book, "menus",
                                value_with(arena, value_get(theatre->book, "menus"), id, menu)));
    theatre->sidebar = SIDEBAR_MENU;
}

static void rename_menu(Theatre *theatre, const char *typed) {
    Editor *editor = theatre->editor;
    Arena *arena = editor->arena;
    const char *old = theatre->menu.id,
               *id = text_equal(typed, old) ? NULL : id_from(theatre, typed);
    if (!id)
        return;
    const Value *book = theatre->book, *menus = value_get(book, "menus");
    if (text_equal(menu_list_escape_id(theatre), old))
        book = value_with(arena, book, "defaultEscapeMenu", value_text(arena, id));
    menus = value_with(arena, menus, old,
                       value_with(arena, theatre->menu.value, "id", value_text(arena, id)));
    project_begin(editor->project, "Rename a menu", NULL);
    theatre_set_book(theatre,
                     value_with(arena, book, "menus", value_with_key(arena, menus, old, id)));
    references_rename(editor->project, (Referent){"menus", old}, id);
    uses_tell_mentions(editor, (Referent){"menus", old});
    theatre_choose(theatre, id);
}

static void delete_menu(Theatre *theatre) {
    static const char *const ROLES[] = {"startMenu", "defaultEscapeMenu"};
    Arena *arena = theatre->editor->arena;
    const Value *book = theatre->book;
    EACH_OF (role, &ROLES[0], COUNT_OF(ROLES))
        if (text_equal(value_text_at(book, *role, ""), theatre->menu.id))
            book = value_with(arena, book, *role, NULL);
    project_begin(theatre->editor->project, "Delete a menu", NULL);
    theatre->element = NO_ELEMENT;
    theatre_set_book(
        theatre, value_with(arena, book, "menus",
                            value_with(arena, value_get(book, "menus"), theatre->menu.id, NULL)));
}

void menu_list_take_answers(Theatre *theatre) {
    const char *typed;
    if ((typed = editor_answer(theatre->editor, "new menu")))
        make_menu(theatre, typed);
    else if (theatre->menu.id && (typed = editor_answer(theatre->editor, "rename menu")))
        rename_menu(theatre, typed);
    else if (theatre->menu.id && editor_answer(theatre->editor, "delete menu"))
        delete_menu(theatre);
}
