// On smooth ground the body is three balls in a column. It moves in hops of half their radius, so
// none can pass through a wall, and after each hop they are pushed out of the ground. Among blocks
// it is a box, swept along one axis at a time.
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

static BlockBox body_box(WalkerShape shape, Vec3 feet) {
    return (BlockBox){vec3(feet.x - shape.radius, feet.y, feet.z - shape.radius),
                      vec3(feet.x + shape.radius, feet.y + shape.height, feet.z + shape.radius)};
}

bool walker_fits(WalkerShape shape, const BlockGrid *grid, Vec3 feet) {
    return !blocks_overlap_box(grid, STOPS_BODIES, body_box(shape, feet));
}

// False if a block cut the move short.
static inline bool slide(Vec3 *feet, WalkerShape shape, const BlockGrid *grid, int axis,
                         double distance) {
    double gone = blocks_slide_box(grid, STOPS_BODIES, body_box(shape, *feet), axis, distance);
    feet->at[axis] += gone;
    return gone == distance;
}

// A gap as high as the body is passed between two steps of a jump, so a body in the air that meets
// a wall also tries the level that it is passing.
static bool slip_into_gap(Walker *walker, WalkerShape shape, const BlockGrid *grid, int axis,
                          double distance, double seconds) {
    Vec3 feet = walker->position;
    double rise = floor(feet.y + 0.5) - feet.y;
    if (walker->grounded || fabs(rise) > fabs(walker->velocity.y) * seconds ||
        !slide(&feet, shape, grid, 1, rise) || !slide(&feet, shape, grid, axis, distance))
        return false;
    walker->position = feet;
    return true;
}

static void move_level(Walker *walker, WalkerShape shape, const BlockGrid *grid, int axis,
                       double seconds) {
    double distance = walker->velocity.at[axis] * seconds;
    Vec3 feet = walker->position;
    if (distance == 0 || slide(&feet, shape, grid, axis, distance)) {
        walker->position = feet;
    } else if (!slip_into_gap(walker, shape, grid, axis, distance, seconds)) {
        walker->position = feet;
        walker->velocity.at[axis] = 0;
    }
}

void walker_move_on_blocks(Walker *walker, WalkerShape shape, const BlockGrid *grid,
                           double seconds) {
    // Rising comes before the level moves and falling after them, so that a ledge is never missed.
    double rise = walker->velocity.y * seconds;
    if (rise > 0) {
        walker->grounded = false;
        if (!slide(&walker->position, shape, grid, 1, rise))
            walker->velocity.y = 0;
    }
    move_level(walker, shape, grid, 0, seconds);
    move_level(walker, shape, grid, 2, seconds);
    if (rise > 0)
        return;
    Vec3 feet = walker->position;
    double drop = walker->grounded ? maths_min(rise, -CLING_METRES) : rise;
    walker->grounded = !slide(&feet, shape, grid, 1, drop);
    walker->position.y = walker->grounded ? floor(feet.y + 0.5) : walker->position.y + rise;
    if (walker->grounded)
        walker->velocity.y = 0;
}

void walker_unstick(Walker *walker, WalkerShape shape, const BlockGrid *grid) {
    Vec3 feet = walker->position;
    if (walker_fits(shape, grid, feet))
        return;
    Int3 home = blocks_cell_at(feet);
    double nearest = INFINITY;
    for (int rise = 0; rise < 2 * BLOCKS_MOST_HEIGHT && nearest == INFINITY; rise++) {
        IntBox around = {int3(home.x - 1, home.y + rise, home.z - 1),
                         int3(home.x + 1, home.y + rise, home.z + 1)};
        box_each (cell, around) {
            // The nearest place in the cell at which the body keeps within its walls.
            double room = maths_max(0.5 - shape.radius, 0);
            Vec3 place = vec3(maths_clamp(feet.x, cell.x - room, cell.x + room), cell.y,
                              maths_clamp(feet.z, cell.z - room, cell.z + room));
            if (vec3_distance(place, feet) < nearest && walker_fits(shape, grid, place)) {
                nearest = vec3_distance(place, feet);
                walker->position = place;
            }
        }
    }
}
