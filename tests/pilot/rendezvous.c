// Catching another craft in orbit, and docking with it.
#include "pilot/pilot.h"

static const double MISS_METRES = 45; // near, but with no risk of a collision

static Approach approach_on(Pilot *pilot, const Path *path) {
    return instruments_approach(pilot->world, path, pilot_craft(pilot)->helm.target);
}

static double cost_to_meet(Pilot *pilot, const Plan *plan, const void *aim) {
    (void)aim;
    Approach approach = approach_on(pilot, &plan->after);
    const Leg *leg = &plan->after.legs[0];
    if (leg->end != LEG_OPEN || approach.time < plan->node.time + 20 ||
        leg->conic.periapsis < floor_radius(pilot_body(pilot), FLOOR_RAILS) + 30)
        return INFINITY;
    return fabs(approach.distance - MISS_METRES) + approach.speed;
}

void pilot_rendezvous(Pilot *pilot) {
    const World *world = pilot->world;
    const Vessel *target = world_vessel(world, pilot_craft(pilot)->helm.target.vessel);
    pilot_note(pilot, "chasing");
    double soon = world->time + 20, period = pilot_reads(pilot).conic.period;
    pilot_fly_node(
        pilot,
        pilot_search(pilot, (Search){cost_to_meet, NULL, {soon, soon + 6 * period}, {1, 4}, 96}));
    pilot_note(pilot, "matching speed");
    Plan plan = instruments_plan(world, pilot_craft(pilot), (Node){0});
    double time = approach_on(pilot, &plan.before).time;
    Coast theirs = instruments_plan(world, target, (Node){true, time}).node;
    pilot_fly_node(pilot, pilot_matching(pilot, time, theirs.motion.velocity));
    pilot_require(pilot, instruments_docking(world, pilot_craft(pilot)).distance < 3 * MISS_METRES,
                  "the target is far off");
}

static bool is_still_docking(Pilot *pilot, double since) {
    pilot_require(pilot, pilot->world->time < since + 300, "the ports never latched");
    return pilot->heard[HAPPENED_DOCKED] == 0;
}

void pilot_dock_by_autopilot(Pilot *pilot) {
    pilot_note(pilot, "docking by autopilot");
    pilot_tap(pilot, ACTION_AUTODOCK);
    for (double since = pilot->world->time; is_still_docking(pilot, since);)
        pilot_step(pilot);
}

// Wide of the target until it is in front of the port, then along the guide line.
static Vec3 wanted_velocity(const Docking *docking) {
    Vec3 line = quat_rotate(docking->target_port.rotation, vec3(0, 1, 0));
    Vec3 own = vec3_sub(docking->own_port.position, docking->target_port.position);
    Vec3 aside = vec3_flatten(own, line);
    double ahead = vec3_dot(own, line), off = vec3_length(aside);
    Vec3 goal = vec3_scale(line, off < 0.3 + ahead / 10 ? ahead / 2 - 1 : 8);
    if (ahead < -0.5)
        goal = vec3_along(vec3_scale(vec3_tangent(aside, line), 25), line, off > 18 ? 8 : ahead);
    return vec3_limit(vec3_scale(vec3_sub(goal, own), 0.2), 1.5);
}

void pilot_dock_by_hand(Pilot *pilot) {
    static const Action SLIDES[3][2] = {{ACTION_SLIDE_RIGHT, ACTION_SLIDE_LEFT},
                                        {ACTION_SLIDE_AHEAD, ACTION_SLIDE_ASTERN},
                                        {ACTION_SLIDE_UP, ACTION_SLIDE_DOWN}};
    pilot_note(pilot, "docking by hand");
    pilot_tap(pilot, ACTION_RCS);
    pilot_tap(pilot, ACTION_SAS_DOCK);
    for (double since = pilot->world->time; is_still_docking(pilot, since);) {
        Docking docking = instruments_docking(pilot->world, pilot_craft(pilot));
        Vec3 change = quat_rotate(quat_inverse(pilot_reads(pilot).attitude),
                                  vec3_add(wanted_velocity(&docking), docking.relative.velocity));
        for (int axis = 0; axis < 3; axis++) {
            pilot_hold(pilot, SLIDES[axis][0], change.at[axis] > 0.04);
            pilot_hold(pilot, SLIDES[axis][1], change.at[axis] < -0.04);
        }
        pilot_wait(pilot, 0.1);
    }
    for (int i = 0; i < 6; i++)
        pilot_hold(pilot, SLIDES[i / 2][i % 2], false);
}
