#include "rom/svg/path.h"

enum { MOST_PIECES = 64 }; // of one curve

void contours_start(Contours *contours) {
    arrput(contours->runs, ((Contour){array_count(contours->points)}));
}

void contours_add(Contours *contours, Vec2 point) {
    Contour *run = &arrlast(contours->runs);
    if (run->count > 0 && vec2_equal(arrlast(contours->points), point))
        return;
    arrput(contours->points, point);
    run->count++;
}

// Relative commands come back to their start only to within rounding.
void contours_close(Contours *contours) {
    Contour *run = &arrlast(contours->runs);
    run->closed = true;
    if (run->count > 1 &&
        vec2_distance(arrlast(contours->points), contours->points[run->first]) < 1e-7) {
        (void)arrpop(contours->points);
        run->count--;
    }
}

void contours_transform(Contours *contours, Affine transform) {
    array_each (point, contours->points)
        *point = affine_point(transform, *point);
}

void contours_clear(Contours *contours) {
    array_clear(contours->points);
    array_clear(contours->runs);
}

void contours_free(Contours *contours) {
    arrfree(contours->points);
    arrfree(contours->runs);
}

typedef struct Cubic {
    Vec2 a, b, c, d;
} Cubic;

static Cubic cubic_of(const PathStep *step, Affine transform) {
    return (Cubic){affine_point(transform, step[-1].to), affine_point(transform, step->handles[0]),
                   affine_point(transform, step->handles[1]), affine_point(transform, step->to)};
}

static Vec2 cubic_at(const Cubic *cubic, double t) {
    Vec2 middle = vec2_lerp(cubic->b, cubic->c, t);
    return vec2_lerp(vec2_lerp(vec2_lerp(cubic->a, cubic->b, t), middle, t),
                     vec2_lerp(middle, vec2_lerp(cubic->c, cubic->d, t), t), t);
}

// A chord strays by at most an eighth of the second derivative over the square of the count.
static int count_pieces(const Cubic *cubic, double tolerance) {
    double bend = maths_max(vec2_distance(vec2_lerp(cubic->a, cubic->c, 0.5), cubic->b),
                            vec2_distance(vec2_lerp(cubic->b, cubic->d, 0.5), cubic->c));
    return (int)maths_clamp(ceil(sqrt(1.5 * bend / tolerance)), 1, MOST_PIECES);
}

void path_flatten(SvgPath path, Affine transform, double tolerance, Contours *out) {
    list_each (step, path) {
        if (step->verb == PATH_CLOSE) {
            contours_close(out);
            continue;
        }
        if (step->verb == PATH_MOVE)
            contours_start(out);
        if (step->verb == PATH_CURVE) {
            Cubic cubic = cubic_of(step, transform);
            for (int i = 1, pieces = count_pieces(&cubic, tolerance); i < pieces; i++)
                contours_add(out, cubic_at(&cubic, (double)i / pieces));
        }
        contours_add(out, affine_point(transform, step->to));
    }
}

// Takes in the points where one coordinate, whose control values are a to d, turns back.
static Box2 with_turns(Box2 box, const Cubic *cubic, double a, double b, double c, double d) {
    double square = d - a + 3 * (b - c), half_linear = a - 2 * b + c, constant = b - a;
    double discriminant = half_linear * half_linear - square * constant;
    if (discriminant < 0)
        return box;
    double q = -half_linear - copysign(sqrt(discriminant), half_linear);
    double roots[] = {square == 0 ? 0 : q / square, q == 0 ? 0 : constant / q};
    EACH_OF (t, roots, 2)
        if (*t > 0 && *t < 1)
            box = box2_with(box, cubic_at(cubic, *t));
    return box;
}

Box2 path_bounds(SvgPath path, Affine transform) {
    Box2 box = BOX2_EMPTY;
    list_each (step, path) {
        box = box2_with(box, affine_point(transform, step->to));
        if (step->verb == PATH_CURVE) {
            Cubic cubic = cubic_of(step, transform);
            box = with_turns(box, &cubic, cubic.a.x, cubic.b.x, cubic.c.x, cubic.d.x);
            box = with_turns(box, &cubic, cubic.a.y, cubic.b.y, cubic.c.y, cubic.d.y);
        }
    }
    return box;
}
