// Keeps the menu that is on the stage up with the project, and changes its elements.
#include "editor/menus/theatre.h"

#include "host/json.h"

enum { QUARTER_TURN = 90, FIRST_TOP = 160, GAP = 16 };

const char *const HUD_LAYERS[2] = {"hud", "mobile"};

static const char *list_key(const Theatre *theatre) {
    return theatre->layer ? "layers" : "menus";
}

void theatre_refresh(Theatre *theatre) {
    static const Value EMPTY = {VALUE_OBJECT};
    Project *project = theatre->editor->project;
    theatre->file = project_module(project, theatre->layer ? "ui-layout" : "menus");
    theatre->book = project_value(project, theatre->file);
    const Value *menus = value_get(theatre->book, list_key(theatre));
    int index = theatre->chosen ? value_index(menus, theatre->chosen) : -1;
    if (index < 0 && menus && menus->kind == VALUE_OBJECT && menus->count > 0)
        index = 0;
    const char *id = theatre->layer ? theatre->layer : index >= 0 ? menus->items[index].key : NULL;
    const Value *value = id && value_get(menus, id) ? value_get(menus, id) : &EMPTY;
    if (value != theatre->menu.value || id != theatre->menu.id) {
        arena_reset(&theatre->menu_parts);
        theatre->menu = id ? menu_read(&theatre->menu_parts, id, value) : (Menu){0};
    }
    if (theatre->element >= theatre->menu.elements.count)
        theatre->element = NO_ELEMENT;
    theatre->grip.is_held &= theatre->element != NO_ELEMENT;
}

void theatre_choose(Theatre *theatre, const char *id) {
    theatre->chosen = text_copy(theatre->editor->arena, id);
    theatre->layer = NULL;
    theatre->element = NO_ELEMENT;
    theatre_refresh(theatre);
}

void theatre_choose_layer(Theatre *theatre, int index) {
    theatre->layer = HUD_LAYERS[index];
    theatre->element = NO_ELEMENT;
    theatre_refresh(theatre);
}

const Element *theatre_selected(const Theatre *theatre) {
    return theatre->element == NO_ELEMENT ? NULL : &theatre->menu.elements.items[theatre->element];
}

void theatre_set_book(Theatre *theatre, const Value *book) {
    project_set_value(theatre->editor->project, theatre->file, book);
    theatre_refresh(theatre);
}

void theatre_set_menu(Theatre *theatre, const Value *menu) {
    Arena *arena = theatre->editor->arena;
    theatre_set_book(theatre,
                     value_with(arena, theatre->book, list_key(theatre),
                                value_with(arena, value_get(theatre->book, list_key(theatre)),
                                           theatre->menu.id, menu)));
}

static const Value *elements_of(const Theatre *theatre) {
    static const Value NONE_YET = {VALUE_ARRAY};
    return theatre->menu.elements.count ? value_get(theatre->menu.value, "elements") : &NONE_YET;
}

static void set_elements(Theatre *theatre, const Value *elements) {
    theatre_set_menu(theatre,
                     value_with(theatre->editor->arena, theatre->menu.value, "elements", elements));
}

void theatre_set_element(Theatre *theatre, const Value *element) {
    set_elements(theatre, value_with_item(theatre->editor->arena, elements_of(theatre),
                                          theatre->element, element));
}

static bool has_id(const Theatre *theatre, const char *id) {
    list_each (element, theatre->menu.elements)
        if (text_equal(element->id, id))
            return true;
    return false;
}

static void append(Theatre *theatre, const Value *element) {
    Arena *arena = theatre->editor->arena;
    const char *id = NULL;
    for (int number = 1; !id || has_id(theatre, id); number++)
        id = text_format(arena, "%s%d", value_text_at(element, "type", "button"), number);
    theatre->element = theatre->menu.elements.count;
    theatre->sidebar = SIDEBAR_ELEMENT;
    theatre_set_element(theatre, value_with(arena, element, "id", value_text(arena, id)));
}

// It goes under the lowest one, so that a menu grows as a column.
void theatre_add_element(Theatre *theatre, ElementType type) {
    static const char *const FRESH[] = {
        [ELEMENT_BUTTON] = "{\"id\": \"\", \"type\": \"button\", \"text\": \"Button\", \"width\": "
                           "240, \"height\": 48}",
        [ELEMENT_INPUT] = "{\"id\": \"\", \"type\": \"input\", \"placeholder\": \"Type here\", "
                          "\"width\": 240, \"height\": 48}",
        [ELEMENT_TEXT] = "{\"id\": \"\", \"type\": \"text\", \"text\": \"Text\", \"width\": 480, "
                         "\"height\": 48, \"fontSize\": 28}",
        [ELEMENT_IMAGE] = "{\"id\": \"\", \"type\": \"image\", \"width\": 128, \"height\": 128}",
    };
    Arena *arena = theatre->editor->arena;
    const Value *element = json_parse(arena, span_of_text(FRESH[type]), "", &(Error){0});
    Vec2 room = stage_room(theatre);
    double top = FIRST_TOP, height = value_number_at(element, "height", 0);
    list_each (other, theatre->menu.elements)
        top = maths_max(top, round(element_middle(other, room).y + other->height / 2) + GAP);
    element = value_with(arena, element, "anchorX", value_text(arena, "center"));
    element = value_with(arena, element, "y",
                         value_number(arena, top + height > room.y ? (room.y - height) / 2 : top));
    project_begin(theatre->editor->project, "Add an element", NULL);
    append(theatre, element);
}

void theatre_reorder(Theatre *theatre, int by) {
    Arena *arena = theatre->editor->arena;
    const Value *elements = elements_of(theatre);
    int from = theatre->element, to = int_clamp(from + by, 0, elements->count - 1);
    const Value *half = value_with_item(arena, elements, from, elements->items[to].value);
    project_begin(theatre->editor->project, "Reorder elements", NULL);
    theatre->element = to;
    set_elements(theatre, value_with_item(arena, half, to, elements->items[from].value));
}

void theatre_turn(Theatre *theatre, double degrees) {
    Arena *arena = theatre->editor->arena;
    const Element *element = theatre_selected(theatre);
    double angle = remainder(element->rotation + degrees, 4 * QUARTER_TURN);
    project_begin(theatre->editor->project, "Turn an element", "turn");
    theatre_set_element(theatre, value_with(arena, element->value, "rotation",
                                            angle == 0 ? NULL : value_number(arena, angle)));
}

static const Value *shifted(const Theatre *theatre, const Element *element, Vec2 by) {
    return stage_placed(theatre, element,
                        vec2_add(element_middle(element, stage_room(theatre)), by),
                        vec2(element->width, element->height));
}

void theatre_act(Theatre *theatre, Action action) {
    Editor *editor = theatre->editor;
    const Element *element = theatre_selected(theatre);
    if (!element)
        return;
    if (action == ACTION_EDITOR_DELETE) {
        project_begin(editor->project, "Delete an element", NULL);
        theatre_set_element(theatre, NULL);
        theatre->element = NO_ELEMENT;
    } else if (action == ACTION_EDITOR_DUPLICATE) {
        project_begin(editor->project, "Duplicate an element", NULL);
        append(theatre, shifted(theatre, element, vec2(0, element->height + GAP)));
    } else if (action == ACTION_STAGE_TURN) {
        theatre_turn(theatre, QUARTER_TURN);
    } else if (action == ACTION_STAGE_FLIP_X || action == ACTION_STAGE_FLIP_Y) {
        bool across = action == ACTION_STAGE_FLIP_X,
             was = across ? element->flip_x : element->flip_y;
        project_begin(editor->project, "Flip an element", NULL);
        theatre_set_element(theatre,
                            value_with(editor->arena, element->value, across ? "flipX" : "flipY",
                                       was ? NULL : value_bool(editor->arena, true)));
    } else if (action >= ACTION_STAGE_LEFT && action <= ACTION_STAGE_DOWN) {
        Vec2 way = vec2((action == ACTION_STAGE_RIGHT) - (action == ACTION_STAGE_LEFT),
                        (action == ACTION_STAGE_DOWN) - (action == ACTION_STAGE_UP));
        project_begin(editor->project, "Move an element", "nudge");
        theatre_set_element(
            theatre, shifted(theatre, element, vec2_scale(way, editor->shift ? STAGE_GRID : 1)));
    }
}
