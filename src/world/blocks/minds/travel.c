// Getting somewhere: asking for paths, and walking them.
#include "world/blocks/minds/mind.h"

#include <stdlib.h>

enum {
    EXPANSIONS_A_BLOCK = 20,
    LEAST_BUDGET = 600, // expansions in one step, and one more for each two actors
    SEARCH_OVERHEAD = 10,
    PATIENCE_TICKS = 120, // beyond the time that a step should take
};

// A waypoint counts within the first of these, and one that a jump starts from within the second.
static const double NEAR_ENOUGH = 0.3, TAKE_OFF_ERROR = 0.05;
static const double SAME_LEVEL = 0.6;
static const double LOOK_AHEAD = 0.4;
static const double DOOR_REACH = 1.2;
// For one who is pressed by those ahead: how hard it brakes, and the share of its pace that is
// left.
static const double BRAKING = 2, SLOWEST_IN_FILE = 0.25;

static Vec3 feet_in(Int3 cell) {
    return vec3_of_int3(cell);
}

void travel_stop(Mind *mind) {
    array_clear(mind->path);
    mind->wants_path = false;
}

static int plan(BlockWorld *world, Actor *actor) {
    Mind *mind = &actor->mind;
    Gait gait = gait_of(world, actor);
    Int3 from, to;
    travel_stop(mind);
    mind->plan_at = world->ticks + world->rules.path_update_interval;
    mind->no_way = true;
    if (!gait_footing(&gait, actor->body.position, &from) || !gait_footing(&gait, mind->goal, &to))
        return SEARCH_OVERHEAD;
    PathFinder *finder = &world->works->finder;
    int apart = abs(from.x - to.x) + abs(from.z - to.z);
    int most = world->rules.max_path_iterations + EXPANSIONS_A_BLOCK * apart;
    mind->no_way = path_find(finder, &gait, from, to, most, &mind->path) == PATH_NO_WAY;
    bool sets_off_at_once = array_count(mind->path) && arrlast(mind->path).move == MOVE_WALK &&
                            int3_equal(from, blocks_cell_at(actor->body.position));
    if (!mind->no_way && !sets_off_at_once)
        arrput(mind->path, ((Waypoint){from, MOVE_WALK}));
    mind->path_from = from;
    mind->step_began = world->ticks;
    return SEARCH_OVERHEAD + finder->expanded;
}

void minds_plan(BlockWorld *world) {
    int count = array_count(world->actors), budget = LEAST_BUDGET + count / 2;
    int *next = &world->works->next_planner;
    for (int asked = 0; asked < count && budget > 0; asked++) {
        *next = *next + 1 < count ? *next + 1 : 0;
        Actor *actor = world->actors[*next];
        if (actor->mind.wants_path && actor->body.grounded)
            budget -= plan(world, actor);
    }
}

static Stride toward(const Self *self, Vec3 point, double speed) {
    Vec3 feet = self->actor->body.position;
    double distance = level_distance(feet, point), share = distance > speed ? speed / distance : 1;
    return (Stride){(point.x - feet.x) * share, (point.z - feet.z) * share};
}

static bool is_jump(Move move) {
    return move == MOVE_JUMP || move == MOVE_LEAP;
}

static bool has_reached(const Self *self) {
    const Waypoint *path = self->mind->path;
    int count = array_count(path);
    const Walker *body = &self->actor->body;
    double within = count > 1 && is_jump(path[count - 2].move) ? TAKE_OFF_ERROR : NEAR_ENOUGH;
    Vec3 there = feet_in(path[count - 1].cell);
    return body->grounded && fabs(body->position.y - there.y) < SAME_LEVEL &&
           level_distance(body->position, there) <= within;
}

// It jumps only as high as it must, so that low roofs do not spoil a leap, and lunges if it is
// too slow to get across.
static Stride jump_toward(const Self *self, Waypoint to) {
    const BlockRules *rules = &self->world->rules;
    const Walker *body = &self->actor->body;
    Int3 from = self->mind->path_from;
    double gravity = maths_max(rules->gravity, 1e-6), apex = to.cell.y - from.y + JUMP_CLEARANCE;
    double force = maths_min(sqrt(2 * gravity * apex) + gravity / 2, rules->jump_force);
    double crossing = level_distance(feet_in(from), feet_in(to.cell)) - 0.5;
    double ticks = force / gravity + (to.cell.y == from.y ? force / gravity - 2 : 0);
    Stride stride =
        toward(self, feet_in(to.cell), maths_max(self->speed, crossing / maths_max(ticks, 1)));
    bool still_here = level_distance(body->position, feet_in(from)) < 0.5 &&
                      body->position.y < from.y + SAME_LEVEL;
    stride.jump = body->grounded && still_here ? force : 0;
    return stride;
}

static void open_door_at(const Self *self, Int3 cell) {
    BlockWorld *world = self->world;
    if (world->ticks < self->mind->use_at ||
        level_distance(self->actor->body.position, feet_in(cell)) > DOOR_REACH)
        return;
    for (int up = 0; up < world->rules.height; up++, cell.y++) {
        if (blocks_stop(&world->grid, STOPS_BODIES, cell) &&
            cell_opens_for(world, cell, self->actor)) {
            self->mind->use_at = world->ticks + PATIENCE_TICKS / 4;
            cell_use(world, cell, self->actor);
            return;
        }
    }
}

static Stride follow_path(const Self *self) {
    Mind *mind = self->mind;
    BlockWorld *world = self->world;
    if (array_count(mind->path) && has_reached(self)) {
        mind->path_from = arrpop(mind->path).cell;
        mind->step_began = world->ticks;
    }
    double slowest = self->speed * maths_min(world->rules.crouch_speed_multiplier, 1);
    if ((world->ticks - mind->step_began - PATIENCE_TICKS) * slowest > 2)
        array_clear(mind->path);
    if (!array_count(mind->path))
        return (Stride){0};
    Waypoint to = arrlast(mind->path);
    if (is_jump(to.move))
        return jump_toward(self, to);
    bool cramped = !walker_fits(body_shape(world, false), &world->grid,
                                vec3(to.cell.x, mind->path_from.y, to.cell.z));
    Stride stride =
        toward(self, feet_in(to.cell),
               self->speed * (self->actor->crouched ? world->rules.crouch_speed_multiplier : 1));
    stride.crouch = cramped && (to.move != MOVE_WALK || self->actor->crouched);
    if (cramped)
        open_door_at(self, to.cell);
    return stride;
}

Stride travel_by_path(const Self *self) {
    Mind *mind = self->mind;
    if (self->speed <= 0) {
        mind->no_way = true;
        return (Stride){0};
    }
    if (self->world->ticks >= mind->plan_at)
        mind->wants_path |=
            !array_count(mind->path) || vec3_distance(feet_in(mind->path[0].cell), mind->goal) > 2;
    return follow_path(self);
}

bool travel_step(const Self *self, double x, double z, Stride *stride) {
    const BlockWorld *world = self->world;
    Vec3 feet = self->actor->body.position;
    double length = sqrt(x * x + z * z);
    if (length < 1e-9 || !self->actor->body.grounded)
        return false;
    double reach = 1 + (world->rules.radius + LOOK_AHEAD) / length;
    Int3 ahead = blocks_cell_at(vec3(feet.x + x * reach, feet.y + 0.01, feet.z + z * reach));
    Int3 under = int3(ahead.x, ahead.y - 1, ahead.z);
    if (!blocks_stop(&world->grid, STOPS_BODIES, under) ||
        blocks_stop(&world->grid, STOPS_BODIES, ahead) ||
        !walker_fits(body_shape(world, false), &world->grid, vec3(feet.x + x, feet.y, feet.z + z)))
        return false;
    if (world->content->has_hazards) {
        const BlockType *within = cell_type(world, ahead);
        if (cell_type(world, under)->touch_damage > 0 || (within && within->touch_damage > 0))
            return false;
    }
    *stride = (Stride){x, z};
    return true;
}

// On a path there may be no room to step aside, so it drops back into file.
static Stride keep_in_file(const Self *self, Stride stride) {
    const Mind *mind = self->mind;
    double pressed = -(stride.x * mind->elbow_room.x + stride.z * mind->elbow_room.z);
    if (pressed <= 0 || !array_count(mind->path) || arrlast(mind->path).move != MOVE_WALK)
        return stride;
    double share = maths_max(1 - BRAKING * pressed / self->speed, SLOWEST_IN_FILE);
    return (Stride){stride.x * share, stride.z * share, stride.jump, stride.crouch};
}

Stride travel_eagerly(const Self *self) {
    Mind *mind = self->mind;
    bool level = fabs(mind->goal.y - self->actor->body.position.y) < 1;
    Stride straight = toward(self, mind->goal, self->speed), stride;
    if (array_count(mind->path) || mind->wants_path || !(level || mind->no_way) ||
        !travel_step(self, straight.x, straight.z, &stride))
        return keep_in_file(self, travel_by_path(self));
    if (mind->elbow_room.x != 0 || mind->elbow_room.z != 0)
        travel_step(self, stride.x + mind->elbow_room.x * self->speed,
                    stride.z + mind->elbow_room.z * self->speed, &stride);
    return stride;
}

bool travel_has_arrived(const Self *self) {
    Vec3 feet = self->actor->body.position, goal = self->mind->goal;
    bool spent = !array_count(self->mind->path) && self->actor->body.grounded;
    // A path ends in the goal's cell or one beside it, perhaps below.
    double within = 1 + self->world->rules.radius + NEAR_ENOUGH;
    bool planned = self->mind->plan_at > 0 && !self->mind->wants_path;
    return spent && planned && level_distance(feet, goal) < within &&
           goal.y - feet.y > -SAME_LEVEL && !self->mind->no_way;
}
