// The body is three balls in a column. It moves in hops of half their radius, so none can pass
// through a wall, and after each hop they are pushed out of the ground.
#include "physics/walker.h"

enum { BALLS = 3, PUSH_ROUNDS = 3, MOST_HOPS = 4096 };

// Overlap smaller than this is left alone, so that a body at rest stays exactly where it is.
static const double SLOP_METRES = 0.002;
// How far a walker follows the ground down, rather than stepping off into the air.
static const double CLING_METRES = 0.45;

static Vec3 ball_centre(const Walker *walker, WalkerShape shape, Vec3 up, int ball) {
    double height = maths_lerp(shape.radius, shape.height - shape.radius, ball / (BALLS - 1.0));
    return vec3_along(walker->position, up, height);
}

static Vec3 stop_going_into(Vec3 velocity, Vec3 normal) {
    return vec3_dot(velocity, normal) < 0 ? vec3_flatten(velocity, normal) : velocity;
}

static void stand(Walker *walker, Vec3 up, double rise) {
    walker->position = vec3_along(walker->position, up, rise);
    walker->velocity = stop_going_into(walker->velocity, up);
    walker->grounded = true;
}

static bool push_out(Walker *walker, WalkerShape shape, const Solids *solids, Vec3 up, int ball) {
    FieldHit near =
        solids_distance(solids, STOPS_BODIES, ball_centre(walker, shape, up, ball), shape.radius);
    double overlap = maths_min(shape.radius - near.distance, shape.radius);
    if (overlap < SLOP_METRES)
        return false;
    double flatness = vec3_dot(near.normal, up);
    if (ball == 0 && flatness >= shape.least_floor) {
        // Straight up, not along the normal, or standing on a slope would creep down it.
        stand(walker, up, overlap / flatness);
        return true;
    }
    // A slope too steep to stand on pushes back level, so that running at it does not climb it.
    bool cliff = flatness > 0 && flatness < shape.least_floor;
    Vec3 away = cliff ? vec3_tangent(near.normal, up) : near.normal;
    walker->position = vec3_along(walker->position, away, overlap / vec3_dot(away, near.normal));
    walker->velocity = stop_going_into(walker->velocity, away);
    walker->velocity = stop_going_into(walker->velocity, near.normal);
    return true;
}

static void settle(Walker *walker, WalkerShape shape, const Solids *solids, Vec3 up) {
    bool pushed = true;
    for (int round = 0; round < PUSH_ROUNDS && pushed; round++) {
        pushed = false;
        for (int ball = 0; ball < BALLS; ball++)
            pushed |= push_out(walker, shape, solids, up, ball);
    }
}

static void cling(Walker *walker, WalkerShape shape, const Solids *solids, Vec3 up) {
    FieldHit floor;
    if (solids_sweep(solids, STOPS_BODIES, ball_centre(walker, shape, up, 0), vec3_scale(up, -1),
                     CLING_METRES, shape.radius, &floor) &&
        vec3_dot(floor.normal, up) >= shape.least_floor)
        stand(walker, up, -floor.distance);
}

void walker_move(Walker *walker, WalkerShape shape, const Solids *solids, Vec3 up, double seconds) {
    bool was_grounded = walker->grounded;
    walker->grounded = false;
    double hop = shape.radius / 2;
    for (int hops = 0; seconds > 0 && hops < MOST_HOPS; hops++) {
        double speed = vec3_length(walker->velocity);
        double taken = speed * seconds > hop ? hop / speed : seconds;
        walker->position = vec3_along(walker->position, walker->velocity, taken);
        seconds -= taken;
        settle(walker, shape, solids, up);
    }
    if (was_grounded && !walker->grounded)
        cling(walker, shape, solids, up);
}
