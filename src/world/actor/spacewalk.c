#include "world/actor/spacewalk.h"

#include "world/actor/view.h"

// With no key held, the jetpack keeps station with a craft this near.
static const double STATION_METRES = 150;
static const double HULL_CLEARANCE = 0.9;

static Vessel *nearest_vessel(const World *world, const Coast *coast) {
    Vessel *nearest = NULL;
    double least = STATION_METRES;
    array_each (vessel, world->vessels) {
        double distance = vec3_distance((*vessel)->body.pose.position, coast->motion.position);
        if (frame_equal((*vessel)->frame, (Frame){coast->body, FRAME_ORBIT}) && distance < least) {
            least = distance;
            nearest = *vessel;
        }
    }
    return nearest;
}

static Vec3 wished_push(const Astronaut *astronaut, const Controls *controls) {
    Vec3 up = astronaut_up(astronaut), right = vec3_cross(astronaut->view.heading, up);
    Vec3 wish =
        vec3_along(vec3_scale(view_forward(astronaut), controls->forward), right, controls->right);
    return vec3_unit_or(vec3_along(wish, up, (int)controls->jump - (int)controls->dive),
                        vec3(0, 0, 0));
}

static void keep_off_hull(const Vessel *vessel, Motion *motion) {
    double distance = HULL_CLEARANCE;
    Vec3 normal;
    if (!rigid_nearest(&vessel->body, motion->position, &distance, &normal))
        return;
    double closing = vec3_dot(
        vec3_sub(rigid_velocity_at(&vessel->body, motion->position), motion->velocity), normal);
    motion->position = vec3_along(motion->position, normal, HULL_CLEARANCE - distance);
    motion->velocity = vec3_along(motion->velocity, normal, maths_max(closing, 0));
}

bool spacewalk_step(World *world, const Controls *controls) {
    Astronaut *astronaut = &world->astronaut;
    Walker *walker = &astronaut->walker;
    const System *system = &world->system;
    const Body *body = &system->bodies.items[astronaut->body];
    // A margin above the floor keeps a jetpack hop from a hilltop an ordinary one.
    double floor = floor_radius(body, FLOOR_RAILS) + vec3_length(walker->velocity) * TICK_SECONDS;
    astronaut->in_orbit = astronaut->body == BODY_STAR ||
                          (!walker->grounded &&
                           vec3_length(walker->position) > floor + (astronaut->in_orbit ? 0 : 5));
    if (!astronaut->in_orbit)
        return false;

    double then = world->time - TICK_SECONDS;
    Frame ground = {astronaut->body, FRAME_GROUND}, stars = {astronaut->body, FRAME_ORBIT};
    Quat to_stars = frame_pose(system, ground, stars, then).rotation;
    Vec3 push = quat_rotate(to_stars, wished_push(astronaut, controls));
    // It is their middle that coasts, or they would swing about their feet once in each orbit.
    double half = world->content->suit.height / 2;
    Motion middle = {vec3_along(walker->position, astronaut_up(astronaut), half), walker->velocity};
    Coast coast = {astronaut->body, then, frame_convert(system, middle, ground, stars, then)};
    coast = coast_until(system, coast, world->time, FLOOR_GROUND);
    if (coast.time < world->time && coast.body == BODY_STAR) {
        world_place_astronaut(world, BODY_HOME, world->site, astronaut->facing);
        return true;
    }
    const Vessel *near = nearest_vessel(world, &coast);
    double most = world->content->flight.handling.jetpack_push * TICK_SECONDS;
    Vec3 change = vec3_scale(push, most);
    if (near && vec3_length(push) == 0)
        change = vec3_limit(vec3_sub(near->body.velocity, coast.motion.velocity), most);
    coast.motion.velocity = vec3_add(coast.motion.velocity, change);
    if (near)
        keep_off_hull(near, &coast.motion);

    ground.body = stars.body = astronaut->body = coast.body;
    Motion motion = frame_convert(system, coast.motion, stars, ground, world->time);
    *walker =
        (Walker){vec3_along(motion.position, vec3_unit(motion.position), -half), motion.velocity};
    Vec3 heading = quat_rotate(
        quat_multiply(frame_pose(system, stars, ground, world->time).rotation, to_stars),
        astronaut->view.heading);
    astronaut->facing = astronaut->view.heading = vec3_tangent(heading, astronaut_up(astronaut));
    astronaut->jetting = vec3_length(push) > 0;
    astronaut->jet_charge = 1;
    astronaut->swimming = false;
    return true;
}
