#include "world/battle/raiders.h"

#include "world/actor/boarding.h"
#include "world/battle/weapons.h"
#include "world/vessel/instruments.h"
#include "world/vessel/loads.h"

// A pilot looks ahead by this share of an orbit, but for no longer than so many seconds.
static const double LOOK_AHEAD = 0.08, LONGEST_LOOK = 8;
// Errors of speed, in m/s: one that is let be, and those worth turning the engines to.
static const double SETTLED = 0.3, BURN_WITH_RCS = 7, BURN_WITHOUT = 2, BURN_DONE = 1;
static const double BURN_SECONDS = 0.4, BURN_ALIGNMENT = 0.97;
static const double FUEL_RESERVE = 0.1;  // kept for staying up
static const double LYING_OFF = 0.5;     // metres between the balls round two ships
static const double JUMP = 6, STILL = 2; // alongside: metres more than that, and m/s
static const double DOCKING_FROM = 30;   // likewise
static const double DUEL_RANGES = 1.5;   // of the raider's own, at the start
static const double STEADY_SPIN = 0.03;  // radians a second
static const double MISSILE_ALIGNMENT = 0.9;
static const double MISSILE_PAUSE = 12; // seconds

static const Body *body_at(const World *world, int body) {
    return &world->system.bodies.items[body];
}

static double lowest_radius(const World *world, int body) {
    return floor_radius(body_at(world, body), FLOOR_RAILS) + world->content->battle->clearance;
}

static bool lasts(const World *world, Coast coast, double lowest) {
    const Body *body = body_at(world, coast.body);
    Conic conic = conic_of(body->mu, coast.motion);
    return conic.periapsis > lowest && conic.apoapsis < body->influence;
}

static Vec3 round_orbit_velocity(double mu, Motion motion) {
    Vec3 level = vec3_tangent(motion.velocity, vec3_unit(motion.position));
    return vec3_scale(level, sqrt(mu / vec3_length(motion.position)));
}

Coast raider_orbit_over(const World *world, Coast near) {
    const Body *body = body_at(world, near.body);
    double lowest = lowest_radius(world, near.body) + world->content->battle->clearance;
    double radius =
        maths_max(maths_min(vec3_length(near.motion.position), body->influence * 0.6), lowest);
    near.motion.position = vec3_scale(vec3_unit_or(near.motion.position, vec3(1, 0, 0)), radius);
    near.motion.velocity = round_orbit_velocity(body->mu, near.motion);
    return near;
}

static Motion farther_along(const World *world, Coast coast, double metres) {
    return orbit_propagate(body_at(world, coast.body)->mu, coast.motion,
                           metres / maths_max(vec3_length(coast.motion.velocity), 1));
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
    if (!lasts(world, near, floor_radius(body_at(world, near.body), FLOOR_RAILS)))
        near = raider_orbit_over(world, near);
    vessel->modules[0]->raider = kind;
    vessel->modules[0]->state = state;
    set_in_orbit(vessel, near.body, farther_along(world, near, ahead), ahead > 0 ? -1 : 1);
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
    vessel_report(world, vessel, HAPPENED_SURRENDER, vessel->body.centre, 0, vessel_name(vessel));
}

static double gap_between(const Vessel *vessel, const Vessel *other) {
    return vec3_distance(vessel->body.pose.position, other->body.pose.position) -
           rigid_reach(&vessel->body) - rigid_reach(&other->body);
}

Vessel *raider_alongside(const World *world, const Vessel *raider) {
    Vessel *enemy = raider_is_flying(raider) && raider->modules[0]->raider->tactic == TACTIC_BOARD
                        ? battle_enemy(world, raider)
                        : NULL;
    if (!enemy || gap_between(raider, enemy) > LYING_OFF + JUMP)
        return NULL;
    // A port is the better way in, if its prey will hold still for it.
    if (raider->helm.autodock && vec3_length(enemy->body.spin) < STEADY_SPIN)
        return NULL;
    // Two ships in one orbit wheel round each other, so only the change in range counts.
    Vec3 line = vec3_unit(vec3_sub(enemy->body.pose.position, raider->body.pose.position));
    double opening = vec3_dot(vec3_sub(enemy->body.velocity, raider->body.velocity), line);
    return fabs(opening) < STILL ? enemy : NULL;
}

// The change of speed that brings it to its station: on the enemy's own orbit, ahead or behind,
// where staying costs no fuel. None if that would take it too low.
static Vec3 change_to_close(const World *world, const Vessel *vessel, const Vessel *enemy,
                            double seconds) {
    const RaiderKind *kind = vessel->modules[0]->raider;
    Coast own = vessel_coast(world, vessel), theirs = vessel_coast(world, enemy);
    double mu = body_at(world, own.body)->mu;
    Vec3 apart = vec3_sub(own.motion.position, theirs.motion.position);
    double distance = vec3_length(apart), stride = kind->closing_speed * seconds;
    double touching = distance - gap_between(vessel, enemy) + LYING_OFF;
    double range = kind->tactic == TACTIC_BOARD ? touching : maths_max(kind->range, touching);
    double side = vec3_dot(apart, theirs.motion.velocity) < 0 ? -1 : 1;
    Motion station = farther_along(world, theirs, side * maths_approach(distance, range, stride));
    Vec3 goal = orbit_propagate(mu, station, seconds).position;
    if (vec3_length(goal) < lowest_radius(world, own.body))
        return vec3(0, 0, 0);
    return vec3_scale(vec3_sub(goal, orbit_propagate(mu, own.motion, seconds).position),
                      1 / seconds);
}

// Staying up comes first.
static Vec3 change_wanted(const World *world, const Vessel *vessel, const Vessel *enemy) {
    const Module *module = vessel->modules[0];
    Coast own = vessel_coast(world, vessel);
    const Body *body = body_at(world, own.body);
    double radius = vec3_length(own.motion.position);
    double seconds = maths_min(orbit_period(body->mu, radius) * LOOK_AHEAD, LONGEST_LOOK);
    bool chasing = enemy && module_sum(module, module->fuel) >
                                module_capacity(module, SUPPLY_FUEL) * FUEL_RESERVE;
    Conic conic = conic_of(body->mu, own.motion);
    double floor = floor_radius(body, FLOOR_RAILS) + rigid_reach(&vessel->body);
    if (conic.periapsis < floor && (!chasing || conic_time_to_sink(&conic, floor) < seconds))
        return vec3_sub(round_orbit_velocity(body->mu, own.motion), own.motion.velocity);
    return chasing ? change_to_close(world, vessel, enemy, seconds) : vec3(0, 0, 0);
}

static void burn(const World *world, Vessel *vessel, Vec3 change) {
    Helm *helm = &vessel->helm;
    Vec3 way = vec3_unit(change), back = quat_rotate(vessel->body.pose.rotation, vec3(0, 0, -1));
    helm->sas = SAS_HOLD;
    helm->held = quat_looking(vec3_tangent(back, way), way);
    if (vessel_local(vessel, way).y > BURN_ALIGNMENT)
        helm->throttle = maths_min(vec3_length(change) * vessel->body.mass / BURN_SECONDS /
                                       (instruments_read(world, vessel).thrust + 1),
                                   1);
}

static bool can_burn(const Module *module) {
    list_each (engine, module->of_kind[PART_ENGINE])
        if (module_burns(module, *engine) && module_has_fuel_for(module, *engine))
            return true;
    return false;
}

FlightControls raider_fly(World *world, Vessel *vessel) {
    Helm *helm = &vessel->helm;
    const Module *module = vessel->modules[0];
    const Vessel *enemy = raider_is_flying(vessel) ? battle_enemy(world, vessel) : NULL;
    bool burning = helm->sas == SAS_HOLD;
    helm->throttle = 0;
    helm->target = (Target){.vessel = enemy ? enemy->id : 0};
    helm->sas = enemy ? SAS_AIM : SAS_PROGRADE;
    helm->rcs = vessel_has(vessel, PART_RCS);
    helm->autodock = enemy && module->raider->tactic == TACTIC_BOARD && helm->rcs &&
                     enemy == world_flown(world) && gap_between(vessel, enemy) < DOCKING_FROM &&
                     instruments_docking(world, vessel).has_ports;
    if (vessel->frame.kind != FRAME_ORBIT || helm->autodock)
        return (FlightControls){0};
    Vec3 change = change_wanted(world, vessel, enemy);
    double error = vec3_length(change);
    if (error > (burning     ? BURN_DONE
                 : helm->rcs ? BURN_WITH_RCS
                             : BURN_WITHOUT) &&
        can_burn(module))
        burn(world, vessel, change);
    return (FlightControls){.translate =
                                error > SETTLED ? vessel_local(vessel, change) : vec3(0, 0, 0)};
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
    bool can_board =
        vessel->modules[0]->raider->tactic == TACTIC_BOARD && vessel_has(vessel, PART_QUARTERS);
    if ((!can_board && !weapons_armed(vessel)) ||
        battle_health(vessel) < world->content->battle->give_up_health) {
        raider_give_up(world, vessel);
        return;
    }
    const Vessel *enemy = battle_enemy(world, vessel);
    // A boarder wants its prize whole.
    bool spares = can_board && enemy && gap_between(vessel, enemy) < DOCKING_FROM;
    vessel->helm.turrets = spares ? TURRETS_TRACKING : TURRETS_FREE;
    weapons_step(world, vessel,
                 enemy && !spares ? pull_triggers(world, vessel, enemy) : (Triggers){0});
}
