// What the pointer does on the plan with each tool. From a press to its release is one step of the
// project's history.
#include "editor/maps/easel.h"

#include "world/blocks/files/files.h"

#include <stdlib.h>

// A fill goes no farther than the map's blocks do, or than this many cells.
enum { MOST_FILLED = 1 << 20, TRIGGER_HEIGHT = 3 };
// Estatal lifts a creature that is at a height of exactly 0.
static const double JUST_ABOVE = 0.01;

static void begin(Easel *easel, const char *label) {
    project_begin(easel->editor->project, label, "map stroke");
}

void tools_take(Easel *easel, MapTool tool) {
    easel->tool = tool;
    easel->drag = DRAG_NONE;
    if (tool >= TOOL_BLOCKS && tool <= TOOL_ITEMS)
        easel->tab = TAB_PALETTE;
}

int tools_layer(const Easel *easel) {
    int type = easel->tool == TOOL_BLOCKS ? palette_chosen(easel) : NONE;
    bool is_floor = type != NONE && easel->content->blocks.items[type].is_floor;
    return is_floor && easel->layer == 0 ? -1 : easel->layer;
}

IntBox tools_span(const Easel *easel) {
    Int3 cell = plan_pointed_cell(easel);
    bool spans =
        easel->drag == DRAG_TOOL && easel->drag_nib != NIB_BRUSH && easel->drag_nib != NIB_FILL;
    Int3 first = spans ? int3(easel->first_cell.x, cell.y, easel->first_cell.z) : cell;
    return box_union((IntBox){cell, cell}, (IntBox){first, first});
}

// On top of whatever is solid there.
static Vec3 standing_place(const Easel *easel, Int3 cell) {
    for (int type; (type = sheet_type_at(easel->sheet, cell)) != NONE &&
                   easel->content->blocks.items[type].solid;)
        cell.y++;
    return vec3_of_int3(cell);
}

static void paint(Easel *easel, const Int3 *cells, int type) {
    Tile *tiles = NULL;
    int y = tools_layer(easel);
    array_each (cell, cells)
        arrput(tiles, ((Tile){int3(cell->x, y, cell->z), type}));
    easel_paint(easel, tiles);
    arrfree(tiles);
}

typedef struct CellSet {
    uint64_t key;
} CellSet;

static void erase(Easel *easel, const Int3 *cells) {
    CellSet *erased = NULL;
    Mark *doomed = NULL;
    array_each (cell, cells)
        hmputs(erased, (CellSet){lattice_id(*cell)});
    array_each (mark, easel->marks)
        if (mark->id.kind > MARK_TRIGGER && mark->id.kind < MARK_PLAYER &&
            hmgeti(erased, lattice_id(mark->cells.low)) >= 0)
            arrput(doomed, *mark);
    begin(easel, "Erase");
    if (doomed) {
        easel->selected = (MarkId){0};
        easel_set_value(easel, marks_remove(easel->editor->arena, easel->sheet->value, doomed));
    }
    paint(easel, cells, NONE);
    hmfree(erased);
    arrfree(doomed);
}

// A cell that has one of the kind already is passed over.
static void place(Easel *easel, const Int3 *cells, MarkKind kind, int type) {
    Arena *arena = easel->editor->arena;
    int room = kind == MARK_ITEM ? LEVEL_MAX_PICKUPS : BLOCKS_MAX_ACTORS - 1;
    CellSet *taken = NULL;
    const Value **records = NULL;
    array_each (mark, easel->marks)
        if (mark->id.kind == kind) {
            hmputs(taken, (CellSet){lattice_id(mark->cells.low)});
            room--;
        }
    const Value *blank =
        mark_with_type(arena, NULL, kind, type, easel->content, easel->sheet->estatal);
    array_each (cell, cells) {
        Vec3 at = standing_place(easel, *cell);
        if (hmgeti(taken, lattice_id(blocks_cell_at(at))) >= 0)
            continue;
        if (room-- <= 0) {
            editor_say(easel->editor, INK_WARNING,
                       "This map has as many of those as a map may hold.");
            break;
        }
        at.y += kind == MARK_ITEM                    ? LOOT_HEIGHT
                : easel->sheet->estatal && at.y == 0 ? JUST_ABOVE
                                                     : 0;
        arrput(records, mark_with_position(arena, blank, at));
    }
    begin(easel, kind == MARK_ITEM ? "Place items" : "Place creatures");
    easel_add(easel, kind, records);
    hmfree(taken);
    arrfree(records);
}

// Frees the cells.
static void apply(Easel *easel, Int3 *cells) {
    int chosen = palette_chosen(easel);
    if (easel->tool == TOOL_ERASE) {
        erase(easel, cells);
    } else if (easel->tool == TOOL_BLOCKS && chosen != NONE) {
        begin(easel, "Paint blocks");
        paint(easel, cells, chosen);
    } else if (chosen != NONE) {
        place(easel, cells, easel->tool == TOOL_ITEMS ? MARK_ITEM : MARK_CREATURE, chosen);
    }
    arrfree(cells);
}

// Without `from`, unless that is all of it. Each cell shares a side with the last, so a wall that
// is drawn quickly has no gaps.
static Int3 *cells_along(Int3 from, Int3 to) {
    Int3 *cells = NULL;
    int across = abs(to.x - from.x), down = abs(to.z - from.z);
    for (int x = 0, z = 0; x < across || z < down;) {
        if ((1 + 2 * x) * down < (1 + 2 * z) * across)
            x++;
        else
            z++;
        arrput(cells,
               int3(from.x + (to.x < from.x ? -x : x), to.y, from.z + (to.z < from.z ? -z : z)));
    }
    if (!cells)
        arrput(cells, to);
    return cells;
}

static Int3 *cells_within(IntBox span, bool is_outline) {
    Int3 *cells = NULL;
    box_each (cell, span)
        if (!is_outline || cell.x == span.low.x || cell.x == span.high.x || cell.z == span.low.z ||
            cell.z == span.high.z)
            arrput(cells, cell);
    return cells;
}

static Int3 *cells_joined_to(const Easel *easel, Int3 start) {
    const Sheet *sheet = easel->sheet;
    start.y = tools_layer(easel);
    IntBox bounds = box_union(sheet->grid.bounds, (IntBox){start, start});
    int type = sheet_type_at(sheet, start), width = bounds.high.x - bounds.low.x + 1;
    bool *seen = MEMORY_NEW(bool, width *(bounds.high.z - bounds.low.z + 1));
    Int3 *cells = NULL;
    arrput(cells, start);
    seen[(start.z - bounds.low.z) * width + start.x - bounds.low.x] = true;
    for (int next = 0; next < array_count(cells) && array_count(cells) < MOST_FILLED; next++)
        for (int side = 0; side < 4; side++) {
            Int3 cell = int3_add(cells[next],
                                 int3((side == 1) - (side == 0), 0, (side == 3) - (side == 2)));
            int index = (cell.z - bounds.low.z) * width + cell.x - bounds.low.x;
            if (box_contains(bounds, cell) && !seen[index] && sheet_type_at(sheet, cell) == type) {
                seen[index] = true;
                arrput(cells, cell);
            }
        }
    memory_free(seen);
    return cells;
}

static void add_one(Easel *easel, MarkKind kind, const Value *record) {
    const Value **records = NULL;
    arrput(records, record);
    easel_add(easel, kind, records);
    easel->tool = TOOL_SELECT;
    easel->tab = TAB_SELECTED;
    arrfree(records);
}

static void add_trigger(Easel *easel, IntBox cells) {
    Arena *arena = easel->editor->arena;
    cells.high.y += TRIGGER_HEIGHT - 1;
    begin(easel, "Add a trigger");
    add_one(easel, MARK_TRIGGER, mark_with_cells(arena, NULL, cells));
}

static void extend_route(Easel *easel, Vec3 to) {
    Arena *arena = easel->editor->arena;
    const Mark *mark = easel_selected(easel);
    const Value *route = value_get(mark->record, "route");
    // A round starts where the creature does.
    if (!route || route->kind != VALUE_ARRAY || route->count == 0)
        route =
            value_with_item(arena, &(Value){VALUE_ARRAY}, 0, value_numbers(arena, mark->at.at, 3));
    route = value_with_item(arena, route, route->count, value_numbers(arena, to.at, 3));
    begin(easel, "Add to a route");
    easel_set_mark(easel, mark, value_with(arena, mark->record, "route", route));
}

void tools_pick(Easel *easel) {
    const Mark *mark = plan_pointed_mark(easel);
    if (mark && mark->type != NONE) {
        palette_choose(easel, mark->id.kind == MARK_ITEM ? TOOL_ITEMS : TOOL_CREATURES, mark->type);
        return;
    }
    Int3 cell = plan_pointed_cell(easel);
    while (sheet_type_at(easel->sheet, cell) == NONE && cell.y > easel->sheet->grid.bounds.low.y)
        cell.y--;
    if (sheet_type_at(easel->sheet, cell) != NONE)
        palette_choose(easel, TOOL_BLOCKS, sheet_type_at(easel->sheet, cell));
}

static void set_spawn(Easel *easel, Vec3 at) {
    const Mark *player = &arrlast(easel->marks);
    begin(easel, "Set the spawn");
    easel_set_mark(easel, player, mark_with_position(easel->editor->arena, player->record, at));
    easel->tab = TAB_SELECTED;
}

void tools_press(Easel *easel) {
    Int3 cell = easel->first_cell = easel->last_cell = plan_pointed_cell(easel);
    const Mark *mark = plan_pointed_mark(easel);
    Vec3 at = standing_place(easel, cell);
    easel->drag_nib =
        easel->tool == TOOL_TRIGGER || easel->editor->shift ? NIB_RECTANGLE : easel->nib;
    if (easel->tool == TOOL_SELECT) {
        easel_select(easel, mark ? mark->id : (MarkId){0}, false);
        easel->drag = mark ? DRAG_MARK : DRAG_PAN;
    } else if (easel->tool == TOOL_PICK) {
        tools_pick(easel);
    } else if (easel->tool == TOOL_SPAWN) {
        set_spawn(easel, at);
    } else if (easel->tool == TOOL_ENTRY) {
        begin(easel, "Add an entry");
        add_one(easel, MARK_ENTRY, mark_with_position(easel->editor->arena, NULL, at));
    } else if (easel->tool == TOOL_ROUTE) {
        extend_route(easel, at);
    } else if (easel->drag_nib == NIB_FILL) {
        apply(easel, cells_joined_to(easel, cell));
    } else {
        easel->drag = DRAG_TOOL;
        if (easel->drag_nib == NIB_BRUSH)
            apply(easel, cells_along(cell, cell));
    }
}

void tools_drag(Easel *easel) {
    Int3 cell = plan_pointed_cell(easel), by = int3_sub(cell, easel->last_cell);
    if (by.x == 0 && by.z == 0)
        return;
    if (easel->drag == DRAG_MARK) {
        begin(easel, "Move");
        selection_shift(easel, int3(by.x, 0, by.z));
    } else if (easel->drag_nib == NIB_BRUSH) {
        apply(easel, cells_along(easel->last_cell, cell));
    }
    easel->last_cell = cell;
}

void tools_release(Easel *easel) {
    if (easel->tool == TOOL_TRIGGER)
        add_trigger(easel, tools_span(easel));
    else if (easel->drag_nib != NIB_BRUSH)
        apply(easel, cells_within(tools_span(easel), easel->drag_nib == NIB_OUTLINE));
}
