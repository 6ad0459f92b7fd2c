// A line sweeps down the shape, in a frame turned so that no edge is likely to lie along it. A
// trapezoid lasts as long as the same two edges bound it.
#include "rom/svg/trapezoids.h"

#include "rom/svg/stroke.h"

#include <stdlib.h>

static const double SKEW_RADIANS = 0.0123;
// In looks at an edge. Each edge brings enough for a plain shape, so only scribbles run out.
static const double MOST_WORK = 1e8, WORK_A_PIECE = 400, WORK_GIVEN_AN_EDGE = 500;
// A path of so few steps cannot be slow.
enum { HARMLESS_STEPS = 16 };

typedef struct Edge {
    Vec2 top, bottom;
    double slope, x;
    int winding;
    const struct Edge *partner; // on the right of the trapezoid that this one is on the left of
    double since;
} Edge;

typedef struct Sweep {
    Vec2 turn; // from its frame to the contours'
    bool even_odd;
    Edge *edges, **active; // stb_ds arrays
    Trapezoid **out;
    double work;
} Sweep;

static double x_at(const Edge *edge, double y) {
    return y >= edge->bottom.y ? edge->bottom.x : edge->top.x + edge->slope * (y - edge->top.y);
}

// Along a landscape it cuts few edges at a time, and across it a great many.
static Vec2 choose_turn(const Contours *contours) {
    Box2 box = BOX2_EMPTY;
    Vec2 travel = {0};
    array_each (point, contours->points) {
        box = box2_with(box, *point);
        if (point > contours->points)
            travel =
                vec2_add(travel, vec2(fabs(point->x - point[-1].x), fabs(point->y - point[-1].y)));
    }
    bool sideways = travel.x * box2_size(box).y < travel.y * box2_size(box).x;
    return vec2_of_angle(SKEW_RADIANS + (sideways ? PI / 2 : 0));
}

static int compare_edges(const void *a, const void *b) {
    double left = ((const Edge *)a)->top.y, right = ((const Edge *)b)->top.y;
    return (left > right) - (left < right);
}

static void gather_edges(Sweep *sweep, const Contours *contours) {
    Vec2 back = vec2(sweep->turn.x, -sweep->turn.y);
    array_each (run, contours->runs) {
        for (int i = 0; i < run->count && run->count > 2; i++) {
            Vec2 from = vec2_turn(contour_point(contours, run, i), back);
            Vec2 to = vec2_turn(contour_point(contours, run, i + 1), back);
            bool falls = from.y < to.y;
            if (from.y != to.y)
                arrput(sweep->edges,
                       ((Edge){falls ? from : to, falls ? to : from,
                               (to.x - from.x) / (to.y - from.y), .winding = falls ? 1 : -1}));
        }
    }
    if (sweep->edges)
        qsort(sweep->edges, arrlenu(sweep->edges), sizeof(Edge), compare_edges);
}

static void pair_with(Sweep *sweep, Edge *left, const Edge *partner, double y) {
    const Edge *right = left->partner;
    if (right == partner)
        return;
    if (right) {
        Trapezoid piece = {{{x_at(left, y), y},
                            {x_at(left, left->since), left->since},
                            {x_at(right, left->since), left->since},
                            {x_at(right, y), y}}};
        EACH_OF (corner, &piece.corners[0], 4)
            *corner = vec2_turn(*corner, sweep->turn);
        arrput(*sweep->out, piece);
        sweep->work += WORK_A_PIECE;
    }
    left->partner = partner;
    left->since = y;
}

// Drops the edges that end at `y`, and returns where the next one does.
static double drop_ended(Sweep *sweep, double y) {
    double next = INFINITY;
    int kept = 0;
    array_each (edge, sweep->active) {
        if ((*edge)->bottom.y <= y) {
            pair_with(sweep, *edge, NULL, y);
        } else {
            next = maths_min(next, (*edge)->bottom.y);
            sweep->active[kept++] = *edge;
        }
    }
    arrsetlen(sweep->active, (size_t)kept);
    return next;
}

// Sorts the edges as they lie at `y`, and returns where two first cross after it, up to `end`.
static double sort_active(Sweep *sweep, double y, double end) {
    Edge **active = sweep->active;
    for (int i = 0; i < array_count(active); i++) {
        Edge *edge = active[i];
        edge->x = x_at(edge, y);
        int at = i;
        for (; at > 0 && active[at - 1]->x > edge->x; at--)
            active[at] = active[at - 1];
        active[at] = edge;
        sweep->work += 1 + i - at;
    }
    for (int i = 1; i < array_count(active); i++) {
        double closing = active[i - 1]->slope - active[i]->slope;
        if (closing > 1e-9 && x_at(active[i - 1], end) > x_at(active[i], end))
            end = maths_min(end, y + (active[i]->x - active[i - 1]->x) / closing);
    }
    return end;
}

static void pair_all(Sweep *sweep, double y) {
    Edge *left = NULL;
    int winding = 0;
    array_each (edge, sweep->active) {
        winding = sweep->even_odd ? !winding : winding + (*edge)->winding;
        if (!left) {
            left = *edge;
            continue;
        }
        pair_with(sweep, *edge, NULL, y);
        if (winding == 0) {
            pair_with(sweep, left, *edge, y);
            left = NULL;
        }
    }
}

bool contours_trapezoids(const Contours *contours, bool even_odd, double *work, Trapezoid **out) {
    Sweep sweep = {choose_turn(contours), even_odd, .out = out};
    gather_edges(&sweep, contours);
    int count = array_count(sweep.edges), next = 0;
    double y = count > 0 ? sweep.edges->top.y : INFINITY;
    sweep.work = work ? maths_min(*work, MOST_WORK) - WORK_GIVEN_AN_EDGE * count : -INFINITY;
    while (y < INFINITY && sweep.work < MOST_WORK) {
        for (; next < count && sweep.edges[next].top.y <= y; next++)
            arrput(sweep.active, &sweep.edges[next]);
        double end =
            maths_min(drop_ended(&sweep, y), next < count ? sweep.edges[next].top.y : INFINITY);
        // Edges that meet at `y` are told apart a hair below it.
        end = sort_active(&sweep, maths_min(y + 1e-9 * (1 + fabs(y)), end), end);
        pair_all(&sweep, y);
        y = end;
    }
    if (work)
        *work = sweep.work;
    arrfree(sweep.edges);
    arrfree(sweep.active);
    return y == INFINITY;
}

static bool is_fillable(const SvgNode *geo, bool stroked, double *work) {
    Contours contours = {0};
    Trapezoid *pieces = NULL;
    double tolerance = 1e-3 * vec2_length(box2_size(svg_bounds(geo))) + 1e-9;
    (stroked ? svg_stroke_contours : svg_fill_contours)(geo, AFFINE_IDENTITY, tolerance, &contours);
    bool whole = contours_trapezoids(&contours, !stroked && geo->style->even_odd, work, &pieces);
    arrfree(pieces);
    contours_free(&contours);
    return whole;
}

void svg_check_tangle(Problems *problems, const Svg *svg, const SvgNode *geo, bool strokes_too,
                      double *work) {
    const SvgStyle *style = geo->style;
    if (*work >= MOST_WORK || geo->path.count <= HARMLESS_STEPS || style->invisible)
        return;
    if ((svg_paint_shows(&style->fill) && !is_fillable(geo, false, work)) ||
        (strokes_too && svg_has_stroke(style) && !is_fillable(geo, true, work)))
        svg_report(problems, PROBLEM_ERROR, svg, geo,
                   "is too tangled to fill: a drawing's outlines may cross themselves about "
                   "100,000 times in all; simplify it, or break it apart");
}
