#include "ship/hull/livery.h"

#include <string.h>

// A facet cut by lines along two axes is in pieces with at most eight corners. The rest is room
// for rounding.
enum { MOST_CORNERS = 12, MOST_LINES = 2 * LOOK_MAX_STRIPES };

// In the ship's frame, in metres.
typedef struct Livery {
    const Stripe *stripes;
    int count;
    float bounds[LOOK_MAX_STRIPES][2][2]; // by axis, then low and high
    float lines[2][MOST_LINES];           // by axis, ascending
    int line_counts[2];
} Livery;

typedef struct Point {
    float at[3], normal[3];
} Point;

typedef struct Scrap {
    Point points[MOST_CORNERS];
    int count;
} Scrap;

// The facet being cut.
typedef struct Cutting {
    Sheet *sheet;
    const Livery *livery;
    Finish finish; // where there is no stripe
    bool bare;
} Cutting;

static void add_line(Livery *livery, int axis, float line) {
    float *lines = livery->lines[axis];
    int i = livery->line_counts[axis]++;
    for (; i > 0 && lines[i - 1] > line; i--)
        lines[i] = lines[i - 1];
    lines[i] = line;
}

static void lay_out(Livery *livery, const Placement *placement, float cell_metres) {
    const Part *part = placement->part;
    double x = part->width / 2.0, y = part->height / 2.0;
    Spot size = placement_size(placement);
    // Filled edges reach a little beyond the part's own cells.
    const float reach[2][2] = {
        {(float)(placement->x - 1) * cell_metres, (float)(placement->x + size.x + 1) * cell_metres},
        {(float)(placement->y - 1) * cell_metres,
         (float)(placement->y + size.y + 1) * cell_metres}};
    livery->stripes = part->look.stripes.items;
    livery->count = part->look.stripes.count;
    livery->line_counts[0] = livery->line_counts[1] = 0;
    for (int i = 0; i < livery->count; i++) {
        const Stripe *stripe = &livery->stripes[i];
        Vec3 a = placement_point(placement, vec3(x + stripe->x.low, y + stripe->y.low, 0));
        Vec3 b = placement_point(placement, vec3(x + stripe->x.high, y + stripe->y.high, 0));
        for (int axis = 0; axis < 2; axis++) {
            float *bounds = livery->bounds[i][axis];
            bounds[0] = (float)maths_min(a.at[axis], b.at[axis]) * cell_metres;
            bounds[1] = (float)maths_max(a.at[axis], b.at[axis]) * cell_metres;
            for (int end = 0; end < 2; end++)
                if (bounds[end] > reach[axis][0] && bounds[end] < reach[axis][1])
                    add_line(livery, axis, bounds[end]);
        }
    }
}

// The topmost, or NULL.
static const Stripe *stripe_at(const Livery *livery, float x, float y) {
    for (int i = livery->count - 1; i >= 0; i--) {
        const float(*bounds)[2] = livery->bounds[i];
        if (x > bounds[0][0] && x < bounds[0][1] && y > bounds[1][0] && y < bounds[1][1])
            return &livery->stripes[i];
    }
    return NULL;
}

static void add_scrap(const Cutting *cutting, const Scrap *scrap) {
    float x = 0, y = 0, count = (float)scrap->count;
    EACH_OF (point, scrap->points, scrap->count) {
        x += point->at[0];
        y += point->at[1];
    }
    const Stripe *stripe = cutting->bare ? NULL : stripe_at(cutting->livery, x / count, y / count);
    Finish finish = stripe ? (Finish){stripe->color, (float)stripe->shine, (float)stripe->glow}
                           : cutting->finish;
    int first = array_count(cutting->sheet->vertices);
    MeshVertex *vertex = arraddnptr(cutting->sheet->vertices, scrap->count);
    EACH_OF (point, scrap->points, scrap->count)
        *vertex++ = (MeshVertex){{point->at[0], point->at[1], point->at[2]},
                                 {point->normal[0], point->normal[1], point->normal[2]},
                                 {finish.color.r, finish.color.g, finish.color.b},
                                 finish.shine,
                                 finish.glow};
    for (int i = 2; i < scrap->count; i++)
        sheet_add_triangle(cutting->sheet, first, first + i - 1, first + i);
}

static void add_point(Scrap *scrap, const Point *point) {
    if (scrap->count < MOST_CORNERS)
        scrap->points[scrap->count++] = *point;
}

// Always worked out from the low end, so that both triangles on an edge get the very same point.
static void add_crossing(Scrap *scrap, const Point *low, const Point *high, int axis, float line) {
    if (scrap->count == MOST_CORNERS)
        return;
    float t = (line - low->at[axis]) / (high->at[axis] - low->at[axis]);
    Point *point = &scrap->points[scrap->count++];
    for (int i = 0; i < 3; i++) {
        point->at[i] = i == axis ? line : low->at[i] + (high->at[i] - low->at[i]) * t;
        point->normal[i] = low->normal[i] + (high->normal[i] - low->normal[i]) * t;
    }
}

static void split(const Scrap *whole, int axis, float line, Scrap *below, Scrap *above) {
    below->count = above->count = 0;
    const Point *from = &whole->points[whole->count - 1];
    EACH_OF (to, whole->points, whole->count) {
        float start = from->at[axis], end = to->at[axis];
        if ((start < line && end > line) || (start > line && end < line)) {
            const Point *low = start < end ? from : to, *high = start < end ? to : from;
            add_crossing(below, low, high, axis, line);
            add_crossing(above, low, high, axis, line);
        }
        if (end <= line)
            add_point(below, to);
        if (end >= line)
            add_point(above, to);
        from = to;
    }
}

// The first line along an axis that passes through the scrap, or NULL.
static const float *line_through(const Livery *livery, const Scrap *scrap, int axis) {
    if (livery->line_counts[axis] == 0)
        return NULL;
    float low = INFINITY, high = -INFINITY;
    EACH_OF (point, scrap->points, scrap->count) {
        low = point->at[axis] < low ? point->at[axis] : low;
        high = point->at[axis] > high ? point->at[axis] : high;
    }
    EACH_OF (line, livery->lines[axis], livery->line_counts[axis])
        if (*line > low)
            return *line < high ? line : NULL;
    return NULL;
}

// Every triangle meets the lines in the same order, which keeps their cuts alike.
static void cut(const Cutting *cutting, const Scrap *scrap, int first_axis) {
    for (int axis = first_axis; axis < 2; axis++) {
        const float *line = line_through(cutting->livery, scrap, axis);
        if (line) {
            Scrap below, above;
            split(scrap, axis, *line, &below, &above);
            cut(cutting, &below, axis + 1);
            cut(cutting, &above, axis);
            return;
        }
    }
    add_scrap(cutting, scrap);
}

// Whether two triangles make a parallelogram. Most do, and cutting them as one saves vertices.
static bool is_flat_pair(const MeshVertex *vertices, const uint32_t indices[6]) {
    if (indices[3] != indices[0] || indices[4] != indices[2])
        return false;
    const float *a = vertices[indices[0]].position, *b = vertices[indices[1]].position;
    const float *c = vertices[indices[2]].position, *d = vertices[indices[5]].position;
    return a[0] + c[0] == b[0] + d[0] && a[1] + c[1] == b[1] + d[1] && a[2] + c[2] == b[2] + d[2];
}

void livery_paint(Sheet *sheet, const Placement *placement, const Sheet *plates, int bare) {
    Livery livery;
    lay_out(&livery, placement, sheet->cell_metres);
    int end = array_count(plates->indices);
    for (int i = 0; i < end;) {
        const uint32_t *indices = &plates->indices[i];
        bool pair = i + 6 <= end && is_flat_pair(plates->vertices, indices);
        Scrap scrap;
        scrap.count = pair ? 4 : 3;
        for (int k = 0; k < scrap.count; k++) {
            const MeshVertex *vertex = &plates->vertices[indices[k < 3 ? k : 5]];
            memcpy(scrap.points[k].at, vertex->position, sizeof vertex->position);
            memcpy(scrap.points[k].normal, vertex->normal, sizeof vertex->normal);
        }
        const MeshVertex *old = &plates->vertices[indices[0]];
        Finish finish = {{old->color[0], old->color[1], old->color[2], 1}, old->shine, old->glow};
        cut(&(Cutting){sheet, &livery, finish, i >= bare}, &scrap, 0);
        i += pair ? 6 : 3;
    }
}
