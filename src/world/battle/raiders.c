#include "world/battle/raiders.h"

#include "world/actor/boarding.h"
#include "world/battle/helmsman.h"
#include "world/battle/weapons.h"
#include "world/crew/crew.h"

static const double JUMP = 6.5, STILL = 2; // alongside: metres between the two, and m/s
static const double SPARES_WITHIN = 30;    // likewise
static const double DUEL_RANGES = 1.5;     // of the raider's own, at the start
static const double STEADY_SPIN = 0.03;    // radians a second
static const double MISSILE_ALIGNMENT = 0.9;
static const double MISSILE_PAUSE = 12; // seconds

static bool lasts(const World *world, Coast coast, double lowest) {
    const Body *body = world_body(world, coast.body);
    Conic conic = conic_of(body->mu, coast.motion);
    return conic.periapsis > lowest && conic.apoapsis < body->influence;
}

Coast raider_orbit_over(const World *world, Coast near) {
    const Body *body = world_body(world, near.body);
    double lowest = helmsman_lowest_radius(world, near.body) + world->content->battle->clearance;
    double radius =
        maths_max(maths_min(vec3_length(near.motion.position), body->influence * 0.6), lowest);
    near.motion.position = vec3_scale(vec3_unit_or(near.motion.position, vec3(1, 0, 0)), radius);
    near.motion.velocity = helmsman_round_velocity(world, near);
    return near;
}

// With its nose along its path, or against it if `facing` is -1.
static void set_in_orbit(Vessel *vessel, int body, Motion motion, double facing) {
    Vec3 nose = vec3_scale(vec3_unit(motion.velocity), facing);
    Vec3 belly = vec3_tangent(vec3_scale(motion.position, -1), nose);
    vessel->frame = (Frame){body, FRAME_ORBIT};
    vessel->body.pose = (Pose){motion.position, quat_looking(belly, nose)};
    vessel->body.velocity = motion.velocity;
    vessel->helm.held = vessel->body.pose.rotation;
}

Vessel *raider_spawn(World *world, const RaiderKind *kind, RaiderState state, Coast near,
                     double ahead, Error *error) {
    Vessel *vessel = vessel_build(world, kind->blueprint, error);
    if (!vessel)
        return NULL;
    if (!lasts(world, near, floor_radius(world_body(world, near.body), FLOOR_RAILS)))
        near = raider_orbit_over(world, near);
    vessel->modules[0]->raider = kind;
    vessel->modules[0]->state = state;
    set_in_orbit(vessel, near.body, helmsman_farther_along(world, near, ahead), ahead > 0 ? -1 : 1);
    arrput(world->vessels, vessel);
    return vessel;
}

bool raider_stage_duel(World *world, const RaiderKind *kind, Error *error) {
    Vessel *vessel = world_flown(world);
    Frame stars = {vessel->frame.body, FRAME_ORBIT};
    Vec3 sunward = vec3_unit(
        frame_pose(&world->system, (Frame){BODY_STAR, FRAME_ORBIT}, stars, world->time).position);
    Vec3 east = vec3_unit(vec3_cross(vec3(0, 1, 0), sunward));
    Vec3 morning = vec3_unit(vec3_along(sunward, east, -1));
    Coast coast = raider_orbit_over(world, (Coast){stars.body, world->time, {morning, east}});
    vessel->clamped = vessel->body.pinned = vessel->body.touching = false;
    vessel->helm.gear = false;
    rigid_wake(&vessel->body);
    set_in_orbit(vessel, coast.body, coast.motion, 1);
    boarding_follow(world);
    return raider_spawn(world, kind, RAIDER_ACTIVE, coast, DUEL_RANGES * kind->range, error) !=
           NULL;
}

bool raider_is_flying(const Vessel *vessel) {
    const Module *module = vessel->modules[0];
    return module->raider && module->raider->tactic != TACTIC_DRIFT &&
           module->state == RAIDER_ACTIVE && vessel_is_craft(vessel);
}

void raider_give_up(World *world, Vessel *vessel) {
    vessel->modules[0]->state = RAIDER_YIELDED;
    vessel->helm.target = (Target){0};
    vessel->helm.autodock = false;
    // Missiles are called off, and it becomes the target, so that it is there to be taken.
    array_each (shot, world->battle->shots)
        shot->life = shot->target == vessel->id ? 0 : shot->life;
    Vessel *flown = world_flown(world);
    const Vessel *target = flown ? world_vessel(world, flown->helm.target.vessel) : NULL;
    if (flown && battle_sees_enemy(world, vessel, flown) && !flown->helm.autodock &&
        !(target && raider_is_flying(target)))
        flown->helm.target = (Target){.vessel = vessel->id};
    vessel_report(world, vessel, HAPPENED_SURRENDER, vessel->body.centre, 0, vessel_name(vessel));
}

// While it has hands to send, or some that it has sent are alive.
static bool can_board(const World *world, const Vessel *raider) {
    const Module *module = raider->modules[0];
    if (module->raider->tactic != TACTIC_BOARD)
        return false;
    return !module->crew.mustered || crew_roll(raider, module->crew.faction).menders > 0 ||
           crew_is_away(world, raider);
}

Vessel *raider_alongside(const World *world, const Vessel *raider) {
    Vessel *enemy = raider_is_flying(raider) && raider->modules[0]->raider->tactic == TACTIC_BOARD
                        ? battle_enemy(world, raider)
                        : NULL;
    if (!enemy || !frame_equal(raider->frame, enemy->frame) ||
        helmsman_gap(world, raider, enemy) > JUMP)
        return NULL;
    // A port is the better way in, if its prey will hold still for it.
    if (raider->helm.autodock && vec3_length(enemy->body.spin) < STEADY_SPIN)
        return NULL;
    // Two ships in one orbit wheel round each other, so only the change in range counts.
    Vec3 line = vec3_unit(vec3_sub(enemy->body.pose.position, raider->body.pose.position));
    double opening = vec3_dot(vec3_sub(enemy->body.velocity, raider->body.velocity), line);
    return fabs(opening) < STILL ? enemy : NULL;
}

// One that has given up heaves to, so that it can be boarded.
FlightControls raider_fly(World *world, Vessel *vessel) {
    Helm *helm = &vessel->helm;
    const RaiderKind *kind = vessel->modules[0]->raider;
    const Vessel *enemy = kind->tactic == TACTIC_DRIFT ? NULL : battle_enemy(world, vessel);
    bool fights = enemy && raider_is_flying(vessel), boards = fights && can_board(world, vessel);
    helm->target = (Target){.vessel = fights ? enemy->id : 0};
    helm->autodock = boards && enemy == world_flown(world) && helmsman_can_dock(world, vessel);
    // A pilot lets an enemy that is diving go, since to keep up with it would be to fall too.
    double slack = world->content->battle->clearance / 2;
    const Vessel *leader = enemy && helmsman_can_follow(world, enemy, slack) ? enemy : NULL;
    return helmsman_fly(world, vessel,
                        (Station){leader, boards ? 0 : kind->range, kind->closing_speed, fights});
}

static Triggers pull_triggers(const World *world, const Vessel *vessel, const Vessel *enemy) {
    Vec3 lead = weapons_lead(world, vessel, enemy);
    Quat attitude = vessel_pose(world, vessel, (Frame){vessel->frame.body, FRAME_ORBIT}).rotation;
    Vec3 nose = quat_rotate(attitude, vec3(0, 1, 0));
    double ahead = vec3_dot(lead, nose), distance = vec3_length(lead);
    bool on_line = ahead > 0 && vec3_length(vec3_flatten(lead, nose)) < rigid_reach(&enemy->body);
    int pause = (int)(MISSILE_PAUSE * TICKS_PER_SECOND);
    return (Triggers){.guns = on_line && distance < weapons_battery(vessel, WEAPON_GUN).range,
                      .missile = fmod(world->ticks + vessel->id * TICKS_PER_SECOND, pause) == 0 &&
                                 ahead > distance * MISSILE_ALIGNMENT &&
                                 distance < weapons_battery(vessel, WEAPON_MISSILE).range};
}

void raider_fight(World *world, Vessel *vessel) {
    bool boards = can_board(world, vessel);
    if ((!boards && !weapons_armed(vessel)) ||
        battle_health(vessel) < world->content->battle->give_up_health) {
        raider_give_up(world, vessel);
        return;
    }
    const Vessel *enemy = battle_enemy(world, vessel);
    // A boarder wants its prize whole.
    bool spares = boards && enemy && helmsman_gap(world, vessel, enemy) < SPARES_WITHIN;
    vessel->helm.turrets = spares ? TURRETS_TRACKING : TURRETS_FREE;
    weapons_step(world, vessel, weapons_target(world, vessel),
                 enemy && !spares ? pull_triggers(world, vessel, enemy) : (Triggers){0});
}
