// The flown craft's part of a chart: its path, its planned burn, and the marks along both.
#include "play/map/charter.h"

#include "play/map/trail.h"

// In points. Smaller legs get no marks.
enum { SMALLEST_MARKED = 14, HANDLE_REACH = 50 };

#define ROUND_METRES 0.5
#define AT_ONCE_SECONDS 0.1

// Cool for what will happen, and warm for what is only planned.
static const Rgb COAST_COLORS[] = {0x4fc3ff, 0x7df0c0, 0xb79bff, 0x8fa8ff};
static const Rgb PLAN_COLORS[] = {0xffb347, 0xff7ad9, 0xf5ee7a, 0xff9580};
static const Rgb IMPACT = 0xff5d5d;

static void mark_on_leg(Charter *charter, const Leg *leg, double time, Mark mark) {
    if (!(time <= leg->end_time))
        return;
    Vec3 out = leg_at(leg, time).motion.position;
    mark.time = time;
    mark.metres = body_altitude(body_at(charter, leg->start.body), vec3_length(out));
    chart_mark(charter, vec3_add(charter->origins[leg->start.body], out), mark);
}

static void mark_leg(Charter *charter, const Leg *leg, Rgb color, double until) {
    Subject body = {leg->start.body};
    double lowest = leg->start.time + conic_time_to_periapsis(&leg->conic);
    double highest = leg->start.time + conic_time_to_apoapsis(&leg->conic);
    // On a circle they wander all round it, and say nothing that the altitude does not.
    bool round = leg->conic.apoapsis - leg->conic.periapsis < ROUND_METRES;
    if (!round && lowest <= until && lowest > leg->start.time + AT_ONCE_SECONDS)
        mark_on_leg(charter, leg, lowest, (Mark){MARK_PERIAPSIS, body, .color = color});
    if (!round && highest <= until && highest > leg->start.time + AT_ONCE_SECONDS)
        mark_on_leg(charter, leg, highest, (Mark){MARK_APOAPSIS, body, .color = color});
    bool averted = leg->end_time > until;
    if (leg->end == LEG_OPEN || (averted && leg->end != LEG_FLOOR))
        return;
    mark_on_leg(charter, leg, leg->end_time,
                leg->end == LEG_FLOOR
                    ? (Mark){MARK_IMPACT, body, .color = IMPACT, .averted = averted}
                : leg->end == LEG_ESCAPE ? (Mark){MARK_EXIT, body, .color = color}
                                         : (Mark){MARK_ENTRY, {leg->next_body}, .color = color});
}

// The next leg is drawn round the body as it will be when the path meets it, so the two join up. If
// that body is the focus, the leg is drawn round the real one, to be seen against its ground.
static void raise_ghost(Charter *charter, const Leg *leg, Rgb color) {
    int index = leg->next_body;
    if (subject_equal(charter->desc.camera->focus, (Subject){index}))
        return;
    Sketch *sketch = &charter->chart->sketch;
    Vec3 out = coast_of_body(&charter->world->system, index, leg->end_time).motion.position;
    Ball ghost = {vec3_add(charter->origins[leg->start.body], out),
                  floor_radius(body_at(charter, index), FLOOR_GROUND)};
    charter->origins[index] = ghost.centre;
    chart_sphere(charter, index, ghost.centre);
    sketch_ball(sketch, ghost, color, 0.75);
    chart_mark(charter, ghost.centre,
               (Mark){MARK_GHOST,
                      {index},
                      .color = color,
                      .time = leg->end_time,
                      .radius = sketch_size(sketch, ghost.centre, ghost.radius)});
}

// Both places are drawn round the body of the leg that it happens on.
static void mark_approach(Charter *charter, const Leg *leg) {
    const World *world = charter->world;
    Approach approach = charter->chart->approach;
    const Vessel *craft = world_vessel(world, charter->target.vessel);
    int body = leg->start.body;
    if (!craft && charter->target.body == body)
        return; // the periapsis says it
    Coast target = craft ? vessel_coast(world, craft)
                         : coast_of_body(&world->system, charter->target.body, world->time);
    Motion then = motion_add(orbit_propagate(body_at(charter, target.body)->mu, target.motion,
                                             approach.time - target.time),
                             frame_motion(&world->system, target.body, body, approach.time));
    Vec3 own = vec3_add(charter->origins[body], leg_at(leg, approach.time).motion.position);
    Vec3 other = vec3_add(charter->origins[body], then.position);
    Mark mark = {MARK_APPROACH,
                 {charter->target.body, charter->target.vessel},
                 .color = TARGET_COLOR,
                 .time = approach.time,
                 .metres = approach.distance};
    chart_mark(charter, own, mark);
    mark.kind = MARK_TARGET_THEN;
    chart_mark(charter, other, mark);
}

// A dark edge keeps it clear against a sunlit globe. A closed orbit fades the way that it is flown.
static void draw_leg(Sketch *sketch, const Leg *leg, Vec3 origin, Rgb color, bool pickable) {
    Curve curve = {origin, leg->conic.mu, leg->start, leg->end_time, 0, 4.5, 0.5, 0.5, true};
    sketch_curve(sketch, &curve);
    curve.color = color;
    curve.width = 2;
    curve.start_alpha = 1;
    curve.end_alpha = leg->end_time - leg->start.time > 0.99 * leg->conic.period ? 0.5 : 1;
    curve.pickable = pickable;
    sketch_curve(sketch, &curve);
}

static bool is_marked(const Charter *charter, const Leg *leg) {
    double reach =
        maths_max(vec3_length(leg->start.motion.position),
                  vec3_length(leg_at(leg, (leg->start.time + leg->end_time) / 2).motion.position));
    return sketch_size(&charter->chart->sketch, charter->origins[leg->start.body], reach) >
           SMALLEST_MARKED;
}

static void draw_marked_leg(Charter *charter, const Leg *leg, Rgb color, bool pickable,
                            double until) {
    Sketch *sketch = &charter->chart->sketch;
    Vec3 origin = charter->origins[leg->start.body];
    draw_leg(sketch, leg, origin, color, pickable);
    if (is_marked(charter, leg))
        mark_leg(charter, leg, color, until);
}

// If air or a hill takes the craft off a leg, this draws what will happen instead, and says so. The
// rest of the conic stays, faintly, since burns are planned on it.
static bool chart_descent(Charter *charter, const Leg *leg, Rgb color, bool pickable,
                          double until) {
    const World *world = charter->world;
    Sketch *sketch = &charter->chart->sketch;
    int body = leg->start.body;
    Descent descent;
    descent_forecast(&descent, world, world_flown(world), leg->start, leg->end_time);
    bool lands = descent.end == DESCENT_LANDS;
    if (!lands && (descent.end == DESCENT_NONE || body_at(charter, body)->air.height <= 0))
        return false;
    Vec3 origin = charter->origins[body];
    Leg above = {leg->start, leg->conic, LEG_OPEN, descent.points[0].time};
    sketch_curve(sketch, &(Curve){origin, leg->conic.mu, leg_at(leg, above.end_time), leg->end_time,
                                  color, 1, 0.25, 0.25, true, pickable});
    draw_marked_leg(charter, &above, color, pickable, until);
    Trail trail = trail_draw(sketch, &world->system, &descent, origin, color);
    if (descent.end == DESCENT_LEAVES && descent.exit.time < until) {
        Leg after = leg_find(&world->system, descent.exit, INFINITY, PLAN_ORBITS, FLOOR_RAILS);
        after.end = after.end == LEG_FLOOR ? LEG_OPEN : after.end;
        draw_marked_leg(charter, &after, color, false, until);
    }
    if (!is_marked(charter, leg))
        return true;
    if (lands)
        chart_mark(charter, trail.end,
                   (Mark){MARK_IMPACT,
                          {body},
                          .color = IMPACT,
                          .time = descent.exit.time,
                          .averted = descent.exit.time > until});
    if (trail.turn.time > 0 && trail.turn.time <= until)
        chart_mark(charter, trail.turn.place,
                   (Mark){trail.turn.is_top ? MARK_APOAPSIS : MARK_PERIAPSIS,
                          {body},
                          .color = color,
                          .time = trail.turn.time,
                          .metres = body_altitude(body_at(charter, body),
                                                  vec3_distance(trail.turn.place, origin))});
    return true;
}

// Follows a path as far as the leg that holds the time `until`, which is drawn whole.
static void chart_path(Charter *charter, const Path *path, bool planned, double until) {
    Chart *chart = charter->chart;
    const Rgb *colors = planned ? PLAN_COLORS : COAST_COLORS;
    for (int i = 0; i < path->count; i++) {
        const Leg *leg = &path->legs[i];
        Vec3 origin = charter->origins[leg->start.body];
        Rgb color = colors[i % COUNT_OF(COAST_COLORS)];
        bool diverted = chart_descent(charter, leg, color, !planned, until);
        if (!diverted)
            draw_marked_leg(charter, leg, color, !planned, until);
        if (i > 0 && path->legs[i - 1].end == LEG_ESCAPE &&
            sketch_size(&chart->sketch, origin,
                        body_at(charter, path->legs[i - 1].start.body)->influence) >
                SMALLEST_MARKED)
            mark_on_leg(charter, leg, leg->start.time,
                        (Mark){MARK_REJOIN, {path->legs[i - 1].start.body}, .color = color});
        if (isinf(until) && isfinite(chart->approach.distance) && chart->approach.leg == i)
            mark_approach(charter, leg);
        if (diverted || leg->end_time > until)
            return;
        if (leg->end == LEG_ENCOUNTER)
            raise_ghost(charter, leg, colors[(i + 1) % COUNT_OF(COAST_COLORS)]);
    }
}

static bool crowds_handles(const Chart *chart, int axis, double angle) {
    for (int other = 0; other < 2 * axis; other += 2) {
        Point way = chart->handles[other].direction;
        if (fabs(way.x * maths_sin(angle) - way.y * maths_cos(angle)) < 0.45)
            return true;
    }
    return false;
}

// Each lies the way that it pushes, but turned aside if it would cover another.
static void place_handles(Chart *chart, Vec3 place, Point node) {
    BurnAxes axes = conic_burn_axes(chart->plan.node.motion);
    Vec3 ways[] = {axes.prograde, axes.normal, axes.radial};
    double nudge = vec3_distance(place, chart->sketch.camera.position) / 1000;
    for (int axis = 0; axis < COUNT_OF(ways); axis++) {
        Point tip;
        sketch_project(&chart->sketch, vec3_along(place, ways[axis], nudge), &tip);
        double angle = maths_atan2(tip.y - node.y, tip.x - node.x);
        for (int i = 1; crowds_handles(chart, axis, angle); i++)
            angle += (i % 2 ? i : -i) * 2 * DEGREE;
        for (int back = 0; back < 2; back++) {
            Point way = {maths_cos(angle + back * PI), maths_sin(angle + back * PI)};
            chart->handles[2 * axis + back] = (Handle){point_along(node, way, HANDLE_REACH), way};
        }
    }
    chart->has_handles = true;
}

void chart_flight(Charter *charter, const Vessel *flown) {
    Chart *chart = charter->chart;
    const Plan *plan = &chart->plan;
    chart->plan = instruments_plan(charter->world, flown, flown->helm.node);
    bool changes = plan->burns && plan->burn_speed > 0;
    chart->approach = instruments_approach(charter->world, changes ? &plan->after : &plan->before,
                                           charter->target);
    if (charter->target.body)
        chart->approach.distance = maths_max(
            body_altitude(body_at(charter, charter->target.body), chart->approach.distance), 0);
    chart_path(charter, &plan->before, false, changes ? plan->node.time : INFINITY);
    if (!plan->burns)
        return;
    // With no burn yet the whole coast was followed, and may have moved the node's body on.
    bool on_first_leg = plan->node.time <= plan->before.legs[0].end_time;
    Vec3 place = vec3_add((on_first_leg ? charter->places : charter->origins)[plan->node.body],
                          plan->node.motion.position);
    if (changes)
        chart_path(charter, &plan->after, true, INFINITY);
    chart_mark(
        charter, place,
        (Mark){MARK_NODE, {plan->node.body}, .color = PLAN_COLORS[0], .time = plan->node.time});
    const Mark *node = chart_find(chart, MARK_NODE);
    if (node && charter->desc.handles)
        place_handles(chart, place, node->at);
}
