// Strokes are made in the geo's own units and then transformed, so a squashed one is squashed too.
#include "rom/svg/stroke.h"

enum { MOST_DASHES = 10000, MOST_ARC_STEPS = 32 };

typedef struct Nib {
    const SvgStyle *style;
    double half, tolerance;
    Contours *out;
} Nib;

void svg_fill_contours(const SvgNode *geo, Affine view, double tolerance, Contours *out) {
    contours_clear(out);
    path_flatten(geo->path, affine_multiply(view, geo->transform), tolerance, out);
}

static double dash_length(const SvgStyle *style, int index) {
    return style->dashes[index % style->dash_count];
}

static double dash_period(const SvgStyle *style) {
    double period = 0;
    for (int i = 0; i < 2 * style->dash_count; i++)
        period += dash_length(style, i);
    return period;
}

static void cut_into_dashes(const SvgStyle *style, const Contours *line, const Contour *run,
                            Contours *out) {
    double period = dash_period(style), skipped = fmod(style->dash_offset, period);
    double left = dash_length(style, 0) - (skipped < 0 ? skipped + period : skipped);
    int dash = 0;
    while (left < 0)
        left += dash_length(style, ++dash);
    if (dash % 2 == 0) {
        contours_start(out);
        contours_add(out, contour_point(line, run, 0));
    }
    for (int i = 0; i < run->count - !run->closed; i++) {
        Vec2 from = contour_point(line, run, i), to = contour_point(line, run, i + 1);
        double length = vec2_distance(from, to);
        for (; left < length; left += dash_length(style, ++dash)) {
            if (dash % 2)
                contours_start(out);
            contours_add(out, vec2_lerp(from, to, left / length));
        }
        left -= length;
        if (dash % 2 == 0)
            contours_add(out, to);
    }
}

// A pattern too fine to tell from a solid line, or too long to measure, is drawn as one.
static void trace_line(const SvgNode *geo, double tolerance, Contours *out) {
    contours_clear(out);
    path_flatten(geo->path, AFFINE_IDENTITY, tolerance, out);
    if (geo->style->dash_count == 0 || !isfinite(dash_period(geo->style)))
        return;
    double length = 0;
    array_each (run, out->runs)
        for (int i = 0; i < run->count; i++)
            length += vec2_distance(contour_point(out, run, i), contour_point(out, run, i + 1));
    if (length > dash_period(geo->style) * MOST_DASHES)
        return;
    Contours dashes = {0};
    array_each (run, out->runs)
        cut_into_dashes(geo->style, out, run, &dashes);
    contours_free(out);
    *out = dashes;
}

int svg_dash_ends(const SvgNode *geo) {
    const SvgStyle *style = geo->style;
    if (style->dash_count == 0 || !svg_has_stroke(style))
        return 0;
    // By way of the handles, which is longer than the curves, but only by a few times.
    double length = 0;
    Vec2 at = {0}, start = {0};
    list_each (step, geo->path) {
        Vec2 to = step->verb == PATH_CLOSE ? start : step->to;
        if (step->verb == PATH_CURVE)
            length += vec2_distance(at, step->handles[0]) +
                      vec2_distance(step->handles[0], step->handles[1]) +
                      vec2_distance(step->handles[1], to);
        else if (step->verb == PATH_MOVE)
            start = to;
        else
            length += vec2_distance(at, to);
        at = to;
    }
    double periods = length / dash_period(style);
    return periods < 8 * MOST_DASHES ? (int)maths_min(periods, MOST_DASHES) * 2 * style->dash_count
                                     : 0;
}

void svg_stroke_line(const SvgNode *geo, Affine view, double tolerance, Contours *out) {
    Affine whole = affine_multiply(view, geo->transform);
    trace_line(geo, tolerance / (affine_stretch(whole) + 1e-12), out);
    contours_transform(out, whole);
}

// From the unit vector `from`, through `angle` in the direction that takes +y to +x.
static void add_round(const Nib *nib, Vec2 centre, Vec2 from, double angle) {
    int steps =
        (int)maths_clamp(ceil(angle * sqrt(nib->half / (8 * nib->tolerance))), 1, MOST_ARC_STEPS);
    Vec2 turn = vec2_of_angle(-angle / steps);
    for (int i = 1; i < steps; i++) {
        from = vec2_turn(from, turn);
        contours_add(nib->out, vec2_along(centre, from, nib->half));
    }
}

static void add_join(const Nib *nib, Vec2 before, Vec2 at, Vec2 after) {
    Vec2 first = vec2_quarter(vec2_unit(vec2_sub(at, before)));
    Vec2 second = vec2_quarter(vec2_unit(vec2_sub(after, at)));
    double cosine = vec2_dot(first, second), sine = vec2_cross(first, second);
    double shortest = maths_min(vec2_distance(before, at), vec2_distance(at, after));
    double limit = nib->style->miter_limit;
    bool inner = sine > 0;
    bool mitred = inner ? 2 * nib->half * sine < shortest * (1 + cosine)
                        : nib->half * (1 - cosine) < nib->tolerance * (1 + cosine) ||
                              (nib->style->join == JOIN_MITER && (1 + cosine) * limit * limit >= 2);
    if (mitred) {
        contours_add(nib->out, vec2_along(at, vec2_add(first, second), nib->half / (1 + cosine)));
        return;
    }
    contours_add(nib->out, vec2_along(at, first, nib->half));
    if (inner)
        contours_add(nib->out, at);
    else if (nib->style->join == JOIN_ROUND)
        add_round(nib, at, first, maths_acos(cosine));
    contours_add(nib->out, vec2_along(at, second, nib->half));
}

static void add_cap(const Nib *nib, Vec2 at, Vec2 forward) {
    Vec2 side = vec2_quarter(forward);
    if (nib->style->cap == CAP_SQUARE)
        at = vec2_along(at, forward, nib->half);
    contours_add(nib->out, vec2_along(at, side, nib->half));
    if (nib->style->cap == CAP_ROUND)
        add_round(nib, at, side, PI);
    contours_add(nib->out, vec2_along(at, side, -nib->half));
}

// Goes up one side and back down the other.
static void add_run(const Nib *nib, const Vec2 *points, int count, bool closed) {
    for (int side = 0; side < 2; side++) {
        const Vec2 *start = side ? points + count - 1 : points;
        ptrdiff_t step = side ? -1 : 1;
        if (closed || side == 0)
            contours_start(nib->out);
        for (int i = !closed; i < count - !closed; i++)
            add_join(nib, start[(i + count - 1) % count * step], start[i * step],
                     start[(i + 1) % count * step]);
        const Vec2 *end = start + (count - 1) * step;
        if (!closed)
            add_cap(nib, *end,
                    count > 1 ? vec2_unit(vec2_sub(*end, end[-step])) : vec2((double)step, 0));
        if (closed || side == 1)
            contours_close(nib->out);
    }
}

void svg_stroke_contours(const SvgNode *geo, Affine view, double tolerance, Contours *out) {
    Affine whole = affine_multiply(view, geo->transform);
    Nib nib = {geo->style, geo->style->width / 2, tolerance / (affine_stretch(whole) + 1e-12), out};
    Contours line = {0};
    trace_line(geo, nib.tolerance, &line);
    contours_clear(out);
    array_each (run, line.runs)
        add_run(&nib, line.points + run->first, run->count, run->closed && run->count > 1);
    contours_free(&line);
    contours_transform(out, whole);
}
