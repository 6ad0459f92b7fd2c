// The Maps section's layout, and the path of events through it.
#include "editor/maps/easel.h"

#include <stdlib.h>
#include <string.h>

// A press that strays less than this many points is a click.
enum { CLICK_SLOP = 4 };
static const double SMALL_VIEW_SHARE = 0.28, ORBIT_SPEED = 0.008, MOST_PITCH = 0.7,
                    MOST_NEARNESS = 2.5;

static Easel *easel_of(Editor *editor, void *state) {
    Easel *easel = state;
    easel->tool = easel->editor ? easel->tool : TOOL_BLOCKS;
    easel->editor = editor;
    return easel;
}

static void describe_view(Easel *easel, bool is_plan, UiBox box) {
    Editor *editor = easel->editor;
    Ui *ui = editor->ui;
    UiPlace *place = is_plan ? &easel->plan.place : &easel->diorama.place;
    ui_open(ui, box);
    *place = ui_place(ui).width > 0 ? ui_place(ui) : *place;
    if (!is_plan)
        ui_box (ui, .anchor = ANCHOR_TOP_RIGHT, .row = true, .pad = SPACE_TINY, .gap = SPACE_TINY) {
            easel->diorama.is_whole ^=
                ui_button(ui, "Show the layers above", BUTTON_GLASS, GLYPH_BLOCK, .icon_only = true,
                          .chosen = easel->diorama.is_whole);
            easel->is_swapped ^= ui_button(
                ui, "Swap the views", BUTTON_GLASS, GLYPH_WINDOW, .icon_only = true,
                .tip = editor_tip(editor, "Swap the plan and the 3D view", ACTION_PAINT_SWAP));
        }
    ui_close(ui);
}

static void describe_tabs(Easel *easel) {
    static const char *const TITLES[TAB_COUNT] = {"Palette", "Selected", "Map", "All maps"};
    static void (*const PAGES[TAB_COUNT])(Easel *) = {palette_describe, inspector_describe_selected,
                                                      inspector_describe_map, map_list_describe};
    int tab = (int)easel->tab;
    ui_box (easel->editor->ui, .key = "titles", .row = true)
        ui_choice(easel->editor->ui, &tab, TITLES, TAB_COUNT);
    easel->tab = (Tab)tab;
    PAGES[tab](easel);
}

static void describe_painter(Easel *easel, double side) {
    Ui *ui = easel->editor->ui;
    bool is_swapped = easel->is_swapped;
    ui_box (ui, .key = "main", .grow = 1, .width = 1, .height = ui_height(ui)) {
        bars_describe_top(easel);
        ui_box (ui, .key = "views", .row = true, .grow = 1, .height = 1) {
            bars_describe_tools(easel);
            describe_view(easel, !is_swapped,
                          (UiBox){"large", .grow = 1, .width = 1, .height = ui_height(ui)});
        }
        bars_describe_hints(easel);
    }
    ui_box (ui, .key = "beside", .width = side, .height = ui_height(ui)) {
        describe_view(easel, is_swapped,
                      (UiBox){"small", .height = round(ui_height(ui) * SMALL_VIEW_SHARE)});
        ui_box (ui, .key = "below", .row = true, .grow = 1, .height = 1)
            editor_side (easel->editor, "tabs", side)
                describe_tabs(easel);
    }
}

static void describe_other_map(Easel *easel) {
    Editor *editor = easel->editor;
    Ui *ui = editor->ui;
    const MapKind *kind = easel->file ? map_list_kind(editor, easel->file) : NULL;
    bool is_system = kind == &SYSTEM_KIND, is_drawing = kind == &DRAWING_KIND;
    const char *words = is_system    ? "This map is a star system, which grows from a seed."
                        : is_drawing ? "This map is drawn in SVG."
                        : kind       ? block_content_lack(editor)
                        : easel->file
                            ? "This file is not a map: it has no kind, and no list of blocks."
                            : "Press New map to start one.";
    const UiStroke *icon = is_system ? GLYPH_PLANET : is_drawing ? ICON_PICTURE : GLYPH_MAP;
    editor_message (editor, icon, easel->file ? map_list_name(editor, easel->file) : "No maps",
                    words) {
        if ((is_system || is_drawing) &&
            ui_button(ui, is_system ? "Edit the system" : "Show the drawing"))
            editor_reveal(editor, (FileSpot){easel->file});
        if (is_system && ui_button(ui, "Sculpt its ground"))
            editor_reveal(editor, (FileSpot){easel->file, .path = "ground"});
    }
}

static void describe(Editor *editor, void *state) {
    Easel *easel = easel_of(editor, state);
    double side = editor_sidebar_width(editor);
    easel_refresh(easel);
    map_list_take_answers(easel);
    if (easel_refresh(easel)) {
        describe_painter(easel, side);
        return;
    }
    bool may_be_broken = easel->file && name_has_extension(easel->file, ".json") &&
                         (easel->content || !map_list_kind(editor, easel->file));
    if (!may_be_broken || !editor_describe_fault(editor, easel->file))
        describe_other_map(easel);
    editor_side (editor, "list", side)
        map_list_describe(easel);
}

static void press(Easel *easel, Key key) {
    bool pans = key != KEY_MOUSE_LEFT || easel->editor->shell->keyboard.down[KEY_SPACE];
    easel->drag_key = key;
    easel->pressed_at = easel->pointer;
    if (place_holds(easel->diorama.place, easel->pointer))
        easel->drag = DRAG_ORBIT;
    else if (easel->is_pointing && pans)
        easel->drag = DRAG_PAN;
    else if (easel->is_pointing)
        tools_press(easel);
}

static void release(Easel *easel) {
    bool is_click = vec2_distance(easel->pointer, easel->pressed_at) < CLICK_SLOP;
    if (easel->drag == DRAG_TOOL)
        tools_release(easel);
    else if (easel->drag == DRAG_PAN && easel->drag_key == KEY_MOUSE_RIGHT && is_click)
        tools_pick(easel);
    easel->drag = DRAG_NONE;
}

static void move(Easel *easel, Vec2 by) {
    Diorama *diorama = &easel->diorama;
    if (easel->drag == DRAG_PAN) {
        easel->plan.centre = vec2_along(easel->plan.centre, by, -1 / easel->plan.zoom);
    } else if (easel->drag == DRAG_ORBIT) {
        diorama->yaw -= by.x * ORBIT_SPEED;
        diorama->pitch = maths_clamp(diorama->pitch + by.y * ORBIT_SPEED, -MOST_PITCH, MOST_PITCH);
    } else if (easel->drag) {
        tools_drag(easel);
    }
}

static void turn_wheel(Easel *easel, double notches) {
    if (easel->is_pointing)
        plan_zoom(&easel->plan, notches, easel->pointer);
    else if (place_holds(easel->diorama.place, easel->pointer))
        easel->diorama.nearness =
            maths_clamp(easel->diorama.nearness + notches / 6, -MOST_NEARNESS, MOST_NEARNESS);
}

static void take_event(Editor *editor, void *state, const Event *event, Action action,
                       bool for_ui) {
    Easel *easel = easel_of(editor, state);
    if (!easel_refresh(easel) || easel->plan.zoom == 0)
        return;
    bool is_button = event->key >= KEY_MOUSE_LEFT && event->key <= KEY_MOUSE_RIGHT;
    Vec2 was = easel->pointer;
    if (event->kind == EVENT_POINTER)
        easel->pointer = vec2_scale(vec2(event->x, event->y), 1 / shell_zoom(editor->shell));
    easel->is_pointing =
        place_holds(easel->plan.place, easel->pointer) && !ui_takes_pointer(editor->ui);
    if (event->kind == EVENT_POINTER)
        move(easel, vec2_sub(easel->pointer, was));
    else if (event->kind == EVENT_WHEEL && !for_ui)
        turn_wheel(easel, event->y);
    else if (event->kind == EVENT_KEY_DOWN && is_button && !for_ui && !easel->drag)
        press(easel, event->key);
    else if (event->kind == EVENT_KEY_UP && event->key == easel->drag_key)
        release(easel);
    else if (event->kind == EVENT_BLUR)
        easel->drag = DRAG_NONE;
    else if (!easel->drag && !ui_takes_text(editor->ui))
        bars_act(easel, action);
}

static bool escape(Editor *editor, void *state) {
    Easel *easel = easel_of(editor, state);
    if (easel->drag)
        easel->drag = DRAG_NONE;
    else if (easel->tool == TOOL_ROUTE)
        easel->tool = TOOL_SELECT;
    else if (easel->selected.kind)
        easel->selected = (MarkId){0};
    else
        return false;
    return true;
}

static void load(Editor *editor, void *state, bool waits) {
    Easel *easel = easel_of(editor, state);
    if (easel_refresh(easel) && easel->plan.zoom > 0)
        diorama_load(easel, waits);
}

static void draw(Editor *editor, void *state, Renderer *renderer, double scale) {
    Easel *easel = easel_of(editor, state);
    if (!easel_refresh(easel) || easel->plan.zoom == 0)
        return;
    diorama_draw(easel, renderer, scale * shell_zoom(editor->shell));
    plan_draw(easel, renderer, scale * shell_zoom(editor->shell));
}

static void reveal_mark(Easel *easel, MarkKind kind, const char *rest) {
    size_t length = kind == MARK_PLAYER || !rest[0] ? 0 : 1 + strcspn(rest + 1, ".[");
    const char *name =
        ui_format(easel->editor->ui, "%.*s", (int)length - (length > 0), rest + (length > 0));
    int index = kind == MARK_ENTRY ? value_index(value_get(easel->sheet->value, "entries"), name)
                                   : (int)strtol(name, NULL, 10);
    tools_take(easel, TOOL_SELECT);
    easel_select(easel, kind == MARK_PLAYER ? arrlast(easel->marks).id : (MarkId){kind, index},
                 true);
    form_reveal(&easel->form, rest + length + (rest[length] == '.'));
}

static bool reveal(Editor *editor, void *state, FileSpot spot) {
    if (!map_list_name(editor, spot.file) || !project_has(editor->project, spot.file) ||
        map_list_kind(editor, spot.file) != &BLOCKS_KIND)
        return false;
    Easel *easel = easel_of(editor, state);
    easel_open(easel, spot.file);
    if (!easel_refresh(easel))
        return false;
    for (MarkKind kind = MARK_TRIGGER; kind < MARK_KINDS; kind++)
        if (text_starts_with(spot.path, MARK_LISTS[kind])) {
            reveal_mark(easel, kind, spot.path + strlen(MARK_LISTS[kind]));
            return true;
        }
    if (spot.path[0]) {
        easel->tab = TAB_MAP;
        form_reveal(&easel->form, spot.path);
    }
    return true;
}

static bool drop(Editor *editor, void *state, const char *path) {
    bool is_json = name_has_extension(path, ".json");
    if (is_json)
        map_list_import(easel_of(editor, state), path);
    return is_json;
}

static void aim_test(Editor *editor, void *state, PlayTest *test) {
    Easel *easel = easel_of(editor, state);
    easel->drag = DRAG_NONE;
    if (!easel->file || !project_has(editor->project, easel->file))
        return;
    test->game.map = map_list_name(editor, easel->file);
    test->game.start_menu = false;
}

static void free_easel(void *state) {
    Easel *easel = state;
    diorama_clear(&easel->diorama);
    arrfree(easel->plan.quads);
    arrfree(easel->plan.images);
    arrfree(easel->plan.tiles);
    arrfree(easel->looks);
    arrfree(easel->marks);
    arrfree(easel->copied);
    arena_free(&easel->mark_records);
    arena_free(&easel->copied_keys);
    for (int i = 0; i < COUNT_OF(easel->palettes); i++)
        ui_list_free(&easel->palettes[i]);
    ui_list_free(&easel->map_list);
    form_free(&easel->form);
    inventory_free(&easel->inventory);
}

Vec2 maps_point_of(Editor *editor, int x, int z) {
    const Easel *easel = editor_state(editor, &MAPS_SECTION);
    return vec2_scale(plan_point(&easel->plan, vec2(x, z)), shell_zoom(editor->shell));
}

const Section MAPS_SECTION = {
    "Maps",
    "Paint blocks, and place creatures and items",
    GLYPH_MAP,
    sizeof(Easel),
    MODE_EDITOR_MAP,
    .describe = describe,
    .event = take_event,
    .load = load,
    .draw = draw,
    .reveal = reveal,
    .drop = drop,
    .escape = escape,
    .aim_test = aim_test,
    .free = free_easel,
};
