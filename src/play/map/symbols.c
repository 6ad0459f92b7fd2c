// The small shapes that stand for marks, and the node's handles.
#include "play/map/chart.h"

enum { BODY_DOT = 4 };

static const Rgb DARK = 0x070b14;

static void draw_diamond(Sketch *sketch, Point at, double radius, double border, Rgb color,
                         double alpha) {
    OverlayQuad *quad = sketch_dot(sketch, at, radius, border, color, alpha);
    quad->radius = 1;
    quad->angle = (float)(PI / 4);
}

static void draw_cross(Sketch *sketch, Point at, Rgb color, double alpha) {
    for (int lean = -1; lean <= 1; lean += 2) {
        Point way = {1, lean};
        sketch_line(sketch, point_along(at, way, -5), point_along(at, way, 5), 2.5, color, alpha);
    }
}

static void draw_body(Sketch *sketch, const Mark *mark) {
    if (mark->hidden)
        return;
    if (mark->subject.body == BODY_STAR) {
        double radius = maths_max(mark->radius, BODY_DOT + 2);
        sketch_dot(sketch, mark->at, radius * 2, 0, mark->color, 0.35)->softness =
            (float)(radius * 3);
        sketch_dot(sketch, mark->at, radius, 0, mark->color, 1);
    } else {
        sketch_dot(sketch, mark->at, BODY_DOT, 0, mark->color,
                   1 - maths_smoothstep(BODY_DOT, BODY_DOT + 2, mark->radius));
    }
}

static void draw_symbol(Sketch *sketch, const Mark *mark) {
    double alpha = mark->hidden ? 0.4 : 1;
    Point at = mark->at;
    switch (mark->kind) {
    case MARK_BODY:
        draw_body(sketch, mark);
        break;
    case MARK_GHOST:
        sketch_dot(sketch, at, maths_clamp(mark->radius, 3, 40), 0, mark->color,
                   0.25 * (1 - maths_smoothstep(25, 40, mark->radius)));
        break;
    case MARK_PLAYER:
    case MARK_CRAFT:
        draw_diamond(sketch, at, 6, 0, DARK, alpha);
        draw_diamond(sketch, at, 4.5, mark->kind == MARK_CRAFT ? 1.6 : 0, mark->color, alpha);
        break;
    case MARK_OUTPOST:
        sketch_dot(sketch, at, 6, 0, DARK, alpha)->radius = 1;
        sketch_dot(sketch, at, 4.5, 0, mark->color, alpha)->radius = 1;
        break;
    case MARK_IMPACT:
        draw_cross(sketch, at, mark->color, alpha);
        break;
    case MARK_NODE:
        sketch_dot(sketch, at, 9, 0, DARK, 0.7);
        sketch_dot(sketch, at, 8, 2, mark->color, 1);
        sketch_dot(sketch, at, 3, 0, mark->color, 1);
        break;
    default: {
        bool hollow = mark->kind == MARK_ENTRY || mark->kind == MARK_EXIT ||
                      mark->kind == MARK_REJOIN || mark->kind == MARK_TARGET_THEN;
        sketch_dot(sketch, at, 5.5, 0, DARK, alpha);
        sketch_dot(sketch, at, hollow ? 5 : 4, hollow ? 1.6 : 0, mark->color, alpha);
    }
    }
}

void chart_draw_symbols(Chart *chart) {
    Sketch *sketch = &chart->sketch;
    const Mark *own = chart_find(chart, MARK_APPROACH),
               *other = chart_find(chart, MARK_TARGET_THEN);
    if (own && other)
        sketch_line(sketch, own->at, other->at, 1, own->color, 0.35);
    array_each (mark, chart->marks)
        draw_symbol(sketch, mark);
    const Mark *player = chart_find(chart, MARK_PLAYER);
    if (player && !player->hidden)
        draw_symbol(sketch, player); // on top of all
    for (int i = 0; chart->has_handles && i < HANDLE_COUNT; i++) {
        const Handle *handle = &chart->handles[i];
        Point root = point_along(chart_find(chart, MARK_NODE)->at, handle->direction, 10);
        sketch_line(sketch, root, handle->at, 1.3, AXIS_COLORS[i / 2], 0.7);
        sketch_dot(sketch, handle->at, HANDLE_RADIUS, 0, DARK, 1);
        sketch_dot(sketch, handle->at, HANDLE_RADIUS, 1.8, AXIS_COLORS[i / 2], 1);
    }
}
