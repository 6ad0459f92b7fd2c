// Draws the plan: one layer's tiles over the ghosts of those below, then the grid, the marks and
// what the tool in hand would do.
#include "editor/maps/easel.h"

#include "play/blocks/looks.h"
#include "render/renderer.h"

#include "base/color.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { GHOST_DEPTH = 12, MAJOR_LINES = 16 };
// In points to a block. Below the first, tiles are plain colours.
static const double TEXTURED_FROM = 5, GRID_FROM = 9, LEAST_MARK = 12, LEAST_SAMPLE = 2;

typedef struct Paint {
    uint8_t r, g, b, a; // sRGB
} Paint;

static const Paint PAPER = {14, 22, 30, 255}, WHITE = {255, 255, 255, 255}, DARK = {8, 12, 18, 255},
                   ERASER = {255, 96, 84, 255};
static const Paint MARK_PAINTS[MARK_KINDS] = {
    [MARK_TRIGGER] = {200, 140, 255, 255}, [MARK_ENTRY] = {110, 200, 255, 255},
    [MARK_ITEM] = {255, 208, 96, 255},     [MARK_CREATURE] = {255, 120, 100, 255},
    [MARK_PLAYER] = {96, 232, 150, 255},
};

typedef struct Pen {
    Easel *easel;
    Plan *plan;
    double scale;
    OverlayQuad blank;
    IntBox sight;
} Pen;

static Paint faded(Paint paint, double share) {
    paint.a = (uint8_t)(paint.a * share);
    return paint;
}

static Paint paint_of(Color color) {
    return (Paint){(uint8_t)(color_to_srgb(color.r) * 255), (uint8_t)(color_to_srgb(color.g) * 255),
                   (uint8_t)(color_to_srgb(color.b) * 255), 255};
}

// `box` is in points.
static OverlayQuad *add_box(Pen *pen, Box2 box, Paint paint) {
    OverlayQuad quad = pen->blank;
    quad.x = (float)round(box.low.x * pen->scale);
    quad.y = (float)round(box.low.y * pen->scale);
    quad.width = fmaxf((float)round(box.high.x * pen->scale) - quad.x, 1);
    quad.height = fmaxf((float)round(box.high.y * pen->scale) - quad.y, 1);
    memcpy(quad.color, &paint, sizeof quad.color);
    arrput(pen->plan->quads, quad);
    return &arrlast(pen->plan->quads);
}

static void add_image(Pen *pen, Box2 box, RomImage *image, ImageFit fit, Paint tint) {
    arrput(pen->plan->images, ((OverlayImage){array_count(pen->plan->quads), image, fit}));
    OverlayQuad *quad = add_box(pen, box, tint);
    quad->u1 = quad->v1 = 1;
}

static void add_frame(Pen *pen, Box2 box, double width, Paint paint) {
    add_box(pen, box, paint)->border = (float)(width * pen->scale);
}

// With no `border` it is filled.
static void add_disc(Pen *pen, Vec2 at, double radius, double border, Paint paint) {
    OverlayQuad *quad = add_box(pen, box2_around(at, radius), paint);
    quad->radius = quad->width;
    quad->border = (float)(border * pen->scale);
}

static void add_line(Pen *pen, Vec2 from, Vec2 to, double width, Paint paint) {
    Vec2 middle = vec2_lerp(from, to, 0.5),
         half = vec2((vec2_distance(from, to) + width) / 2, width / 2);
    OverlayQuad *quad = add_box(pen, (Box2){vec2_sub(middle, half), vec2_add(middle, half)}, paint);
    quad->radius = quad->height;
    quad->angle = (float)atan2(to.y - from.y, to.x - from.x);
}

static Box2 box_of(const Pen *pen, IntBox cells) {
    return (Box2){plan_point(pen->plan, vec2(cells.low.x - 0.5, cells.low.z - 0.5)),
                  plan_point(pen->plan, vec2(cells.high.x + 0.5, cells.high.z + 0.5))};
}

static Vec2 point_of(const Pen *pen, Vec3 at) {
    return plan_point(pen->plan, vec2(at.x, at.z));
}

static bool is_see_through(const BlockLook *look) {
    return look->cross || look->opacity < 1;
}

static void gather_column(Pen *pen, int x, int z, int step, bool merges) {
    const Easel *easel = pen->easel;
    int first = int_max(0, easel->layer - easel->sheet->grid.bounds.high.y);
    int last = int_min(GHOST_DEPTH, easel->layer - easel->sheet->grid.bounds.low.y);
    for (int depth = first; depth <= last; depth++) {
        int type = sheet_type_at(easel->sheet, int3(x, easel->layer - depth, z));
        if (type == NONE)
            continue;
        PlanTile *before = array_count(pen->plan->tiles) ? &arrlast(pen->plan->tiles) : NULL;
        if (merges && before && before->z == z && before->x + before->length == x &&
            before->type == type && before->depth == depth)
            before->length += step;
        else
            arrput(pen->plan->tiles, ((PlanTile){x, z, step, type, depth}));
        if (merges || !is_see_through(&easel->looks[type]))
            return;
    }
}

// The deepest first, and those with one picture together, since they are drawn in one go.
static int compare_tiles(const void *first, const void *second) {
    const PlanTile *a = first, *b = second;
    return a->depth != b->depth ? b->depth - a->depth : a->type - b->type;
}

static Paint ghostly(Paint paint, int depth) {
    double light = depth == 0 ? 1 : 0.2 + 0.3 / depth;
    return (Paint){(uint8_t)(paint.r * light * (depth ? 0.92 : 1)), (uint8_t)(paint.g * light),
                   (uint8_t)maths_min(paint.b * light * (depth ? 1.12 : 1), 255), paint.a};
}

static void add_tile(Pen *pen, IntBox cells, int type, int depth, double opacity) {
    const BlockLook *look = &pen->easel->looks[type];
    // A wall is cut through by the layer, and shows the face that it is known by.
    Int3 above = int3(cells.low.x, pen->easel->layer + 1, cells.low.z);
    bool is_cut = depth == 0 && sheet_type_at(pen->easel->sheet, above) == type;
    RomImage *image = look->images[is_cut || look->cross ? BLOCK_SIDE : BLOCK_TOP];
    opacity *= maths_max(look->opacity, 0.45);
    if (image && pen->plan->zoom >= TEXTURED_FROM && cells.low.x == cells.high.x)
        add_image(pen, box_of(pen, cells), image, FIT_STRETCH,
                  faded(ghostly(WHITE, depth), opacity));
    else
        add_box(pen, box_of(pen, cells),
                faded(ghostly(paint_of(image && looks_prepare(image) ? image->mean : look->color),
                              depth),
                      opacity));
}

// A line where this layer's blocks end, so that they stand out from a floor of the same stuff.
static void add_edges(Pen *pen, const PlanTile *tile) {
    const Sheet *sheet = pen->easel->sheet;
    Int3 cell = int3(tile->x, pen->easel->layer, tile->z);
    Box2 box = box_of(pen, (IntBox){cell, cell});
    for (int side = 0; side < 4; side++) {
        Int3 way = int3((side == 1) - (side == 0), 0, (side == 3) - (side == 2));
        if (sheet_type_at(sheet, int3_add(cell, way)) != NONE)
            continue;
        Box2 edge = {
            {way.x > 0 ? box.high.x - 1 : box.low.x, way.z > 0 ? box.high.y - 1 : box.low.y},
            {way.x < 0 ? box.low.x + 1 : box.high.x, way.z < 0 ? box.low.y + 1 : box.high.y}};
        add_box(pen, edge, faded(WHITE, 0.5));
    }
}

static void add_tiles(Pen *pen) {
    Plan *plan = pen->plan;
    IntBox bounds = pen->easel->sheet->grid.bounds;
    bounds.low.y = bounds.high.y = pen->easel->layer;
    IntBox cells = box_intersect(pen->sight, bounds);
    bool is_plain = plan->zoom < TEXTURED_FROM;
    int step = plan->zoom < LEAST_SAMPLE ? 2 : 1;
    array_clear(plan->tiles);
    for (int z = cells.low.z & -step; z <= cells.high.z; z += step)
        for (int x = cells.low.x & -step; x <= cells.high.x; x += step)
            gather_column(pen, x, z, step, is_plain);
    if (plan->tiles && !is_plain)
        qsort(plan->tiles, arrlenu(plan->tiles), sizeof *plan->tiles, compare_tiles);
    array_each (tile, plan->tiles)
        add_tile(pen,
                 (IntBox){int3(tile->x, 0, tile->z),
                          int3(tile->x + tile->length - 1, 0, tile->z + step - 1)},
                 tile->type, tile->depth, 1);
    array_each (tile, plan->tiles)
        if (tile->depth == 0 && !is_plain)
            add_edges(pen, tile);
}

static void add_grid(Pen *pen) {
    Box2 all = box_of(pen, pen->sight);
    bool is_fine = pen->plan->zoom >= GRID_FROM;
    for (int axis = 0; axis <= 2; axis += 2)
        for (int at = pen->sight.low.at[axis]; at <= pen->sight.high.at[axis]; at++) {
            bool is_major = at % MAJOR_LINES == 0;
            Vec2 point = plan_point(pen->plan, vec2(at - 0.5, at - 0.5));
            Box2 line = axis ? (Box2){{all.low.x, point.y}, {all.high.x, point.y}}
                             : (Box2){{point.x, all.low.y}, {point.x, all.high.y}};
            if (is_major || is_fine)
                add_box(pen, line, faded(WHITE, is_major && is_fine ? 0.13 : 0.055));
        }
}

static void add_route(Pen *pen, const Mark *mark, double strength) {
    const Value *route = value_get(mark->record, "route");
    int count = value_count(route);
    Paint paint = faded(MARK_PAINTS[MARK_CREATURE], strength);
    for (int i = 0; i < count; i++) {
        Vec2 stop = point_of(pen, mark_point(route->items[i].value));
        add_line(pen, stop, point_of(pen, mark_point(route->items[(i + 1) % count].value)), 2,
                 paint);
        add_disc(pen, stop, 4, 0, paint);
    }
}

static void add_mark(Pen *pen, const Mark *mark, double strength) {
    MarkKind kind = mark->id.kind;
    Paint paint = faded(MARK_PAINTS[kind], strength);
    bool is_selected = mark_id_equal(mark->id, pen->easel->selected);
    if (kind == MARK_TRIGGER) {
        add_box(pen, box_of(pen, mark->cells), faded(paint, 0.16));
        add_frame(pen, box_of(pen, mark->cells), is_selected ? 2.5 : 1.5,
                  is_selected ? WHITE : paint);
        return;
    }
    Vec2 at = point_of(pen, mark->at);
    double radius = maths_max(pen->plan->zoom, LEAST_MARK) * (kind == MARK_ITEM ? 0.42 : 0.52);
    if (kind == MARK_CREATURE)
        add_route(pen, mark, is_selected ? 1 : strength * 0.35);
    if (kind != MARK_ITEM) {
        double yaw = value_number_at(mark->record, "yaw", 0);
        add_line(pen, at, vec2_along(at, vec2(-sin(yaw), -cos(yaw)), radius * 1.45), radius * 0.3,
                 paint);
    }
    add_disc(pen, at, radius, 0, faded(DARK, strength));
    RomImage *image = easel_picture_of(pen->easel, mark);
    add_disc(pen, at, image ? radius : radius * 0.45, 0, faded(paint, image ? 0.3 : 1));
    if (image)
        add_image(pen, box2_around(at, radius * 0.8), image, FIT_CONTAIN, faded(WHITE, strength));
    add_disc(pen, at, radius, 1.5, paint);
    if (is_selected)
        add_disc(pen, at, radius + 4, 2, WHITE);
}

static void add_marks(Pen *pen) {
    IntBox near = box_grow(pen->sight, 2);
    near.low.y = INT_MIN;
    near.high.y = INT_MAX;
    array_each (mark, pen->easel->marks) {
        double strength = plan_shows(pen->easel, mark);
        if (strength > 0 && (mark_id_equal(mark->id, pen->easel->selected) ||
                             !box_is_empty(box_intersect(near, mark->cells))))
            add_mark(pen, mark, strength);
    }
}

static void add_preview_of(Pen *pen, Int3 cell, int chosen) {
    static const MarkKind KINDS[TOOL_ROUTE + 1] = {[TOOL_CREATURES] = MARK_CREATURE,
                                                   [TOOL_ITEMS] = MARK_ITEM,
                                                   [TOOL_SPAWN] = MARK_PLAYER,
                                                   [TOOL_ENTRY] = MARK_ENTRY};
    MapTool tool = pen->easel->tool;
    if (tool == TOOL_BLOCKS && chosen != NONE)
        add_tile(pen, (IntBox){cell, cell}, chosen, 0, 0.75);
    else if (tool == TOOL_ERASE || tool == TOOL_TRIGGER)
        add_box(pen, box_of(pen, (IntBox){cell, cell}),
                faded(tool == TOOL_ERASE ? ERASER : MARK_PAINTS[MARK_TRIGGER], 0.35));
    else if (KINDS[tool])
        add_mark(pen, &(Mark){{KINDS[tool], NONE, NONE}, .type = chosen, .at = vec3_of_int3(cell)},
                 0.6);
}

static void add_preview(Pen *pen) {
    Easel *easel = pen->easel;
    if (easel->drag != DRAG_TOOL && (easel->drag || !easel->is_pointing))
        return;
    const Mark *mark = easel->tool == TOOL_SELECT ? plan_pointed_mark(easel) : NULL;
    if (mark && mark->id.kind != MARK_TRIGGER) {
        add_disc(pen, point_of(pen, mark->at), maths_max(pen->plan->zoom, LEAST_MARK) * 0.52 + 4, 2,
                 faded(WHITE, 0.6));
        return;
    }
    IntBox span = tools_span(easel), seen = box_intersect(span, pen->sight),
           inside = box_grow(span, -1);
    inside.low.y = inside.high.y = span.low.y;
    int chosen = palette_chosen(easel);
    if (pen->plan->zoom >= TEXTURED_FROM)
        box_each (cell, seen)
            if (easel->drag_nib != NIB_OUTLINE || !box_contains(inside, cell))
                add_preview_of(pen, cell, chosen);
    add_frame(pen, box2_grow(box_of(pen, span), 1), 1.5,
              easel->tool == TOOL_ERASE ? ERASER : WHITE);
}

void plan_draw(Easel *easel, Renderer *renderer, double scale) {
    Plan *plan = &easel->plan;
    Box2 all = {{plan->place.x, plan->place.y},
                {plan->place.x + plan->place.width, plan->place.y + plan->place.height}};
    Vec2 low = plan_place(plan, all.low), high = plan_place(plan, all.high);
    Pen pen = {easel,
               plan,
               scale,
               {.clip = {(float)round(all.low.x * scale), (float)round(all.low.y * scale),
                         (float)round(all.high.x * scale), (float)round(all.high.y * scale)},
                .softness = 1},
               {blocks_cell_at(vec3(low.x, easel->layer, low.y)),
                blocks_cell_at(vec3(high.x, easel->layer, high.y))}};
    array_clear(plan->quads);
    array_clear(plan->images);
    add_box(&pen, all, PAPER);
    add_tiles(&pen);
    if (!plan->hides_grid)
        add_grid(&pen);
    add_marks(&pen);
    add_preview(&pen);
    renderer_draw_overlay(renderer,
                          &(Overlay){plan->quads, array_count(plan->quads), .images = plan->images,
                                     .image_count = array_count(plan->images)});
}
