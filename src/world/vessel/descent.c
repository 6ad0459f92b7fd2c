#include "world/vessel/descent.h"

#include "field/ground.h"
#include "field/planet.h"
#include "world/vessel/instruments.h"
#include "world/vessel/loads.h"
#include "world/world.h"

// A step crosses at most this share of the air's depth, of a turn round the world, and of the gap
// to the ground.
static const double DEPTH_SHARE = 1.0 / 40, TURN_SHARE = 1.0 / 200, GAP_SHARE = 0.5;
static const double SHORTEST_STEP_METRES = 1.5;

typedef struct Faller {
    const World *world;
    const Vessel *vessel;
    Frame ground;
    const Body *body;
    Quat attitude;
    Vec3 start;
    double standoff; // of its centre from the natural ground, if it came down where it starts
    double open;     // its parachutes, from 0 to 1
    double opening_seconds;
} Faller;

static double above_surface(const Faller *faller, Vec3 place) {
    const Body *body = faller->body;
    double above_sea = body_altitude(body, vec3_length(place));
    if (faller->ground.body == BODY_STAR)
        return above_sea;
    double above_land =
        -planet_depth(ground_source(faller->world->grounds[faller->ground.body]), place);
    return body->land.sea == SEA_NONE ? above_land : maths_min(above_land, above_sea);
}

// The radar knows of the pad and of digging, but only under the craft.
static double gap_at(const Faller *faller, Vec3 place) {
    double reach = rigid_reach(&faller->vessel->body);
    double aside = vec3_length(vec3_flatten(place, vec3_unit(faller->start)));
    return above_surface(faller, place) -
           maths_lerp(faller->standoff, reach / 2, maths_smoothstep(reach, 2 * reach, aside));
}

static void find_parachutes(Faller *faller) {
    array_each (module, faller->vessel->modules)
        list_each (part, (*module)->of_kind[PART_PARACHUTE]) {
            if (!(*module)->parts[*part].armed)
                continue;
            faller->open = (*module)->parts[*part].deploy;
            faller->opening_seconds = module_part(*module, *part)->figures.deploy_seconds;
        }
}

static Faller faller_at(const World *world, const Vessel *vessel, Coast start, Vec3 place) {
    Frame ground = {start.body, FRAME_GROUND};
    Faller faller = {world,
                     vessel,
                     ground,
                     world_body(world, start.body),
                     vessel_pose(world, vessel, ground).rotation,
                     place,
                     rigid_reach(&vessel->body) / 2};
    if (start.time == world->time && start.body == vessel->frame.body)
        faller.standoff = above_surface(&faller, place) - instruments_height(world, vessel);
    find_parachutes(&faller);
    return faller;
}

static double time_to_cover(double metres, double speed, double gravity) {
    return metres / (speed + sqrt(gravity * metres / 2));
}

static double step_seconds(const Faller *faller, Motion motion, double gap) {
    const Body *body = faller->body;
    double radius = vec3_length(motion.position), speed = vec3_length(motion.velocity);
    double gravity = body_gravity(body, radius);
    double depth = floor_radius(body, FLOOR_RAILS) - body->land.radius;
    double climb = fabs(vec3_dot(motion.velocity, motion.position)) / radius;
    double along = maths_min(TAU * radius * TURN_SHARE, gap * GAP_SHARE);
    double seconds = maths_min(
        time_to_cover(maths_max(along, SHORTEST_STEP_METRES), speed, gravity),
        time_to_cover(maths_max(depth * DEPTH_SHARE, SHORTEST_STEP_METRES), climb, gravity));
    bool opening = faller->open > 0 && faller->open < 1;
    return opening ? maths_min(seconds, faller->opening_seconds / 8) : seconds;
}

// Drag is taken implicitly, so that a long step under a canopy settles at the right speed.
static Motion fall(Faller *faller, Motion motion, double gap, double seconds) {
    const World *world = faller->world;
    const Vessel *vessel = faller->vessel;
    Vec3 middle = vec3_along(motion.position, motion.velocity, seconds / 2);
    double density = air_density_at(faller->body, vec3_length(middle));
    double climb = vec3_dot(motion.velocity, vec3_unit(motion.position));
    if (density > 0 && faller->opening_seconds > 0 &&
        (faller->open > 0 || parachute_is_due(world, gap, climb, faller->opening_seconds)))
        faller->open = maths_min(faller->open + seconds / faller->opening_seconds, 1);
    bool follows_flow = vessel->helm.sas == SAS_PROGRADE || vessel->helm.sas == SAS_RETROGRADE;
    Vec3 flow = follows_flow
                    ? vec3(0, 1, 0)
                    : quat_rotate(quat_inverse(faller->attitude), vec3_unit(motion.velocity));
    double slowing = density * air_drag_area(world, vessel, flow, faller->open) *
                     vec3_length(motion.velocity) / vessel->body.mass;
    Vec3 pull = fall_in_ground_frame(world, faller->ground, motion, seconds);
    Vec3 velocity =
        vec3_scale(vec3_along(motion.velocity, pull, seconds), 1 / (1 + slowing * seconds));
    return (Motion){vec3_along(motion.position, vec3_add(motion.velocity, velocity), seconds / 2),
                    velocity};
}

static void add_point(Descent *descent, double time, Motion motion) {
    descent->points[descent->count++] =
        (DescentPoint){time, motion.position, vec3_length(motion.velocity)};
}

static void follow(Descent *descent, Faller *faller, Motion motion, double time) {
    double top = floor_radius(faller->body, FLOOR_RAILS), gap = gap_at(faller, motion.position);
    add_point(descent, time, motion);
    descent->end = gap > 0 ? DESCENT_LASTS : DESCENT_LANDS;
    while (descent->end == DESCENT_LASTS && descent->count < DESCENT_MOST_POINTS) {
        double seconds = step_seconds(faller, motion, gap);
        Motion next = fall(faller, motion, gap, seconds);
        double next_gap = gap_at(faller, next.position);
        double share = next_gap > 0 ? 1 : gap / (gap - next_gap);
        motion = (Motion){vec3_lerp(motion.position, next.position, share),
                          vec3_lerp(motion.velocity, next.velocity, share)};
        time += seconds * share;
        gap = next_gap;
        add_point(descent, time, motion);
        if (!(gap > 0))
            descent->end = DESCENT_LANDS;
        else if (vec3_length(motion.position) > top &&
                 vec3_dot(motion.position, motion.velocity) > 0)
            descent->end = DESCENT_LEAVES;
    }
    int body = faller->ground.body;
    descent->exit = (Coast){body, time,
                            frame_convert(&faller->world->system, motion, faller->ground,
                                          (Frame){body, FRAME_ORBIT}, time)};
}

void descent_forecast(Descent *descent, const World *world, const Vessel *vessel, Coast start,
                      double until) {
    const Body *body = world_body(world, start.body);
    Conic conic = conic_of(body->mu, start.motion);
    double top = floor_radius(body, FLOOR_RAILS);
    bool climbs_out =
        vec3_dot(start.motion.position, start.motion.velocity) > 0 && conic.apoapsis > top;
    double wait = vec3_length(start.motion.position) <= top && !climbs_out
                      ? 0
                      : conic_time_to_sink(&conic, top);
    descent->end = DESCENT_NONE;
    descent->count = 0;
    if (isinf(wait) || start.time + wait > until)
        return;
    Coast entry = {start.body, start.time + wait, orbit_propagate(body->mu, start.motion, wait)};
    Motion motion = frame_convert(&world->system, entry.motion, (Frame){start.body, FRAME_ORBIT},
                                  (Frame){start.body, FRAME_GROUND}, entry.time);
    Faller faller = faller_at(world, vessel, entry, motion.position);
    follow(descent, &faller, motion, entry.time);
}
