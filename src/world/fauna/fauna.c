// Moves the animals, with the walker that the astronaut uses.
#include "world/fauna/parts.h"

#include "world/blocks/content.h"
#include "world/vessel/fleet.h"

enum { SETTLING_TICKS = 32, DETOUR_TICKS = 50 };

static const double LEAST_FLOOR = 0.62; // the cosine of the steepest slope that they can stand on
static const double GRIP = 14, TURN_RATE = 6, STOOP_RATE = 2.2; // each a second
static const double STOPPED_SHARE = 0.3;                        // of the way that it meant to go
static const double TIDY_STEPS = 1e4;                           // in a unit
static const double DETOUR_TURN = 100 * DEGREE;
static const double ELBOW_RADII = 2.6, ELBOW_SPEED = 2, HARDEST_SHOVE = 12;
static const double TRUNKS_WITHIN = 25; // metres of the astronaut; farther off, nobody could tell
static const double LOUD_SPEED = 1.3;   // of a walk: the astronaut is heard going faster than this

bool creature_has_turn(const World *world, const Creature *creature, int period) {
    return (((int64_t)world->ticks + creature->id) & (period - 1)) == 0;
}

Creature *fauna_find(const Fauna *fauna, int id) {
    array_each (creature, fauna->creatures)
        if (creature->id == id)
            return creature;
    return NULL;
}

static void follow_astronaut(World *world) {
    Fauna *fauna = world->fauna;
    if (fauna->body != world->astronaut.body)
        array_clear(fauna->creatures);
    fauna->body = world->astronaut.body;
}

Creature *fauna_add(World *world, const Breed *breed, Vec3 den, int place, Vec3 feet) {
    Fauna *fauna = world->fauna;
    follow_astronaut(world);
    if (array_count(fauna->creatures) >= FAUNA_MAX_CREATURES)
        return NULL;
    Random random = {hash_word((uint64_t)world->ticks, (uint64_t)++fauna->last_id)};
    Creature creature = {
        fauna->last_id,      breed->form->id,          den,          place,      breed->scale,
        breed->form->health, {feet, .grounded = true}, .goal = feet, .stoop = 1, .breed = breed,
        .previous = feet};
    creature.facing = vec3_tangent(random_direction(&random), vec3_unit(feet));
    creature.timer = random_int(&random, 1, 5 * TICKS_PER_SECOND);
    arrput(fauna->creatures, creature);
    return &arrlast(fauna->creatures);
}

static void join_crowd(Fauna *fauna, Vec3 feet, Member member) {
    Vec3 place = pose_to_local(fauna->level, feet);
    member.x = (float)place.x;
    member.y = (float)place.y;
    member.z = (float)place.z;
    crowd_add(&fauna->crowd, member);
}

// A stalking hunter keeps low, like someone crouching on a block map.
static void gather_crowd(World *world) {
    Fauna *fauna = world->fauna;
    Astronaut *astronaut = &world->astronaut;
    Vec3 up = astronaut_up(astronaut);
    fauna->level = (Pose){astronaut->walker.position, quat_looking(vec3_perpendicular(up), up)};
    crowd_clear(&fauna->crowd);
    bool noisy =
        astronaut->jetting || astronaut->tool.status != TOOL_READY ||
        vec3_length(astronaut->walker.velocity) > LOUD_SPEED * world->content->suit.walk_speed;
    const Vessel *flown = world_flown(world);
    if (!flown || flown->burning)
        join_crowd(fauna, astronaut->walker.position,
                   (Member){.faction = (uint16_t)world->content->blocks->player_faction,
                            true,
                            noisy || flown,
                            astronaut});
    array_each (creature, fauna->creatures)
        if (creature->doing != DOING_DEAD)
            join_crowd(fauna, creature->walker.position,
                       (Member){.faction = (uint16_t)creature->breed->form->faction_index,
                                creature->doing != DOING_STALK,
                                false,
                                creature});
    crowd_sort(&fauna->crowd);
}

static Vec3 elbow_room(const Fauna *fauna, const Creature *creature) {
    Vec3 push = vec3(0, 0, 0);
    double reach = ELBOW_RADII * creature_radius(creature);
    array_each (other, fauna->creatures) {
        Vec3 away = vec3_sub(creature->previous, other->previous);
        if (other != creature && other->doing != DOING_DEAD && vec3_dot(away, away) < reach * reach)
            push = vec3_along(push, vec3_unit(away), ELBOW_SPEED * (1 - vec3_length(away) / reach));
    }
    return push;
}

// It faces where it is going, unless it is keeping an eye on something.
static void turn(Creature *creature, Vec3 wish, Vec3 up) {
    Doing doing = creature->doing;
    bool eyes_goal = doing == DOING_WATCH || doing == DOING_BITE || doing == DOING_BACK_OFF ||
                     doing == DOING_FEED;
    Vec3 way = eyes_goal ? vec3_sub(creature->goal, creature->walker.position) : wish;
    double rate = doing == DOING_WATCH || doing == DOING_ROAM ? TURN_RATE / 3 : TURN_RATE;
    creature->facing = vec3_tangent(creature->facing, up);
    if (vec3_dot(way, way) > 0)
        creature->facing = facing_turned(creature->facing, way, up, rate * TICK_SECONDS);
    double stoop = doing == DOING_GRAZE || doing == DOING_FEED ? 1 : doing == DOING_STALK ? 0.4 : 0;
    creature->stoop = maths_approach(creature->stoop, stoop, STOOP_RATE * TICK_SECONDS);
}

// Always to its own side, so that it works its way along a shore or a cliff.
static void take_detour(Creature *creature, Vec3 blocked, Vec3 up) {
    Quat aside = quat_around(up, creature->id % 2 ? DETOUR_TURN : -DETOUR_TURN);
    creature->detour = quat_rotate(aside, vec3_tangent(blocked, up));
    creature->detouring = DETOUR_TICKS;
}

// The velocity that takes it out of the astronaut in one step, or zero. It is the one to give way.
static Vec3 shove(const World *world, const Creature *creature, Vec3 level, Vec3 up) {
    const Astronaut *astronaut = &world->astronaut;
    const Suit *suit = &world->content->suit;
    Vec3 off = vec3_sub(vec3_along(creature->walker.position, level, TICK_SECONDS),
                        astronaut->walker.position);
    Vec3 away = vec3_flatten(off, up);
    double overlap = creature_radius(creature) + suit->radius - vec3_length(away);
    double above = vec3_dot(off, up);
    if (overlap <= 0 || astronaut->aboard || creature->doing == DOING_DEAD ||
        above > suit->height || -above > creature_height(creature))
        return vec3(0, 0, 0);
    return vec3_scale(vec3_unit_or(away, creature->facing),
                      maths_min(overlap / TICK_SECONDS, HARDEST_SHOVE));
}

static void walk(World *world, Creature *creature, Vec3 wish, Solids solids) {
    Walker *walker = &creature->walker;
    const CreatureForm *form = creature->breed->form;
    Vec3 before = walker->position, up = vec3_unit(before);
    Vec3 level = vec3_flatten(walker->velocity, up);
    level =
        vec3_add(level, vec3_limit(vec3_flatten(vec3_sub(wish, level), up), GRIP * TICK_SECONDS));
    level = vec3_add(level, shove(world, creature, level, up));
    double meant = vec3_length(level) * TICK_SECONDS;
    // One that stands still only checks now and then that its ground is still there.
    if (walker->grounded && meant < 1e-9 && !creature_has_turn(world, creature, SETTLING_TICKS)) {
        walker->velocity = vec3(0, 0, 0);
        return;
    }
    double pull = body_gravity(world_body(world, world->fauna->body), vec3_length(before));
    walker->velocity = vec3_along(
        level, up, walker->grounded ? 0 : vec3_dot(walker->velocity, up) - pull * TICK_SECONDS);
    double radius = maths_min(creature_radius(creature), creature_height(creature) / 2);
    if (vec3_distance(before, world->astronaut.walker.position) < TRUNKS_WITHIN)
        wilds_add_solids(world, before, &solids);
    walker_move(walker, (WalkerShape){creature_height(creature), radius, LEAST_FLOOR}, &solids, up,
                TICK_SECONDS);
    if (dens_trespass(world, form, walker->position) >
        maths_max(dens_trespass(world, form, before), 0))
        *walker = (Walker){before, .grounded = true};
    double gone = vec3_distance(before, walker->position);
    creature->stride += walker->grounded ? gone : 0;
    if (gone < meant * STOPPED_SHARE)
        take_detour(creature, level, up);
}

static double tidy(double x) {
    return floor(x * TIDY_STEPS + 0.5) / TIDY_STEPS;
}

// Figures with few digits halve what a herd adds to a save.
static void tidy_up(Creature *creature) {
    Vec3 *vectors[] = {&creature->walker.position, &creature->walker.velocity, &creature->facing,
                       &creature->goal, &creature->detour};
    EACH_OF (vector, &vectors[0], COUNT_OF(vectors))
        **vector = vec3(tidy((*vector)->x), tidy((*vector)->y), tidy((*vector)->z));
    creature->scale = tidy(creature->scale);
    creature->stride = tidy(creature->stride);
    creature->stoop = tidy(creature->stoop);
}

static void step_creature(World *world, Creature *creature, const Solids *solids) {
    int *counts[] = {&creature->timer, &creature->detouring, &creature->flinching,
                     &creature->sated};
    EACH_OF (count, &counts[0], COUNT_OF(counts))
        **count -= **count > 0;
    Vec3 wish = instincts_decide(world, creature);
    if (creature->detouring > 0)
        wish = vec3_scale(creature->detour, vec3_length(wish));
    if (creature->doing != DOING_DEAD) {
        turn(creature, wish, vec3_unit(creature->walker.position));
        wish = vec3_add(wish, elbow_room(world->fauna, creature));
    }
    walk(world, creature, wish, *solids);
    tidy_up(creature);
}

static void forget_the_dead(World *world) {
    Fauna *fauna = world->fauna;
    for (int i = array_count(fauna->creatures) - 1; i >= 0; i--)
        if (fauna->creatures[i].doing == DOING_DEAD && fauna->creatures[i].timer == 0)
            arrdel(fauna->creatures, (size_t)i);
    for (int i = array_count(fauna->losses) - 1; i >= 0; i--)
        if (fauna->losses[i].returns <= world->time)
            arrdel(fauna->losses, (size_t)i);
}

static void step(World *world, const Controls *controls) {
    (void)controls;
    Fauna *fauna = world->fauna;
    follow_astronaut(world);
    if (fauna->body != BODY_STAR && (int64_t)world->ticks % DEN_TICKS == 1) {
        forget_the_dead(world);
        dens_forget(world);
    }
    if (fauna->body != BODY_STAR)
        dens_visit(world);
    if (array_count(fauna->creatures) == 0)
        return;
    gather_crowd(world);
    Solids solids = fleet_solids(world, fauna->body);
    array_each (creature, fauna->creatures)
        creature->previous = creature->walker.position;
    array_each (creature, fauna->creatures)
        step_creature(world, creature, &solids);
}

static void begin(World *world) {
    Fauna *fauna = world->fauna = ARENA_NEW(&world->arena, Fauna, 1);
    fauna->body = world->astronaut.body;
    for (int body = BODY_HOME; body < world->system.bodies.count; body++)
        fauna->breeds[body] = breeds_roll(world, body);
}

static void read_state(World *world, const SchemaContext *context, const Value *value) {
    begin(world);
    if (value)
        fauna_read(world, context, value);
}

static void end(World *world) {
    if (!world->fauna)
        return;
    arrfree(world->fauna->creatures);
    arrfree(world->fauna->losses);
    crowd_free(&world->fauna->crowd);
}

const Aspect FAUNA_ASPECT = {"fauna", begin, step, fauna_write, read_state, end};
