// The canvas that a part's cells and edges are painted on, and its brushes.
#include "editor/parts/parts.h"
#include "editor/parts/sketch.h"

#include <ctype.h>
#include <string.h>

enum { BRUSHES_WIDTH = 140, SWATCH = 14, MARGIN = 20, LARGEST_CELL = 84 };

typedef enum BrushTarget { ON_CELL, ON_EDGE, MARK_CORE, MARK_CONSOLE, MARK_ROOT } BrushTarget;

typedef struct PartBrush {
    const char *heading, *name;
    BrushTarget target;
    char letter;
    Color color;
    double width; // of an edge, in cells
    const char *tip;
} PartBrush;

enum {
    BRUSH_ROOM,
    BRUSH_CORRIDOR,
    BRUSH_UTILITIES,
    BRUSH_SOLID,
    BRUSH_NO_CELL,
    BRUSH_WALL,
    BRUSH_BEARING,
    BRUSH_ARMOUR,
    BRUSH_NO_EDGE,
    BRUSH_CORE,
    BRUSH_CONSOLE,
    BRUSH_ROOT
};

static const PartBrush BRUSHES[] = {
    {"Cells", "Room", ON_CELL, 'r', {0.13F, 0.07F, 0.27F, 1}, .tip = "A room that crew can enter"},
    {NULL, "Corridor", ON_CELL, 'c', {0.03F, 0.13F, 0.27F, 1}, .tip = "Carries crew and air"},
    {NULL,
     "Utilities",
     ON_CELL,
     'u',
     {0.02F, 0.22F, 0.19F, 1},
     .tip = "A corridor that carries fuel and power too"},
    {NULL, "Solid", ON_CELL, '#', {0.08F, 0.09F, 0.11F, 1}, .tip = "Nothing passes through it"},
    {NULL, "No cell", ON_CELL, '.', {0.008F, 0.017F, 0.028F, 1}, .tip = "Not in the part"},
    {"Edges", "Wall", ON_EDGE, '|', {0.55F, 0.6F, 0.66F, 1}, 0.06, "A wall, a floor or a ceiling"},
    {NULL,
     "Load-bearing",
     ON_EDGE,
     '=',
     {0.95F, 0.42F, 0.05F, 1},
     0.13,
     "Parts are joined where two of these meet"},
    {NULL,
     "Armour",
     ON_EDGE,
     '@',
     {0.75F, 0.08F, 0.1F, 1},
     0.17,
     "Takes damage first, and lets nothing through"},
    {NULL, "No edge", ON_EDGE, ' ', {0.03F, 0.05F, 0.07F, 1}, 0.06, "Leaves the way open"},
    {"Marks", "Core", MARK_CORE, .color = {1, 0.85F, 0.3F, 1},
     .tip = "The cells that its model stands in"},
    {NULL, "Console", MARK_CONSOLE, .color = {0.3F, 0.85F, 1, 1},
     .tip = "Equipment that crew walk to"},
    {NULL, "Root", MARK_ROOT, .color = {1, 1, 1, 1},
     .tip = "The part snaps off when this cell loses its support"},
};

static const PartBrush *brush_of(unsigned char letter, bool is_cell) {
    if (is_cell && letter != '.' && !strchr("cCuU", letter))
        return &BRUSHES[isalpha(letter) ? BRUSH_ROOM : BRUSH_SOLID];
    EACH_OF (brush, &BRUSHES[0], COUNT_OF(BRUSHES))
        if (brush->target == (is_cell ? ON_CELL : ON_EDGE) &&
            brush->letter == (letter == '-' ? '|' : tolower(letter)))
            return brush;
    return &BRUSHES[BRUSH_NO_EDGE];
}

// The letter of the cell or the edge under a point. False if that is off the picture.
static bool aim(const PartPainter *painter, Vec2 point, Spot *at) {
    Vec2 cells = vec2_scale(vec2_sub(point, painter->corner), 1 / maths_max(painter->cell_size, 1));
    Spot cell = {(int)floor(cells.x), (int)floor(cells.y)}, size = painter->size;
    *at = (Spot){2 * cell.x + 1, 2 * cell.y + 1};
    if (BRUSHES[painter->brush].target == ON_EDGE) {
        double x = cells.x - cell.x - 0.5, y = cells.y - cell.y - 0.5;
        // Near a corner, a stroke along one line would catch the edges that cross it.
        if (maths_min(fabs(x), fabs(y)) > 0.25)
            return false;
        at->x += fabs(x) > fabs(y) ? (x > 0 ? 1 : -1) : 0;
        at->y += fabs(x) > fabs(y) ? 0 : (y > 0 ? 1 : -1);
    }
    return at->x >= 0 && at->y >= 0 && at->x <= 2 * size.x && at->y <= 2 * size.y;
}

// The letter that the picture already uses for the part's own type, or else a free one.
static char own_room_letter(const Sketch *sketch, const Value *rooms) {
    char taken[128] = {['c'] = 1, ['u'] = 1};
    for (int i = 0; i < value_count(rooms); i++)
        if (rooms->items[i].key)
            taken[tolower(rooms->items[i].key[0] & 127)] = 1;
    for (int y = 1; y < sketch->rows; y += 2)
        for (int x = 1; x < sketch->columns; x += 2)
            if (isalpha(sketch->letters[y][x]) && !taken[tolower(sketch->letters[y][x])])
                return (char)tolower(sketch->letters[y][x]);
    char letter = 'r';
    while (letter < 'z' && taken[(int)letter])
        letter++;
    return letter;
}

static const Value *mark_console(Arena *arena, PartPainter *painter, const Value *part, Spot cell,
                                 bool first, bool erases) {
    const Value *points = value_get(part, "points");
    points = points && points->kind == VALUE_ARRAY ? points : value_new(arena, VALUE_ARRAY);
    int index = sketch_find_place(points, cell);
    painter->sets = first ? index < 0 && !erases : painter->sets;
    if (painter->sets == (index >= 0))
        return part;
    return value_with(arena, part, "points",
                      value_with_item(arena, points, painter->sets ? points->count : index,
                                      painter->sets ? sketch_place(arena, cell) : NULL));
}

static const Value *dab(Arena *arena, PartPainter *painter, Sketch *sketch, const Value *part,
                        Spot at, bool first) {
    const PartBrush *brush = &BRUSHES[painter->brush];
    bool erases = painter->canvas.held == KEY_MOUSE_RIGHT;
    int old = (unsigned char)sketch->letters[at.y][at.x], letter = (unsigned char)brush->letter;
    Spot cell = {at.x / 2, at.y / 2};
    if (brush->target == MARK_CONSOLE)
        return isalpha(old) ? mark_console(arena, painter, part, cell, first, erases) : part;
    if (brush->target == MARK_ROOT)
        return old == '.'
                   ? part
                   : value_with(arena, part, "root", erases ? NULL : sketch_place(arena, cell));
    if (brush->target == MARK_CORE) {
        painter->sets = first ? !isupper(old) && !erases : painter->sets;
        letter = painter->sets ? toupper(old) : tolower(old);
    } else if (erases) {
        letter = brush->target == ON_CELL ? '.' : ' ';
    } else if (brush->target == ON_CELL) {
        if (painter->brush == BRUSH_ROOM)
            letter = painter->room ? tolower(painter->room)
                                   : own_room_letter(sketch, value_get(part, "rooms"));
        letter = isupper(old) ? toupper(letter) : letter;
    }
    sketch_set(sketch, at, (char)letter);
    return sketch->letters[at.y][at.x] == old ? part : sketch_write(arena, sketch, part);
}

void painter_event(Editor *editor, PartPainter *painter, const char *file, const Event *event) {
    Handling handling = viewport_handle(editor, &painter->canvas, event, false);
    if (!painter->canvas.held || painter->canvas.held == KEY_MOUSE_MIDDLE)
        return;
    const Value *before = project_value(editor->project, file), *part = before;
    Sketch sketch;
    sketch_read(&sketch, part);
    painter->size = (Spot){sketch.columns / 2, sketch.rows / 2};
    int steps = (int)(4 * vec2_length(handling.dragged) / maths_max(painter->cell_size, 1));
    for (int i = steps; i >= 0; i--) {
        Spot at;
        if (aim(painter,
                vec2_along(painter->canvas.pointer, handling.dragged, -(double)i / (steps + 1)),
                &at))
            part = dab(editor->arena, painter, &sketch, part, at, handling.pressed);
    }
    if (value_same(part, before))
        return;
    project_begin(editor->project, "Paint the part", "part stroke");
    project_set_value(editor->project, file, part);
}

static void describe_brush(Editor *editor, PartPainter *painter, int index, const char *name,
                           char room) {
    const PartBrush *brush = &BRUSHES[index];
    if (editor_open_chip(editor, name, painter->brush == index && painter->room == room,
                         brush->tip)) {
        painter->brush = index;
        painter->room = room;
    }
    double side = brush->target > MARK_CORE ? SWATCH / 2.0 : SWATCH;
    ui_box (editor->ui, .width = SWATCH, .loose = true, .align = ALIGN_CENTRE)
        ui_shape(editor->ui, .width = side,
                 .height = brush->target == ON_EDGE ? 40 * brush->width : side,
                 .tint = &brush->color, .outline = brush->target == ON_CELL ? INK_LINE : INK_NONE,
                 .radius = brush->target >= MARK_CORE ? RADIUS_ROUND : RADIUS_NONE);
    ui_text(editor->ui, name, SIZE_CAPTION);
    ui_close(editor->ui);
}

static void describe_brushes(Editor *editor, PartPainter *painter, const Value *rooms) {
    ui_box (editor->ui, .key = "brushes", .width = BRUSHES_WIDTH, .height = ui_height(editor->ui),
            .scroll = true, .solid = true, .tint = &PANEL_TINT, .pad = SPACE_TINY,
            .pad_x = SPACE_SMALL)
        for (int i = 0; i < COUNT_OF(BRUSHES); i++) {
            if (BRUSHES[i].heading)
                ui_box (editor->ui, .pad = SPACE_TINY)
                    editor_heading(editor, BRUSHES[i].heading);
            describe_brush(editor, painter, i, BRUSHES[i].name, 0);
            for (int k = 0; i == BRUSH_ROOM && k < value_count(rooms); k++) {
                const char *key = rooms->items[k].key;
                if (key && isalpha(key[0] & 127))
                    describe_brush(editor, painter, i, value_text_at(rooms, key, key), key[0]);
            }
        }
}

// From the middle of the canvas, where the middle of the picture is.
static Vec2 place_of(const PartPainter *painter, Spot at) {
    return vec2_scale(vec2(at.x - painter->size.x, at.y - painter->size.y), painter->cell_size / 2);
}

static void draw_dot(Ui *ui, Vec2 at, double width, Color color, double border) {
    ui_mark(ui, (UiMark){at.x, at.y, at.x, at.y, width, color, border});
}

static void draw_edge(Ui *ui, const PartPainter *painter, Spot at, double width, Color color) {
    Vec2 from = place_of(painter, (Spot){at.x - at.x % 2, at.y - at.y % 2});
    Vec2 to = place_of(painter, (Spot){at.x + at.x % 2, at.y + at.y % 2});
    ui_mark(ui, (UiMark){from.x, from.y, to.x, to.y, maths_max(width * painter->cell_size, 1.5),
                         color});
}

static void draw_marks(Ui *ui, const PartPainter *painter, const Sketch *sketch, const Part *part) {
    double size = painter->cell_size;
    for (int index = BRUSH_WALL; index <= BRUSH_ARMOUR; index++)
        for (int y = 0; y < sketch->rows; y++)
            for (int x = 1 - y % 2; x < sketch->columns; x += 2)
                if (brush_of(sketch->letters[y][x], false) == &BRUSHES[index])
                    draw_edge(ui, painter, (Spot){x, y}, BRUSHES[index].width,
                              BRUSHES[index].color);
    bool fits = part && part->width == painter->size.x && part->height == painter->size.y;
    for (int y = 1; y < sketch->rows; y += 2)
        for (int x = 1; x < sketch->columns; x += 2) {
            Vec2 at = place_of(painter, (Spot){x, y});
            Spot spot = {x / 2, painter->size.y - 1 - y / 2};
            if (isupper(sketch->letters[y][x]))
                draw_dot(ui, at, 0.5 * size, BRUSHES[BRUSH_CORE].color, maths_max(0.05 * size, 1));
            if (fits && part_cell(part, spot)->console)
                draw_dot(ui, vec2_along(at, vec2(1, -1), 0.29 * size), 0.16 * size,
                         BRUSHES[BRUSH_CONSOLE].color, 0);
            if (fits && part->root.x == spot.x && part->root.y == spot.y)
                draw_dot(ui, at, 0.16 * size, BRUSHES[BRUSH_ROOT].color, 0);
        }
    Spot at;
    if (painter->canvas.hovered && BRUSHES[painter->brush].target == ON_EDGE &&
        aim(painter, painter->canvas.pointer, &at))
        draw_edge(ui, painter, at, 0.2, (Color){1, 1, 1, 0.35F});
}

static void describe_cells(Ui *ui, const PartPainter *painter, const Sketch *sketch,
                           const Value *rooms) {
    Spot aimed = {0};
    if (!painter->canvas.hovered || !aim(painter, painter->canvas.pointer, &aimed))
        aimed = (Spot){0};
    for (int y = 1; y < sketch->rows; y += 2)
        for (int x = 1; x < sketch->columns; x += 2) {
            Vec2 at = place_of(painter, (Spot){x, y});
            unsigned char letter = sketch->letters[y][x];
            const char *room = value_text_at(rooms, (char[]){(char)tolower(letter), 0}, NULL);
            ui_box (ui, .anchor = ANCHOR_CENTRE, .x = at.x, .y = at.y,
                    .width = painter->cell_size - 1, .height = painter->cell_size - 1,
                    .tint = &brush_of(letter, true)->color, .justify = ALIGN_END,
                    .pad = room ? SPACE_TINY : SPACE_NONE,
                    .outline = aimed.x == x && aimed.y == y ? INK_TEXT : INK_NONE)
                if (room)
                    ui_text(ui, room, .points = 0.2 * painter->cell_size, .align = ALIGN_CENTRE);
        }
}

void painter_describe(Editor *editor, PartPainter *painter, const char *file, const Part *part) {
    Ui *ui = editor->ui;
    const Value *value = project_value(editor->project, file), *rooms = value_get(value, "rooms");
    Sketch sketch;
    sketch_read(&sketch, value);
    painter->size = (Spot){sketch.columns / 2, sketch.rows / 2};
    describe_brushes(editor, painter, rooms);
    ui_open(ui,
            (UiBox){"canvas", .grow = 1, .width = 1, .height = ui_height(ui), .tint = &BAR_TINT});
    UiPlace place = painter->canvas.place = ui_place(ui);
    painter->cell_size =
        maths_clamp(floor(maths_min((place.width - 2 * MARGIN) / painter->size.x,
                                    (place.height - 2 * MARGIN) / painter->size.y)),
                    2, LARGEST_CELL);
    painter->corner = vec2_add(vec2(place.x + place.width / 2, place.y + place.height / 2),
                               place_of(painter, (Spot){0}));
    describe_cells(ui, painter, &sketch, rooms);
    ui_box (ui, .key = "marks", .anchor = ANCHOR_FILL)
        draw_marks(ui, painter, &sketch, part);
    ui_close(ui);
}
