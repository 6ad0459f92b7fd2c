// The painter's buttons and hints. Each button is an action, which a key can ask for too.
#include "editor/maps/easel.h"

enum { LAYER_WIDTH = 72, RULE_LENGTH = 22 };

#define LINE ICON_LINE
#define SQUARE(low, high)                                                                \
    LINE(low, low, high, low), LINE(high, low, high, high), LINE(high, high, low, high), \
        LINE(low, high, low, low)

// clang-format off
static const UiStroke
    ARROW[] = {LINE(6, 3, 6, 19), LINE(6, 19, 10.5, 15), LINE(10.5, 15, 13.5, 21),
               LINE(10.5, 15, 18, 14), LINE(18, 14, 6, 3), {0}},
    ERASER[] = {LINE(14, 4, 21, 11), LINE(21, 11, 12, 20), LINE(12, 20, 7, 20), LINE(7, 20, 3, 15),
                LINE(3, 15, 14, 4), LINE(8, 10, 15, 17), LINE(12, 20, 21, 20), {0}},
    DROPPER[] = {LINE(4, 20, 5, 16), LINE(5, 16, 13, 8), LINE(4, 20, 8, 19), LINE(8, 19, 16, 11),
                 LINE(11.5, 6.5, 17.5, 12.5), ICON_DISC(17.5, 6.5, 3.2), {0}},
    PERSON[] = {ICON_RING(12, 7, 3.5), LINE(5, 21, 6, 16), LINE(6, 16, 9, 14), LINE(9, 14, 15, 14),
                LINE(15, 14, 18, 16), LINE(18, 16, 19, 21), {0}},
    DOORWAY[] = {LINE(12, 4, 20, 4), LINE(20, 4, 20, 20), LINE(20, 20, 12, 20), LINE(3, 12, 14, 12),
                 LINE(10, 8, 14, 12), LINE(10, 16, 14, 12), {0}},
    BOLT[] = {LINE(14, 3, 5, 14), LINE(5, 14, 11, 14), LINE(11, 14, 10, 21), LINE(10, 21, 19, 10),
              LINE(19, 10, 13, 10), LINE(13, 10, 14, 3), {0}},
    SOLID[] = {SQUARE(4, 20), LINE(4, 12, 12, 4), LINE(4, 20, 20, 4), LINE(12, 20, 20, 12), {0}},
    HOLLOW[] = {SQUARE(4, 20), SQUARE(8.5, 15.5), {0}},
    BUCKET[] = {LINE(8, 3, 17, 12), LINE(17, 12, 10, 19), LINE(10, 19, 3, 12), LINE(3, 12, 10, 5),
                LINE(3, 12, 17, 12), ICON_DISC(19.5, 18, 2.3), {0}},
    UP[] = {LINE(6, 15, 12, 9), LINE(12, 9, 18, 15), {0}},
    DOWN[] = {LINE(6, 9, 12, 15), LINE(12, 15, 18, 9), {0}},
    CLIPBOARD[] = {LINE(8, 5, 5, 5), LINE(5, 5, 5, 21), LINE(5, 21, 19, 21), LINE(19, 21, 19, 5),
                   LINE(19, 5, 16, 5), LINE(9, 3, 15, 3), LINE(9, 7, 15, 7), LINE(9, 3, 9, 7),
                   LINE(15, 3, 15, 7), {0}},
    GRID[] = {LINE(9, 4, 9, 20), LINE(15, 4, 15, 20), LINE(4, 9, 20, 9), LINE(4, 15, 20, 15), {0}},
    CORNERS[] = {LINE(4, 9, 4, 4), LINE(4, 4, 9, 4), LINE(15, 4, 20, 4), LINE(20, 4, 20, 9),
                 LINE(20, 15, 20, 20), LINE(20, 20, 15, 20), LINE(9, 20, 4, 20), LINE(4, 20, 4, 15),
                 {0}};
// clang-format on

// These are in the order of MapTool, and of their actions.
static const struct {
    const UiStroke *icon;
    const char *hint;
} TOOLS[] = {
    {ARROW, "Click to select, and drag to move"},
    {GLYPH_BLOCK, "Drag to paint · Shift for a rectangle · Right-click picks"},
    {GLYPH_CREATURE, "Click to place a creature"},
    {GLYPH_SWORD, "Click to place an item"},
    {ERASER, "Drag to erase · Shift for a rectangle"},
    {DROPPER, "Click a block, a creature or an item to take it up"},
    {PERSON, "Click where the player starts"},
    {DOORWAY, "Click where an exit or a teleport may lead"},
    {BOLT, "Drag over the cells that set it off"},
    {NULL, "Click each stop of the route · Esc when done"},
};
static const UiStroke *const NIBS[NIB_COUNT] = {GLYPH_PENCIL, SOLID, HOLLOW, BUCKET};

static bool tool_has_nib(MapTool tool) {
    return tool >= TOOL_BLOCKS && tool <= TOOL_ERASE;
}

static void nudge(Easel *easel, Int3 by) {
    if (!easel_selected(easel) || easel->tab != TAB_SELECTED) {
        easel->plan.centre = vec2_along(easel->plan.centre, vec2(by.x, by.z),
                                        easel->plan.place.height / easel->plan.zoom / 6);
        return;
    }
    project_begin(easel->editor->project, "Move", "nudge");
    selection_shift(easel, by);
}

static bool act_on_selection(Easel *easel, Action action) {
    if (action == ACTION_EDITOR_DELETE)
        selection_delete(easel);
    else if (action == ACTION_EDITOR_DUPLICATE)
        selection_duplicate(easel);
    else if (action == ACTION_STAGE_TURN)
        selection_turn(easel);
    else if (action >= ACTION_STAGE_LEFT && action <= ACTION_STAGE_DOWN)
        nudge(easel, int3((action == ACTION_STAGE_RIGHT) - (action == ACTION_STAGE_LEFT), 0,
                          (action == ACTION_STAGE_DOWN) - (action == ACTION_STAGE_UP)));
    else
        return false;
    return true;
}

bool bars_act(Easel *easel, Action action) {
    if (action >= ACTION_PAINT_SELECT && action <= ACTION_PAINT_TRIGGER) {
        tools_take(easel, (MapTool)(action - ACTION_PAINT_SELECT));
    } else if (action >= ACTION_PAINT_BRUSH && action <= ACTION_PAINT_FILL) {
        easel->nib = (Nib)(action - ACTION_PAINT_BRUSH);
        tools_take(easel, tool_has_nib(easel->tool) ? easel->tool : TOOL_BLOCKS);
    } else if (action == ACTION_PAINT_ABOVE || action == ACTION_PAINT_BELOW) {
        layer_go_to(easel, easel->layer + (action == ACTION_PAINT_ABOVE ? 1 : -1));
    } else if (action == ACTION_PAINT_GRID) {
        easel->plan.hides_grid ^= true;
    } else if (action == ACTION_PAINT_FIT) {
        plan_fit(easel);
    } else if (action == ACTION_PAINT_SWAP) {
        easel->is_swapped ^= true;
    } else if (action == ACTION_EDITOR_COPY) {
        layer_copy(easel);
    } else if (action == ACTION_EDITOR_PASTE) {
        layer_paste(easel);
    } else {
        return act_on_selection(easel, action);
    }
    return true;
}

static void describe_button(Easel *easel, Action action, const UiStroke *icon, bool chosen) {
    const char *label = ACTIONS[action].label;
    if (ui_button(easel->editor->ui, label, BUTTON_QUIET, icon, .icon_only = true, .chosen = chosen,
                  .tip = editor_tip(easel->editor, label, action)))
        bars_act(easel, action);
}

static void describe_rule(Ui *ui, bool in_row) {
    ui_box (ui, .pad = SPACE_TINY, .align = ALIGN_CENTRE)
        ui_shape(ui, .width = in_row ? 1 : RULE_LENGTH, .height = in_row ? RULE_LENGTH : 1,
                 .fill = INK_LINE);
}

void bars_describe_tools(Easel *easel) {
    Ui *ui = easel->editor->ui;
    ui_box (ui, .key = "tools", .height = ui_height(ui), .solid = true, .tint = &PANEL_TINT,
            .pad = SPACE_TINY)
        ui_box (ui, .scroll = true)
            for (MapTool tool = 0; tool < TOOL_ROUTE; tool++) {
                if (tool == TOOL_BLOCKS || tool == TOOL_ERASE || tool == TOOL_SPAWN)
                    describe_rule(ui, false);
                describe_button(easel, (Action)(ACTION_PAINT_SELECT + tool), TOOLS[tool].icon,
                                tool == easel->tool);
            }
}

static void describe_layer(Easel *easel) {
    Editor *editor = easel->editor;
    Ui *ui = editor->ui;
    describe_button(easel, ACTION_PAINT_BELOW, DOWN, false);
    ui_box (ui, .width = LAYER_WIDTH, .loose = true,
            .tip = "Feet stand in layer 0, on a floor in layer -1")
        ui_text(ui, ui_format(ui, "Layer %d", easel->layer), .strong = true, .figures = true,
                .align = ALIGN_CENTRE);
    describe_button(easel, ACTION_PAINT_ABOVE, UP, false);
    if (editor_tool(editor, "Copy this layer", GLYPH_COPY, ACTION_EDITOR_COPY, true))
        layer_copy(easel);
    if (editor_tool(editor, "Paste over this layer", CLIPBOARD, ACTION_EDITOR_PASTE,
                    easel->has_copied))
        layer_paste(easel);
    if (editor_tool(editor, "Clear this layer", ICON_BIN, ACTION_COUNT, true))
        layer_clear(easel);
}

void bars_describe_top(Easel *easel) {
    Ui *ui = easel->editor->ui;
    ui_box (ui, .key = "bar", .row = true, .solid = true, .tint = &PANEL_TINT, .pad = SPACE_TINY) {
        if (editor_chooser(easel->editor, "Choose a map",
                           map_list_name(easel->editor, easel->file)))
            easel->tab = TAB_ALL_MAPS;
        for (Nib nib = 0; nib < NIB_COUNT; nib++)
            describe_button(easel, (Action)(ACTION_PAINT_BRUSH + nib), NIBS[nib],
                            nib == easel->nib && tool_has_nib(easel->tool));
        describe_rule(ui, true);
        describe_layer(easel);
        describe_rule(ui, true);
        describe_button(easel, ACTION_PAINT_GRID, GRID, false);
        describe_button(easel, ACTION_PAINT_FIT, CORNERS, false);
    }
}

static const char *pointed_text(Easel *easel) {
    Ui *ui = easel->editor->ui;
    IntBox span = tools_span(easel);
    Int3 cell = plan_pointed_cell(easel);
    const Mark *mark = plan_pointed_mark(easel);
    int type = sheet_type_at(easel->sheet, cell);
    const char *what =
        !int3_equal(span.low, span.high)
            ? ui_format(ui, "%d × %d", span.high.x - span.low.x + 1, span.high.z - span.low.z + 1)
        : mark         ? easel_name_of(easel, mark)
        : type != NONE ? thing_name(easel->content, easel->content->blocks.items[type].thing)
                       : "";
    return ui_format(ui, "%s%sx %d, z %d", what, what[0] ? " · " : "", cell.x, cell.z);
}

void bars_describe_hints(Easel *easel) {
    Ui *ui = easel->editor->ui;
    const char *hint = tools_layer(easel) != easel->layer
                           ? "This is a floor, so it goes underfoot, in layer -1"
                           : TOOLS[easel->tool].hint;
    ui_box (ui, .key = "hints", .row = true, .solid = true, .tint = &PANEL_TINT, .pad = SPACE_TINY,
            .pad_x = SPACE_SMALL, .gap = SPACE_MEDIUM) {
        ui_text(ui, ui_format(ui, "%s · Right-drag pans", hint), SIZE_CAPTION, INK_MUTED, .grow = 1,
                .width = 1);
        ui_text(ui,
                easel->is_pointing || easel->drag == DRAG_TOOL
                    ? pointed_text(easel)
                    : ui_format(ui, "%d blocks", easel->sheet->grid.count),
                SIZE_CAPTION, .figures = true);
    }
}
