// The Menus section's layout, and the path of events through it.
#include "editor/menus/theatre.h"

#include <stdlib.h>
#include <string.h>

enum { WINDOWS_WIDTH = 290 };

// clang-format off
static const UiStroke
    FLIP_X[] = {ICON_LINE(12, 3, 12, 21), ICON_LINE(8, 7, 3, 12), ICON_LINE(3, 12, 8, 17),
                ICON_LINE(16, 7, 21, 12), ICON_LINE(21, 12, 16, 17), {0}},
    FLIP_Y[] = {ICON_LINE(3, 12, 21, 12), ICON_LINE(7, 8, 12, 3), ICON_LINE(12, 3, 17, 8),
                ICON_LINE(7, 16, 12, 21), ICON_LINE(12, 21, 17, 16), {0}},
    MAGNET[] = {ICON_LINE(6, 4, 6, 14), ICON_LINE(6, 14, 9, 19), ICON_LINE(9, 19, 15, 19),
                ICON_LINE(15, 19, 18, 14), ICON_LINE(18, 14, 18, 4), ICON_LINE(3.5, 8, 8.5, 8),
                ICON_LINE(15.5, 8, 20.5, 8), {0}};
// clang-format on

static Theatre *theatre_of(Editor *editor, void *state) {
    Theatre *theatre = state;
    if (!theatre->editor)
        *theatre = (Theatre){editor, .element = NO_ELEMENT, .sidebar = SIDEBAR_ALL};
    theatre_refresh(theatre);
    return theatre;
}

static void describe_bar(Theatre *theatre) {
    static const char *const TYPES[] = {"Button", "Input", "Text", "Image"};
    static const struct {
        Action action;
        const UiStroke *icon;
    } COMMANDS[] = {{ACTION_STAGE_TURN, GLYPH_REDO},
                    {ACTION_STAGE_FLIP_X, FLIP_X},
                    {ACTION_STAGE_FLIP_Y, FLIP_Y}};
    Editor *editor = theatre->editor;
    Ui *ui = editor->ui;
    ui_box (ui, .key = "bar", .row = true, .solid = true, .tint = &PANEL_TINT, .pad = SPACE_TINY,
            .gap = SPACE_TINY) {
        if (editor_chooser(editor, "Choose a menu", theatre->menu.id))
            theatre->sidebar = SIDEBAR_ALL;
        for (int type = 0; type < COUNT_OF(TYPES); type++)
            if (ui_button(ui, TYPES[type], .icon = ICON_PLUS,
                          .name = ui_format(ui, "Add %s", TYPES[type])))
                theatre_add_element(theatre, (ElementType)type);
        EACH_OF (command, &COMMANDS[0], COUNT_OF(COMMANDS))
            if (editor_tool(editor, ACTIONS[command->action].label, command->icon, command->action,
                            theatre_selected(theatre)))
                theatre_act(theatre, command->action);
        theatre->is_free ^= ui_button(
            ui, "Snap", BUTTON_QUIET, MAGNET, .icon_only = true, .chosen = !theatre->is_free,
            .tip = "Snap to the grid and to other elements; Shift does the opposite");
    }
}

static void describe_foot(Theatre *theatre) {
    Ui *ui = theatre->editor->ui;
    const char *sizes[COUNT_OF(STAGE_WINDOWS)];
    for (int i = 0; i < COUNT_OF(sizes); i++)
        sizes[i] = ui_format(ui, "%.0f×%.0f", STAGE_WINDOWS[i].x, STAGE_WINDOWS[i].y);
    ui_box (ui, .key = "foot", .row = true, .solid = true, .tint = &PANEL_TINT, .pad = SPACE_TINY,
            .pad_x = SPACE_SMALL, .gap = SPACE_MEDIUM) {
        ui_text(ui, "Drag to move · Pull a handle to resize · The wheel turns", SIZE_CAPTION,
                INK_MUTED, .grow = 1, .width = 1);
        ui_box (ui, .row = true, .width = WINDOWS_WIDTH, .tip = "The size of the player's window")
            ui_choice(ui, &theatre->window, sizes, COUNT_OF(sizes));
    }
}

static void describe_none(Theatre *theatre) {
    Editor *editor = theatre->editor;
    Ui *ui = editor->ui;
    editor_message (
        editor, GLYPH_WINDOW, NULL,
        "This game uses the usual menus. Give it a title screen or a pause menu of its own.") {
        if (ui_button(ui, "New menu", .icon = ICON_PLUS))
            menu_list_ask_for_new(editor);
        menu_list_describe_layers(theatre);
    }
}

static void describe(Editor *editor, void *state) {
    Theatre *theatre = theatre_of(editor, state);
    Ui *ui = editor->ui;
    if (editor_describe_fault(editor, theatre->file))
        return;
    menu_list_take_answers(theatre);
    if (!theatre->menu.id) {
        describe_none(theatre);
        return;
    }
    ui_box (ui, .key = "main", .grow = 1, .width = 1, .height = ui_height(ui)) {
        describe_bar(theatre);
        ui_box (ui, .key = "stage", .grow = 1, .height = 1)
            theatre->place = ui_place(ui).width > 0 ? ui_place(ui) : theatre->place;
        describe_foot(theatre);
    }
    editor_side (editor, "sidebar", editor_sidebar_width(editor))
        sidebar_describe(theatre);
}

static void take_event(Editor *editor, void *state, const Event *event, Action action,
                       bool for_ui) {
    Theatre *theatre = theatre_of(editor, state);
    if (theatre->menu.id)
        stage_event(theatre, event, for_ui);
    if (!theatre->grip.is_held && !ui_takes_text(editor->ui))
        theatre_act(theatre, action);
}

static void draw(Editor *editor, void *state, Renderer *renderer, double scale) {
    Theatre *theatre = theatre_of(editor, state);
    if (theatre->menu.id)
        stage_show(theatre, renderer, scale * shell_zoom(editor->shell));
}

// Paths are like "menus.start.elements[2].text".
static bool reveal(Editor *editor, void *state, FileSpot spot) {
    static const char MENUS[] = "menus.", ELEMENTS[] = ".elements[";
    if (!text_equal(spot.file, project_module(editor->project, "menus")))
        return false;
    Theatre *theatre = theatre_of(editor, state);
    if (!text_starts_with(spot.path, MENUS))
        return true;
    const char *id = spot.path + strlen(MENUS), *rest = id + strcspn(id, ".");
    theatre_choose(theatre, ui_format(editor->ui, "%.*s", (int)(rest - id), id));
    theatre->sidebar = SIDEBAR_MENU;
    if (text_starts_with(rest, ELEMENTS)) {
        theatre->element = int_max((int)strtol(rest + strlen(ELEMENTS), NULL, 10), NO_ELEMENT);
        theatre->sidebar = SIDEBAR_ELEMENT;
        rest += 1 + strcspn(rest + 1, ".");
    }
    form_reveal(&theatre->form, rest + (rest[0] == '.'));
    return true;
}

static bool escape(Editor *editor, void *state) {
    Theatre *theatre = theatre_of(editor, state);
    bool had_one = theatre_selected(theatre);
    theatre->element = NO_ELEMENT;
    return had_one;
}

static void free_theatre(void *state) {
    Theatre *theatre = state;
    if (theatre->game_ui)
        ui_destroy(theatre->game_ui);
    arena_free(&theatre->menu_parts);
    ui_list_free(&theatre->list);
    form_free(&theatre->form);
}

const Section MENUS_SECTION = {
    "Menus",
    "Title screens and pause menus",
    GLYPH_WINDOW,
    sizeof(Theatre),
    MODE_EDITOR_STAGE,
    .describe = describe,
    .event = take_event,
    .draw = draw,
    .reveal = reveal,
    .escape = escape,
    .free = free_theatre,
};
