// Beside the stage: the tabs, the selected element's form and the menu's own.
#include "editor/menus/theatre.h"

#include "base/value_plain.h"
#include "editor/widgets/forms.h"

enum { LABEL_WIDTH = 112 };

static const UiStroke FORWARD[] = {ICON_LINE(12, 20, 12, 8),
                                   ICON_LINE(7, 13, 12, 8),
                                   ICON_LINE(17, 13, 12, 8),
                                   ICON_LINE(5, 4, 19, 4),
                                   {0}};
static const UiStroke BACKWARD[] = {ICON_LINE(12, 4, 12, 16),
                                    ICON_LINE(7, 11, 12, 16),
                                    ICON_LINE(17, 11, 12, 16),
                                    ICON_LINE(5, 20, 19, 20),
                                    {0}};

static FormDesc form_desc(Theatre *theatre, const FormGroup *groups) {
    FormDesc desc = editor_form_desc(theatre->editor, &theatre->form);
    desc.groups = groups;
    desc.is_lenient = true;
    desc.label_width = LABEL_WIDTH;
    return desc;
}

static const char *name_of(const Element *element) {
    return element->text[0] ? element->text
           : element->id[0] ? element->id
                            : value_text_at(element->value, "type", "button");
}

// Another anchor counts from elsewhere, and must not send the element there.
static void keep_place(Theatre *theatre, Vec2 middle) {
    const Element *element = theatre_selected(theatre);
    theatre_set_element(
        theatre, stage_placed(theatre, element, middle, vec2(element->width, element->height)));
}

static void describe_element_form(Theatre *theatre) {
    Editor *editor = theatre->editor;
    const Element *element = theatre_selected(theatre);
    bool is_input = element->type == ELEMENT_INPUT;
    bool opens = !is_input && element->action == MENU_OPEN,
         runs = !is_input && element->action == MENU_SCRIPT;
    // What this sort of element has no use for is left out.
    const FormGroup groups[] = {
        {"What", is_input ? "type placeholder bind id" : "type text id"},
        {is_input ? NULL : "When it is pressed", opens  ? "action targetMenu"
                                                 : runs ? "action script"
                                                        : "action keyCode"},
        {NULL, ui_format(editor->ui, "%s %s", is_input ? "text" : "placeholder bind",
                         opens  ? "script keyCode"
                         : runs ? "targetMenu keyCode"
                                : "targetMenu script")},
        {"Where", "x y width height anchorX anchorY rotation flipX flipY"},
        {"Words", "fontSize bold align textColor"},
        {"Look", "flatColor spriteKey spriteFit spriteVar radius opacity style"},
        {0},
    };
    FormDesc desc = form_desc(theatre, groups);
    const Value *edited = editor_form(editor, &desc, &ELEMENT_SCHEMA, element->value);
    if (!edited)
        return;
    Vec2 middle = element_middle(element, stage_room(theatre));
    theatre_set_element(theatre, edited);
    if (text_starts_with(theatre->form.changed.data, "anchor"))
        keep_place(theatre, middle);
}

static void describe_element(Theatre *theatre) {
    Editor *editor = theatre->editor;
    Ui *ui = editor->ui;
    if (!theatre_selected(theatre)) {
        editor_note(editor, "Click an element on the stage, or add one with the buttons above it.");
        return;
    }
    ui_box (ui, .key = "head", .row = true) {
        ui_text(ui, name_of(theatre_selected(theatre)), .strong = true, .grow = 1, .width = 1);
        if (editor_tool(editor, "Bring forward", FORWARD, ACTION_COUNT,
                        theatre->element + 1 < theatre->menu.elements.count))
            theatre_reorder(theatre, 1);
        if (editor_tool(editor, "Send backward", BACKWARD, ACTION_COUNT, theatre->element > 0))
            theatre_reorder(theatre, -1);
        if (editor_tool(editor, "Duplicate", GLYPH_COPY, ACTION_EDITOR_DUPLICATE, true))
            theatre_act(theatre, ACTION_EDITOR_DUPLICATE);
        if (editor_tool(editor, "Delete", ICON_BIN, ACTION_EDITOR_DELETE, true))
            theatre_act(theatre, ACTION_EDITOR_DELETE);
    }
    if (theatre_selected(theatre))
        ui_box (ui, .key = ui_format(ui, "element %d", theatre->element), .scroll = true, .grow = 1,
                .height = 1)
            describe_element_form(theatre);
}

static void describe_role(Theatre *theatre, const char *label, const char *key, bool on) {
    Editor *editor = theatre->editor;
    bool changed = false;
    ui_box (editor->ui, .key = key, .row = true, .pad = SPACE_TINY) {
        ui_text(editor->ui, label, .ink = INK_MUTED, .grow = 1);
        changed = ui_switch(editor->ui, label, &on);
    }
    if (!changed)
        return;
    project_begin(editor->project, label, NULL);
    theatre_set_book(theatre, value_with(editor->arena, theatre->book, key,
                                         on ? value_text(editor->arena, theatre->menu.id) : NULL));
    if (!on && text_equal(key, "defaultEscapeMenu") &&
        text_equal(menu_list_escape_id(theatre), theatre->menu.id))
        editor_say(editor, INK_WARNING,
                   "Esc always opens one of the menus. Turn this on for another.");
}

static void describe_menu_form(Theatre *theatre) {
    static const FormGroup GROUPS[] = {{NULL, "id elements"}, {0}};
    describe_role(theatre, "A game starts with it", "startMenu",
                  text_equal(value_text_at(theatre->book, "startMenu", ""), theatre->menu.id));
    describe_role(theatre, "Esc opens it", "defaultEscapeMenu",
                  text_equal(menu_list_escape_id(theatre), theatre->menu.id));
    FormDesc desc = form_desc(theatre, GROUPS);
    const Value *edited = editor_form(theatre->editor, &desc, &MENU_SCHEMA, theatre->menu.value);
    if (edited)
        theatre_set_menu(theatre, edited);
}

static void describe_menu(Theatre *theatre) {
    Editor *editor = theatre->editor;
    Ui *ui = editor->ui;
    ui_box (ui, .key = theatre->menu.id, .scroll = true, .grow = 1, .height = 1,
            .gap = SPACE_TINY) {
        if (!theatre->layer)
            describe_menu_form(theatre);
        ui_box (ui, .key = "heading", .pad = SPACE_SMALL, .pad_x = SPACE_TINY)
            editor_heading(editor, "Elements, from back to front");
        list_each (element, theatre->menu.elements) {
            int index = (int)(element - theatre->menu.elements.items);
            ui_box (ui, .key = ui_format(ui, "%d", index)) {
                if (ui_open_pressable(ui, name_of(element),
                                      (UiBox){.row = true,
                                              .pad = SPACE_TINY,
                                              .gap = SPACE_SMALL,
                                              .radius = RADIUS_SMALL})
                        .pressed) {
                    theatre->element = index;
                    theatre->sidebar = SIDEBAR_ELEMENT;
                }
                ui_text(ui, name_of(element), .grow = 1, .width = 1);
                ui_text(ui, value_text_at(element->value, "type", "button"), SIZE_CAPTION,
                        INK_MUTED);
                ui_close(ui);
            }
        }
    }
}

void sidebar_describe(Theatre *theatre) {
    static const char *const TITLES[SIDEBAR_COUNT] = {"Element", "Menu", "All menus"};
    static void (*const PAGES[SIDEBAR_COUNT])(Theatre *) = {describe_element, describe_menu,
                                                            menu_list_describe};
    int page = (int)theatre->sidebar;
    ui_box (theatre->editor->ui, .key = "titles", .row = true)
        ui_choice(theatre->editor->ui, &page, TITLES, SIDEBAR_COUNT);
    theatre->sidebar = (Sidebar)page;
    PAGES[page](theatre);
}
