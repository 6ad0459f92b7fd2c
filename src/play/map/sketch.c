#include "play/map/sketch.h"

#include "base/containers.h"

// Under a fifth of a turn in time, no conic bends as much as half a turn.
enum { FIRST_PIECES = 8, MOST_HALVINGS = 40, LONGEST_PIECE = 32 };

#define TAN_HALF_VIEW 0.5773502691896258 // the stage sees 60 degrees from top to bottom
#define GREATEST_BULGE 0.06              // points between a piece and its curve
#define FAINT_LEEWAY 3                   // times that, for the thin lines that are not the path
#define SHARP_BEND 0.5                   // radians
#define HIDDEN_ALPHA 0.22
#define FAR_OFF 1e6F

void sketch_clear(Sketch *sketch) {
    array_clear(sketch->globes);
    array_clear(sketch->quads);
    array_clear(sketch->stretches);
}

void sketch_free(Sketch *sketch) {
    arrfree(sketch->globes);
    arrfree(sketch->quads);
    arrfree(sketch->stretches);
}

double sketch_focal_length(double height) {
    return height / 2 / TAN_HALF_VIEW;
}

bool sketch_project(const Sketch *sketch, Vec3 place, Point *point) {
    Vec3 seen = pose_to_local(sketch->camera, place);
    double scale = sketch_focal_length(sketch->height) / maths_max(-seen.z, 1e-9);
    *point = (Point){sketch->width / 2 + seen.x * scale, sketch->height / 2 - seen.y * scale};
    return seen.z < 0;
}

double sketch_size(const Sketch *sketch, Vec3 place, double metres) {
    return metres * sketch_focal_length(sketch->height) /
           maths_max(vec3_distance(place, sketch->camera.position), 1e-9);
}

// The point of a line that is nearest to `point`, as a share of the way along it.
static double nearest_share(Vec3 from, Vec3 to, Vec3 point) {
    Vec3 along = vec3_sub(to, from);
    return maths_clamp(
        vec3_dot(vec3_sub(point, from), along) / maths_max(vec3_dot(along, along), 1e-18), 0, 1);
}

static double distance_to_line(Vec3 from, Vec3 to, Vec3 point) {
    return vec3_distance(vec3_lerp(from, to, nearest_share(from, to, point)), point);
}

bool sketch_hides(const Sketch *sketch, Vec3 place) {
    array_each (globe, sketch->globes) {
        double radius = maths_min(globe->radius, vec3_distance(place, globe->centre) * 0.999999);
        if (distance_to_line(sketch->camera.position, place, globe->centre) < radius)
            return true;
    }
    return false;
}

OverlayQuad *sketch_dot(Sketch *sketch, Point at, double radius, double border, Rgb color,
                        double alpha) {
    OverlayQuad quad = {
        .x = (float)(at.x - radius),
        .y = (float)(at.y - radius),
        .width = (float)(2 * radius),
        .height = (float)(2 * radius),
        .clip = {0, 0, FAR_OFF, FAR_OFF},
        .radius = (float)radius,
        .border = (float)border,
        .softness = 1,
        .color = {(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color,
                  (uint8_t)(maths_clamp(alpha, 0, 1) * 255)},
    };
    arrput(sketch->quads, quad);
    return &arrlast(sketch->quads);
}

void sketch_line(Sketch *sketch, Point from, Point to, double width, Rgb color, double alpha) {
    Point middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    OverlayQuad *quad = sketch_dot(sketch, middle, width / 2, 0, color, alpha);
    // Two soft ends laid together cover less than the whole, the more so the more solid they are.
    double length = point_distance(from, to) + 0.5 * alpha * alpha;
    quad->x = (float)(middle.x - length / 2);
    quad->width = (float)length;
    quad->radius = 0;
    quad->angle = (float)maths_atan2(to.y - from.y, to.x - from.x);
}

typedef struct Sample {
    double time;
    Vec3 place, heading;
    bool hidden;
} Sample;

static bool is_buried(const Sketch *sketch, Vec3 place) {
    array_each (globe, sketch->globes)
        if (vec3_distance(place, globe->centre) < globe->radius)
            return true;
    return false;
}

// A whole ellipse that no time is read from goes by its eccentric anomaly, with nothing to solve.
// The velocity is then only a direction.
static Motion motion_round(const Curve *curve, double share) {
    Motion start = curve->start.motion;
    double radius = vec3_length(start.position), out = vec3_dot(start.position, start.velocity);
    double axis = 1 / (2 / radius - vec3_dot(start.velocity, start.velocity) / curve->mu);
    Vec3 inward = vec3_along(vec3_scale(start.position, -axis / radius), start.velocity,
                             axis * out / curve->mu);
    Vec3 onward = vec3_scale(start.velocity, radius * sqrt(axis / curve->mu));
    double sine = maths_sin(TAU * share), cosine = maths_cos(TAU * share);
    return (Motion){vec3_along(vec3_along(start.position, inward, 1 - cosine), onward, sine),
                    vec3_along(vec3_scale(inward, sine), onward, cosine)};
}

static Sample sample_at(const Sketch *sketch, const Curve *curve, double time) {
    double since = time - curve->start.time;
    Motion motion = curve->is_ring
                        ? motion_round(curve, since / (curve->end_time - curve->start.time))
                        : orbit_propagate(curve->mu, curve->start.motion, since);
    Vec3 place = vec3_add(curve->origin, motion.position);
    // A path may cross a hollow that lies under the mean ground, and must still show there.
    bool hidden = sketch_hides(sketch, place) || (!curve->is_path && is_buried(sketch, place));
    return (Sample){time, place, vec3_unit(motion.velocity), hidden};
}

static bool may_be_seen(const Sketch *sketch, Ball ball) {
    Vec3 seen = pose_to_local(sketch->camera, ball.centre);
    double tan_x = TAN_HALF_VIEW * sketch->width / sketch->height;
    return fabs(seen.x) + seen.z * tan_x < ball.radius * (1 + tan_x) &&
           fabs(seen.y) + seen.z * TAN_HALF_VIEW < ball.radius * (1 + TAN_HALF_VIEW);
}

static void draw_piece(Sketch *sketch, const Curve *curve, const Sample *from, const Sample *to) {
    Stretch stretch = {.times = {from->time, to->time}, .hidden = from->hidden && to->hidden};
    if (!sketch_project(sketch, from->place, &stretch.from) ||
        !sketch_project(sketch, to->place, &stretch.to))
        return;
    double share = (from->time - curve->start.time) / (curve->end_time - curve->start.time);
    double alpha = maths_lerp(curve->start_alpha, curve->end_alpha, share);
    if (!stretch.hidden || curve->is_path)
        sketch_line(sketch, stretch.from, stretch.to, curve->width, curve->color,
                    stretch.hidden ? alpha * HIDDEN_ALPHA : alpha);
    if (curve->pickable)
        arrput(sketch->stretches, stretch);
}

static bool needs_halving(const Sketch *sketch, const Curve *curve, const Sample *from,
                          const Sample *to, double bend) {
    double distance = distance_to_line(from->place, to->place, sketch->camera.position);
    double length = vec3_distance(from->place, to->place) * sketch_focal_length(sketch->height) /
                    maths_max(distance, 1e-3);
    double leeway = curve->is_path ? 1 : FAINT_LEEWAY;
    return length > LONGEST_PIECE * leeway || length * bend / 8 > GREATEST_BULGE * leeway ||
           (from->hidden != to->hidden && length > 1);
}

static void trace(Sketch *sketch, const Curve *curve, Sample from, double end_time) {
    Sample ends[MOST_HALVINGS] = {sample_at(sketch, curve, end_time)};
    for (int count = 1; count > 0;) {
        const Sample *to = &ends[count - 1];
        double bend = vec3_distance(from.heading, to->heading);
        Ball bounds = {vec3_lerp(from.place, to->place, 0.5), vec3_distance(from.place, to->place)};
        bool seen = may_be_seen(sketch, bounds);
        if (count < MOST_HALVINGS &&
            (bend > SHARP_BEND || (seen && needs_halving(sketch, curve, &from, to, bend)))) {
            ends[count++] = sample_at(sketch, curve, (from.time + to->time) / 2);
            continue;
        }
        if (seen)
            draw_piece(sketch, curve, &from, to);
        from = ends[--count];
    }
}

void sketch_curve(Sketch *sketch, const Curve *curve) {
    double step = (curve->end_time - curve->start.time) / FIRST_PIECES;
    for (int i = 0; i < FIRST_PIECES && step > 0 && isfinite(step); i++) {
        double time = curve->start.time + step * i;
        trace(sketch, curve, sample_at(sketch, curve, time), time + step);
    }
}

void sketch_ball(Sketch *sketch, Ball ball, Rgb color, double alpha) {
    Vec3 toward = vec3_sub(sketch->camera.position, ball.centre), axis = vec3(0, 1, 0);
    double sine = ball.radius / vec3_length(toward);
    if (sine < 1) {
        axis = vec3_unit(toward);
        ball = (Ball){vec3_along(ball.centre, axis, ball.radius * sine),
                      ball.radius * sqrt(1 - sine * sine)};
    }
    // A circle is the orbit that turns a radian a second.
    Vec3 out = vec3_scale(vec3_perpendicular(axis), ball.radius);
    sketch_curve(sketch, &(Curve){ball.centre, ball.radius * ball.radius * ball.radius,
                                  (Coast){.motion = {out, vec3_cross(axis, out)}}, TAU, color, 1.2,
                                  alpha, alpha, .is_ring = true});
}

bool sketch_pick(const Sketch *sketch, Point near, double reach, double *time, Point *found) {
    Vec3 point = vec3(near.x, near.y, 0);
    double least = INFINITY;
    array_each (stretch, sketch->stretches) {
        Vec3 from = vec3(stretch->from.x, stretch->from.y, 0);
        Vec3 to = vec3(stretch->to.x, stretch->to.y, 0);
        double share = nearest_share(from, to, point);
        Vec3 on = vec3_lerp(from, to, share);
        double distance = vec3_distance(on, point), cost = distance + (stretch->hidden ? 6 : 0);
        if (distance > reach || cost >= least)
            continue;
        least = cost;
        *time = maths_lerp(stretch->times.low, stretch->times.high, share);
        *found = (Point){on.x, on.y};
    }
    return isfinite(least);
}
