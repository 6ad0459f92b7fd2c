// Walking, swimming and the jetpack. The ground frame's own spin is ignored: on foot it would show
// only as a drift that players take for a fault.
#include "field/ground.h"
#include "field/planet.h"
#include "world/vessel/fleet.h"

// How fast the speed along the ground can change, in m/s^2.
static const double GRIP = 40, AIR_STEERING = 7, JET_STEERING = 12, STROKE = 9;
static const double TURN_RATE = 12; // radians a second
// The share of the astronaut's height that is under water when they float, and when they start to.
static const double FLOATING = 0.72, WADING = 0.6;
// A bank that stops a walker is scrambled up, if there is footing a stride or two ahead, no higher
// than this.
enum { SCRAMBLE_STRIDES = 2 };
static const double SCRAMBLE_HEIGHT = 1.8, SCRAMBLE_SPARE = 0.2, STALLED_SPEED = 1;

Vec3 astronaut_up(const Astronaut *astronaut) {
    return vec3_unit(astronaut->walker.position);
}

Vec3 astronaut_head(const World *world) {
    const Suit *suit = &world->content->suit;
    return vec3_along(world->astronaut.walker.position, astronaut_up(&world->astronaut),
                      suit->height - suit->radius * 0.75);
}

Pose astronaut_pose(const Astronaut *astronaut) {
    return (Pose){astronaut->walker.position,
                  quat_looking(astronaut->facing, astronaut_up(astronaut))};
}

static Vec3 approach(Vec3 from, Vec3 goal, double step) {
    double apart = vec3_distance(from, goal);
    return apart <= step ? goal : vec3_lerp(from, goal, step / apart);
}

// Level with the ground, and at most 1 long.
static Vec3 wished_direction(const Astronaut *astronaut, const Controls *controls, Vec3 up) {
    Vec3 ahead = astronaut->view.heading;
    Vec3 wish =
        vec3_along(vec3_scale(ahead, controls->forward), vec3_cross(ahead, up), controls->right);
    return vec3_length(wish) > 1 ? vec3_unit(wish) : wish;
}

static Vec3 steer(const Astronaut *astronaut, const Suit *suit, const Controls *controls, Vec3 wish,
                  Vec3 level) {
    double speed = controls->sprint ? suit->sprint_speed : suit->walk_speed, rate = GRIP;
    if (astronaut->swimming) {
        speed *= suit->swim_speed / suit->walk_speed;
        rate = STROKE;
    } else if (!astronaut->walker.grounded) {
        rate = astronaut->jetting ? JET_STEERING : AIR_STEERING * vec3_length(wish);
    }
    return approach(level, vec3_scale(wish, speed), rate * TICK_SECONDS);
}

// Left alone, a swimmer drifts up to float with their head out.
static double swim(const World *world, const Controls *controls, double rise) {
    const Suit *suit = &world->content->suit;
    const Landform *land = &world_body(world, world->astronaut.body)->land;
    double depth = land->radius + land->sea_level - vec3_length(world->astronaut.walker.position) -
                   suit->height * FLOATING;
    double goal = controls->dive ? -suit->swim_speed
                  : controls->jump
                      ? suit->swim_speed
                      : maths_clamp(depth * 2, -suit->swim_speed, suit->swim_speed / 4);
    return maths_approach(rise, goal, (STROKE + 2 * fabs(rise)) * TICK_SECONDS);
}

static void work_jetpack(World *world, const Controls *controls, double rise) {
    Astronaut *astronaut = &world->astronaut;
    const Suit *suit = &world->content->suit;
    bool aloft = !astronaut->walker.grounded && !astronaut->swimming;
    // It lights near the top of a held jump, so that a tap is only a jump.
    bool wanted = controls->jump && aloft &&
                  (astronaut->jetting || !astronaut->jump_held || rise < suit->jump_speed * 0.5);
    // It never runs out underground, so no shaft is a trap.
    bool free = wanted && planet_depth(ground_source(world->grounds[astronaut->body]),
                                       astronaut->walker.position) > 0;
    astronaut->jetting = wanted && (free || astronaut->jet_charge > 0);
    double change = !aloft                        ? 1 / suit->jet_recharge_seconds
                    : astronaut->jetting && !free ? -1 / suit->jet_seconds
                                                  : 0;
    // Wedged between two walls there is nothing to stand on, but there must still be a way out.
    if (aloft && !controls->jump && fabs(rise) < 0.5)
        change = 1 / suit->jet_recharge_seconds;
    astronaut->jet_charge = maths_clamp(astronaut->jet_charge + change * TICK_SECONDS, 0, 1);
}

static double climb(World *world, const Controls *controls, double rise) {
    Astronaut *astronaut = &world->astronaut;
    const Suit *suit = &world->content->suit;
    Walker *walker = &astronaut->walker;
    if (astronaut->swimming) {
        walker->grounded = false;
        return swim(world, controls, rise);
    }
    if (astronaut->jetting && rise < suit->jet_speed)
        return maths_approach(rise, suit->jet_speed, suit->jet_lift * TICK_SECONDS);
    if (walker->grounded && controls->jump) {
        walker->grounded = false;
        return suit->jump_speed;
    }
    if (walker->grounded)
        return 0;
    const Body *body = world_body(world, astronaut->body);
    return rise - body_gravity(body, vec3_length(walker->position)) * TICK_SECONDS;
}

Vec3 facing_turned(Vec3 facing, Vec3 goal, Vec3 up, double most) {
    double angle = maths_atan2(vec3_dot(vec3_cross(facing, goal), up), vec3_dot(facing, goal));
    return quat_rotate(quat_around(up, maths_clamp(angle, -most, most)), facing);
}

static void turn_body(Astronaut *astronaut, const Controls *controls, Vec3 wish, Vec3 up) {
    bool with_view = controls->face_view || astronaut->view.zoom == ZOOM_FIRST_PERSON;
    bool working = astronaut->tool.status != TOOL_READY;
    Vec3 facing = vec3_tangent(astronaut->facing, up);
    Vec3 goal = with_view || working ? astronaut->view.heading : vec3_unit_or(wish, facing);
    astronaut->facing = facing_turned(facing, goal, up, with_view ? PI : TURN_RATE * TICK_SECONDS);
}

// How high the natural footing is, so far ahead, if there is any that can be got onto; or 0.
static double ledge_height(const Field *field, WalkerShape shape, Vec3 feet, Vec3 way,
                           double reach) {
    Vec3 up = vec3_unit(feet), above = vec3_along(feet, up, SCRAMBLE_HEIGHT);
    FieldHit ledge, other;
    bool found = !field_raycast(field, STOPS_BODIES, above, way, reach, &other) &&
                 field_raycast(field, STOPS_BODIES, vec3_along(above, way, reach),
                               vec3_scale(up, -1), SCRAMBLE_HEIGHT, &ledge) &&
                 !ledge.built && vec3_dot(ledge.normal, up) >= shape.least_floor &&
                 !field_raycast(field, STOPS_BODIES, vec3_along(ledge.point, up, shape.radius), up,
                                shape.height - shape.radius, &other);
    return found ? SCRAMBLE_HEIGHT - ledge.distance : 0;
}

// The laser leaves a lip round the mouth of each tunnel, which should not take a jump. Walls that
// were built are meant to stop people.
static void scramble(World *world, WalkerShape shape, Vec3 way, Vec3 up) {
    Walker *walker = &world->astronaut.walker;
    const Field *field = &world->fields[world->astronaut.body];
    FieldHit bank;
    if (!field_raycast(field, STOPS_BODIES, vec3_along(walker->position, up, shape.radius), way,
                       2 * shape.radius, &bank) ||
        bank.built)
        return;
    double height = 0;
    for (int stride = 1; stride <= SCRAMBLE_STRIDES && height == 0; stride++)
        height = ledge_height(field, shape, walker->position, way, stride * 2 * shape.radius);
    if (height == 0)
        return;
    double gravity =
        body_gravity(world_body(world, world->astronaut.body), vec3_length(walker->position));
    walker->velocity = vec3_along(vec3_flatten(walker->velocity, up), up,
                                  sqrt(2 * gravity * (height + SCRAMBLE_SPARE)));
    walker->grounded = false;
}

void astronaut_step(World *world, const Controls *controls) {
    Astronaut *astronaut = &world->astronaut;
    Walker *walker = &astronaut->walker;
    const Suit *suit = &world->content->suit;
    Vec3 up = astronaut_up(astronaut), wish = wished_direction(astronaut, controls, up);
    double rise = vec3_dot(walker->velocity, up);

    astronaut->swimming = world_is_underwater(
        world, astronaut->body, vec3_along(walker->position, up, suit->height * WADING));
    work_jetpack(world, controls, rise);
    Vec3 level = steer(astronaut, suit, controls, wish, vec3_flatten(walker->velocity, up));
    walker->velocity = vec3_along(level, up, climb(world, controls, rise));
    astronaut->jump_held = controls->jump;

    Vec3 before = walker->position;
    WalkerShape shape = {suit->height, suit->radius, maths_cos(suit->steepest * DEGREE)};
    Solids solids = fleet_solids(world, astronaut->body);
    wilds_add_solids(world, world->astronaut.walker.position, &solids);
    walker_move(walker, shape, &solids, up, TICK_SECONDS);
    bool pushing = vec3_length(wish) > 0.5 && !controls->fire && !astronaut->jetting;
    if (pushing && !astronaut->swimming && fabs(rise) < STALLED_SPEED &&
        vec3_dot(vec3_sub(walker->position, before), wish) < STALLED_SPEED * TICK_SECONDS)
        scramble(world, shape, vec3_unit(wish), up);
    if (walker->grounded || astronaut->swimming)
        astronaut->stride += vec3_distance(before, walker->position);

    // Carrying the heading to the new level keeps a straight walk on a great circle.
    up = astronaut_up(astronaut);
    astronaut->view.heading = vec3_tangent(astronaut->view.heading, up);
    turn_body(astronaut, controls, wish, up);
}
