// The Factions section: the records, and how each treats every other.
#include "editor/content/starters.h"
#include "editor/widgets/records.h"

enum {
    CELL_WIDTH = 84,
    CELL_HEIGHT = 30,
    NAME_WIDTH = 130,
    COLUMNS_AT_ONCE = 5,
    ROWS_AT_ONCE = 10
};

static const char RELATIONS[] = "FACTION_RELATIONS", ORDER[] = "FACTION_ORDER";
static const char *const RELATION_NAMES[] = {"friendly", "neutral", "hostile"};
static const UiInk RELATION_INKS[] = {INK_ACCENT, INK_MUTED, INK_DANGER};

typedef struct Factions {
    Records records;
    int first_row, first_column;
} Factions;

extern const Section FACTIONS_SECTION;

static const char *file(Editor *editor) {
    return project_module(editor->project, "factions");
}

static const char *id_at(const Value *factions, int index) {
    return value_text_at(factions->items[index].value, "id", factions->items[index].key);
}

static const char *name_at(const Value *factions, int index) {
    const char *name = value_text_at(factions->items[index].value, "name", "");
    return name[0] ? name : id_at(factions, index);
}

static void describe_cell(Editor *editor, const Value *module, int row, int column) {
    Ui *ui = editor->ui;
    const Value *factions = value_get(module, "FACTIONS"), *table = value_get(module, RELATIONS);
    const char *from = id_at(factions, row), *to = id_at(factions, column);
    UiBox box = {.row = true,
                 .width = CELL_WIDTH,
                 .height = CELL_HEIGHT,
                 .justify = ALIGN_CENTRE,
                 .radius = RADIUS_SMALL};
    if (row == column) {
        UI_WITHIN (ui, ui_open(ui, box))
            ui_text(ui, "–", .ink = INK_MUTED);
        return;
    }
    int relation = COUNT_OF(RELATION_NAMES) - 1;
    for (int i = 0; i < COUNT_OF(RELATION_NAMES); i++)
        relation = text_equal(value_text_at(value_get(table, from), to, ""), RELATION_NAMES[i])
                       ? i
                       : relation;
    box.fill = INK_RAISED;
    box.tip = ui_format(ui, "%s is %s to %s.", name_at(factions, row), RELATION_NAMES[relation],
                        name_at(factions, column));
    if (ui_open_pressable(ui, ui_format(ui, "%s to %s", from, to), box).pressed) {
        const char *next = RELATION_NAMES[(relation + 1) % COUNT_OF(RELATION_NAMES)];
        module = starter_relate(editor->arena, module, from, to, next);
        module = editor->shift ? starter_relate(editor->arena, module, to, from, next) : module;
        project_begin(editor->project, "Change a relation", NULL);
        project_set_value(editor->project, file(editor), module);
    }
    ui_text(ui, RELATION_NAMES[relation], SIZE_CAPTION, RELATION_INKS[relation], .strong = true);
    ui_close(ui);
}

// Gives the end of the part that shows.
static int describe_pager(Editor *editor, const char *what, int *first, int at_once, int count) {
    Ui *ui = editor->ui;
    *first = int_clamp(*first, 0, int_max(count - at_once, 0));
    if (count > at_once) {
        *first -= at_once * editor_tool(editor, ui_format(ui, "Earlier %s", what), ICON_BACK,
                                        ACTION_COUNT, *first > 0);
        ui_text(ui, ui_format(ui, "%s %d to %d", what, int_max(*first, 0) + 1, *first + at_once),
                SIZE_CAPTION, INK_MUTED);
        *first += at_once * editor_tool(editor, ui_format(ui, "Later %s", what), ICON_POINTER,
                                        ACTION_COUNT, *first + at_once < count);
        *first = int_clamp(*first, 0, count - at_once);
    }
    return int_min(*first + at_once, count);
}

static void describe_matrix(Editor *editor, const char *key, const Value *record) {
    (void)record;
    Ui *ui = editor->ui;
    Factions *state = editor_state(editor, &FACTIONS_SECTION);
    const Value *module = project_value(editor->project, file(editor)),
                *factions = value_get(module, "FACTIONS");
    int rows = 0, columns = 0;
    ui_box (ui, .key = "matrix", .gap = SPACE_TINY, .pad = SPACE_TINY) {
        ui_text(ui, "Relations", SIZE_CAPTION, INK_ACCENT, .strong = true);
        editor_note(editor, "Each row is how one faction treats the others. Click a cell to change "
                            "it; with Shift, it changes both ways.");
        ui_box (ui, .row = true) {
            columns = describe_pager(editor, "columns", &state->first_column, COLUMNS_AT_ONCE,
                                     factions->count);
            rows = describe_pager(editor, "rows", &state->first_row, ROWS_AT_ONCE, factions->count);
        }
        ui_box (ui, .row = true, .gap = SPACE_TINY) {
            ui_shape(ui, .width = NAME_WIDTH);
            for (int column = state->first_column; column < columns; column++)
                ui_text(ui, name_at(factions, column), SIZE_CAPTION, INK_MUTED, .width = CELL_WIDTH,
                        .align = ALIGN_CENTRE);
        }
        for (int row = state->first_row; row < rows; row++)
            ui_box (ui, .row = true, .gap = SPACE_TINY) {
                bool chosen = text_equal(factions->items[row].key, key);
                ui_text(ui, name_at(factions, row), .ink = chosen ? INK_TEXT : INK_MUTED,
                        .strong = chosen, .width = NAME_WIDTH);
                for (int column = state->first_column; column < columns; column++)
                    describe_cell(editor, module, row, column);
            }
    }
}

// The rows' keys and the order are references, and have been renamed already.
static void follow_records(Editor *editor, const char *from, const char *to) {
    Arena *arena = editor->arena;
    const Value *module = project_value(editor->project, file(editor));
    const Value *table = value_get(module, RELATIONS), *order = value_get(module, ORDER);
    order = order && order->kind == VALUE_ARRAY ? order : value_new(arena, VALUE_ARRAY);
    for (int i = 0; from && i < value_count(table); i++) {
        const Value *row = table->items[i].value;
        table = value_with_item(arena, table, i,
                                to ? value_with_key(arena, row, from, to)
                                   : value_with(arena, row, from, NULL));
    }
    for (int i = order->count - 1; !to && i >= 0; i--)
        if (value_same(order->items[i].value, &(Value){VALUE_TEXT, .text = from}))
            order = value_with_item(arena, order, i, NULL);
    if (!to)
        table = value_with(arena, table, from, NULL);
    module = value_with(arena, module, RELATIONS, table);
    if (!from) {
        order = value_with_item(arena, order, order->count, value_text(arena, to));
        module = starter_relate(arena, module, to, to, "friendly");
    }
    project_set_value(editor->project, file(editor), value_with(arena, module, ORDER, order));
}

static const FormGroup GROUPS[] = {{NULL, "id"}, {0}};

static const RecordKind FACTIONS = {
    "faction",
    "factions",
    "FACTIONS",
    .about = "Factions say who fights whom. The player belongs to the one called PLAYER.",
    .catalogues = "factions",
    .fills_file = true,
    .upper_keys = true,
    .has_text_id = true,
    .fresh = "{}",
    .special = " PLAYER ",
    .groups = GROUPS,
    .describe_below = describe_matrix,
    .renamed = follow_records,
};

static void describe(Editor *editor, void *state) {
    records_describe(editor, state, &FACTIONS);
}

static bool reveal(Editor *editor, void *state, FileSpot spot) {
    return records_reveal(editor, state, &FACTIONS, spot);
}

const Section FACTIONS_SECTION = {"Factions",       "Who fights whom",    GLYPH_FLAG,
                                  sizeof(Factions), .describe = describe, .event = records_event,
                                  .reveal = reveal, .free = records_free};
