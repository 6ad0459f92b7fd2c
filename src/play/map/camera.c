#include "play/map/camera.h"

#define NEAREST_METRES 50.0
#define NOTCH 1.3
#define EASING 0.2
#define ABOVE_CONSOLE 0.09 // radians that the focus is raised by, clear of the navball
#define STEEPEST (89 * DEGREE)

Vec3 subject_place(const World *world, Subject subject, int from) {
    const Vessel *vessel = world_vessel(world, subject.vessel);
    return vessel ? vessel_motion(world, vessel, (Frame){from, FRAME_ORBIT}).position
                  : frame_motion(&world->system, subject.body, from, world->time).position;
}

// Far enough to see a body with the orbits of all that circles it.
static double family_distance(const World *world, int index) {
    double distance = world_body(world, index)->land.radius * 10;
    list_each (body, world->system.bodies)
        if (body->parent == index)
            distance = maths_max(distance, body->orbit.semi_major * 2.3);
    return distance;
}

// How far out a coast goes round the body that it starts at.
static double reach_of(const World *world, Coast coast) {
    const Body *body = world_body(world, coast.body);
    double radius = vec3_length(coast.motion.position);
    return maths_min(conic_of(body->mu, coast.motion).apoapsis,
                     maths_min(body->influence, radius * 16));
}

// Far enough to see the player's body, with their path round it before and after any burn.
static double path_distance(const World *world) {
    const Vessel *flown = world_flown(world);
    double reach = vec3_length(world->astronaut.walker.position);
    if (flown) {
        Coast now = vessel_coast(world, flown);
        Node node = flown->helm.node;
        reach = maths_max(reach, reach_of(world, now));
        Coast then = coast_until(&world->system, now, maths_max(node.time, now.time), FLOOR_GROUND);
        then.motion.velocity = vec3_add(then.motion.velocity, flown->helm.burn_left);
        if (node.planned && then.body == now.body)
            reach = maths_max(reach, reach_of(world, then));
    }
    return maths_max(world_body(world, world->astronaut.body)->land.radius * 4.5, reach * 3.4);
}

MapCamera map_camera_frame(const World *world) {
    int index = world->astronaut.body;
    Vec3 place = pose_to_parent(frame_pose(&world->system, (Frame){index, FRAME_GROUND},
                                           (Frame){index, FRAME_ORBIT}, world->time),
                                world->astronaut.walker.position);
    double distance = path_distance(world);
    // From above and to the west, so that a launch is seen from the side.
    return (MapCamera){{index},
                       maths_atan2(place.x, place.z) - 30 * DEGREE,
                       (place.y < -0.4 * vec3_length(place) ? -52 : 52) * DEGREE,
                       distance,
                       distance,
                       .fits_path = true};
}

void map_camera_focus(MapCamera *camera, const World *world, Subject subject) {
    Vec3 way = vec3_sub(subject_place(world, camera->focus, camera->focus.body),
                        subject_place(world, subject, camera->focus.body));
    camera->glide = vec3_add(vec3_add(camera->glide, camera->pan), way);
    camera->pan = (Vec3){0};
    camera->focus = subject;
    camera->fits_path = false;
    if (!subject.vessel)
        camera->wanted_distance = family_distance(world, subject.body);
}

static Quat rotation_of(const MapCamera *camera) {
    return quat_multiply(quat_around(vec3(0, 1, 0), camera->yaw),
                         quat_around(vec3(1, 0, 0), -camera->pitch));
}

void map_camera_turn(MapCamera *camera, double right, double up) {
    camera->yaw -= right;
    camera->pitch = maths_clamp(camera->pitch - up, -STEEPEST, STEEPEST);
}

void map_camera_pan(MapCamera *camera, double right, double up) {
    camera->fits_path = false;
    camera->pan = vec3_along(camera->pan, quat_rotate(rotation_of(camera), vec3(right, up, 0)),
                             -camera->distance);
}

void map_camera_zoom(MapCamera *camera, double notches_in) {
    camera->fits_path &= notches_in == 0;
    camera->wanted_distance *= maths_pow(NOTCH, -maths_clamp(notches_in, -100, 100));
}

void map_camera_step(MapCamera *camera, const World *world, bool gripped) {
    const Vessel *vessel = world_vessel(world, camera->focus.vessel);
    camera->focus =
        vessel ? (Subject){vessel->frame.body, vessel->id} : (Subject){camera->focus.body};
    double fitting = path_distance(world);
    if (camera->fits_path && !gripped)
        camera->wanted_distance = fitting;
    double nearest =
        NEAREST_METRES + (vessel ? 0 : world_body(world, camera->focus.body)->land.radius * 1.15);
    // A craft can go far beyond the last planet.
    double farthest = maths_max(2 * family_distance(world, BODY_STAR), fitting);
    camera->wanted_distance = maths_clamp(camera->wanted_distance, nearest, farthest);
    camera->distance *= maths_pow(camera->wanted_distance / camera->distance, EASING);
    camera->glide = vec3_scale(camera->glide, 1 - 1.5 * EASING);
}

Pose map_camera_pose(const MapCamera *camera, const World *world) {
    int near = camera->focus.body;
    Quat rotation = rotation_of(camera);
    Vec3 aim =
        vec3_add(subject_place(world, camera->focus, near), vec3_add(camera->pan, camera->glide));
    if (world->astronaut.aboard)
        aim = vec3_along(aim, quat_rotate(rotation, vec3(0, -ABOVE_CONSOLE, 0)), camera->distance);
    Vec3 eye = vec3_along(aim, quat_rotate(rotation, vec3(0, 0, 1)), camera->distance);
    for (int index = 0; index < world->system.bodies.count; index++) {
        const Landform *land = &world_body(world, index)->land;
        Vec3 centre = subject_place(world, (Subject){index}, near), out = vec3_sub(eye, centre);
        double lowest = land->radius + land->relief + land_top(land);
        if (vec3_length(out) < lowest) {
            eye = vec3_along(centre, vec3_unit(out), lowest);
            rotation = quat_looking(vec3_unit(vec3_sub(aim, eye)), vec3(0, 1, 0));
        }
    }
    return (Pose){eye, rotation};
}
