// Planning burns by trial on the map's predictions, and flying them.
#include "pilot/pilot.h"
#include "world/flight/autopilot.h"

static const double MISSED = 1e6;   // a cost that any path which arrives beats
static const double THINKING = 20;  // seconds left for entering a node and turning to it
static const double BURN_PRICE = 1; // metres of error that a metre a second is worth

static double cost_of(Pilot *pilot, const Search *search, Node node) {
    if (node.time < search->times.low)
        return INFINITY;
    Plan plan = instruments_plan(pilot->world, pilot_craft(pilot), node);
    if (plan.node.time < node.time || plan.node.body != pilot_craft(pilot)->frame.body)
        return INFINITY;
    return search->cost(pilot, &plan, search->aim) + BURN_PRICE * plan.burn_speed;
}

// Nudges the time and each handle in turn, more finely when none helps.
static double refine(Pilot *pilot, const Search *search, Node *node, double time_step) {
    double best = cost_of(pilot, search, *node), step = 2;
    for (int round = 0; round < 200 && step > 0.01; round++) {
        double before = best;
        for (int move = 0; move < 8; move++) {
            Node tried = *node;
            double nudge = move % 2 ? step : -step;
            if (move < 6)
                tried.burn.at[move / 2] += nudge;
            else
                tried.time += nudge * time_step / 2;
            double cost = cost_of(pilot, search, tried);
            if (cost < best) {
                best = cost;
                *node = tried;
            }
        }
        step /= best < before ? 1 : 2;
    }
    return best;
}

// Refines the best start in each of a few stretches of time.
Node pilot_search(Pilot *pilot, Search search) {
    enum { STRETCHES = 6, SPEEDS = 3 };
    double time_step = (search.times.high - search.times.low) / search.tries, least = INFINITY;
    int each = (search.tries + STRETCHES - 1) / STRETCHES;
    Node best = {0};
    for (int first = 0; first < search.tries; first += each) {
        Node start = {0};
        double lowest = INFINITY;
        for (int i = first * SPEEDS; i < (first + each) * SPEEDS; i++) {
            int slot = i / SPEEDS;
            double speed =
                maths_lerp(search.prograde.low, search.prograde.high, i % SPEEDS / (SPEEDS - 1.0));
            Node node = {true, search.times.low + slot * time_step, vec3(speed, 0, 0)};
            double cost = cost_of(pilot, &search, node);
            if (cost < lowest) {
                lowest = cost;
                start = node;
            }
        }
        if (start.planned && (lowest = refine(pilot, &search, &start, time_step)) < least) {
            least = lowest;
            best = start;
        }
    }
    pilot_require(pilot, best.planned, "no burn can be planned");
    return best;
}

Coast pilot_foresees(Pilot *pilot, double time) {
    return instruments_plan(pilot->world, pilot_craft(pilot), (Node){true, time}).node;
}

Node pilot_matching(Pilot *pilot, double time, Vec3 velocity) {
    Motion there = pilot_foresees(pilot, time).motion;
    BurnAxes axes = conic_burn_axes(there);
    Vec3 change = vec3_sub(velocity, there.velocity);
    return (Node){true, time,
                  vec3(vec3_dot(change, axes.prograde), vec3_dot(change, axes.normal),
                       vec3_dot(change, axes.radial))};
}

Node pilot_rounding(Pilot *pilot, double time) {
    Coast there = pilot_foresees(pilot, time);
    double mu = pilot->world->system.bodies.items[there.body].mu;
    Vec3 level = vec3_tangent(there.motion.velocity, vec3_unit(there.motion.position));
    return pilot_matching(pilot, time,
                          vec3_scale(level, sqrt(mu / vec3_length(there.motion.position))));
}

static double burn_starts_in(Pilot *pilot) {
    const Vessel *craft = pilot_craft(pilot);
    return instruments_plan(pilot->world, craft, craft->helm.node).starts_in;
}

static bool faces_node(Pilot *pilot) {
    Vec3 wanted;
    autopilot_direction(pilot->world, pilot_craft(pilot), SAS_NODE, &wanted);
    return vec3_dot(quat_rotate(pilot_reads(pilot).attitude, vec3(0, 1, 0)), wanted) > 0.9995;
}

void pilot_fly_node(Pilot *pilot, Node node) {
    if (vec3_length(node.burn) < 0.1)
        return;
    pilot_warp_to(pilot, node.time - 2 * THINKING); // so that there is less far to slide it
    pilot_enter_node(pilot, node);
    pilot_tap(pilot, ACTION_SAS_NODE);
    pilot_tap(pilot, ACTION_WARP_TO_NODE);
    while (pilot->world->warp > 0)
        pilot_step(pilot);
    double start = pilot->world->time + burn_starts_in(pilot);
    while (pilot->world->time < start || !faces_node(pilot))
        pilot_step(pilot);
    pilot_tap(pilot, ACTION_THROTTLE_FULL);
    while (pilot_craft(pilot)->helm.node.planned) {
        pilot_require(pilot, pilot_reads(pilot).fuel > 0, "the tanks are dry");
        if (pilot_reads(pilot).thrust == 0)
            pilot_tap(pilot, ACTION_STAGE);
        else if (pilot_craft(pilot)->helm.throttle == 0 && faces_node(pilot))
            pilot_tap(pilot, ACTION_THROTTLE_FULL);
        pilot_step(pilot);
    }
    pilot_require(pilot, pilot_craft(pilot)->helm.throttle == 0, "SAS did not end the burn");
}

double parking_radius(const Body *body) {
    return floor_radius(body, FLOOR_RAILS) + maths_max(body->land.radius * 0.3, 55);
}

// The leg on which a path passes its lowest over a body, or would but for the ground.
static const Leg *pass_of(const Path *path, int body) {
    EACH_OF (leg, path->legs, path->count)
        if (leg->start.body == body &&
            (leg->end == LEG_FLOOR ||
             leg->start.time + conic_time_to_periapsis(&leg->conic) <= leg->end_time))
            return leg;
    return NULL;
}

static double cost_to_arrive(Pilot *pilot, const Plan *plan, const void *aim) {
    int index = *(const int *)aim;
    const Leg *pass = pass_of(&plan->after, index);
    if (!pass)
        return MISSED +
               maths_min(instruments_approach(pilot->world, &plan->after, (Target){index}).distance,
                         MISSED);
    // Sooner and through fewer spheres is surer.
    return fabs(pass->conic.periapsis - parking_radius(&pilot->world->system.bodies.items[index])) +
           5.0 * (double)(pass - plan->after.legs);
}

// When to leave, and about how hard: a Hohmann transfer to a moon, and else an escape.
static Search departure(Pilot *pilot, const int *index) {
    const Body *bodies = pilot->world->system.bodies.items, *here = pilot_body(pilot),
               *goal = &bodies[*index];
    Conic orbit = pilot_reads(pilot).conic;
    double radius = (orbit.periapsis + orbit.apoapsis) / 2, speed = sqrt(here->mu / radius);
    bool to_moon = &bodies[goal->parent] == here;
    double far = to_moon ? goal->orbit.semi_major : here->influence;
    double burn = speed * (sqrt(2 * far / (far + radius)) - 1), wait = 6 * orbit.period;
    if (goal->parent == here->parent)
        wait = 1 / fabs(1 / orbit_period(bodies[here->parent].mu, here->orbit.semi_major) -
                        1 / orbit_period(bodies[here->parent].mu, goal->orbit.semi_major));
    double soonest = pilot->world->time + THINKING;
    return (Search){cost_to_arrive, index, .times = {soonest, soonest + wait},
                    .prograde = {burn, burn * (to_moon ? 1.05 : 1.6)},
                    .tries = (int)(wait / orbit.period * 16)};
}

static Path path_ahead(Pilot *pilot) {
    return instruments_plan(pilot->world, pilot_craft(pilot), (Node){0}).before;
}

static double time_of_pass(const Leg *pass) {
    return pass->start.time + conic_time_to_periapsis(&pass->conic);
}

void pilot_travel_to(Pilot *pilot, int body) {
    const World *world = pilot->world;
    double radius = parking_radius(&world->system.bodies.items[body]);
    pilot_note(pilot, "leaving");
    pilot_pick_target(pilot, (Target){.body = body});
    pilot_fly_node(pilot, pilot_search(pilot, departure(pilot, &body)));
    for (int round = 0;; round++) {
        pilot_note(pilot, "on the way");
        pilot_require(pilot, round < 30, "the path never arrives");
        Path path = path_ahead(pilot);
        const Leg *pass = pass_of(&path, body);
        if (pass && fabs(pass->conic.periapsis - radius) < 20) {

            pilot_fly_node(pilot, pilot_rounding(pilot, time_of_pass(pass)));
            break;
        }
        double left =
            (pass ? time_of_pass(pass) : path.legs[path.count - 1].end_time) - world->time;
        pilot_warp_to(pilot, world->time + left * 0.25);
        double soon = world->time + THINKING / 2;
        if (path_ahead(pilot).legs[0].end_time < soon + 5)
            pilot_warp_to(pilot, path_ahead(pilot).legs[0].end_time + 1);
        soon = world->time + THINKING / 2;
        pilot_fly_node(
            pilot, pilot_search(pilot, (Search){cost_to_arrive, &body, {soon, soon}, {-2, 2}, 1}));
    }
    pilot_note(pilot, "arriving");
    Instruments now = pilot_reads(pilot);
    pilot_require(pilot, now.coast.body == body && now.situation == SITUATION_ORBITING,
                  "it is not in orbit there");
}
