#include "play/map/camera.h"

#define NEAREST_METRES 50.0
#define NOTCH 1.3
#define EASING 0.2
#define STEEPEST (89 * DEGREE)

static const Body *body_at(const World *world, int index) {
    return &world->system.bodies.items[index];
}

Vec3 subject_place(const World *world, Subject subject, int from) {
    const Vessel *vessel = world_vessel(world, subject.vessel);
    return vessel ? vessel_motion(world, vessel, (Frame){from, FRAME_ORBIT}).position
                  : frame_motion(&world->system, subject.body, from, world->time).position;
}

// Far enough to see a body with the orbits of all that circles it.
static double family_distance(const World *world, int index) {
    double distance = body_at(world, index)->land.radius * 10;
    list_each (body, world->system.bodies)
        if (body->parent == index)
            distance = maths_max(distance, body->orbit.semi_major * 2.3);
    return distance;
}

MapCamera map_camera_frame(const World *world) {
    int index = world->astronaut.body;
    const Body *body = body_at(world, index);
    const Vessel *flown = world_flown(world);
    Vec3 place = pose_to_parent(frame_pose(&world->system, (Frame){index, FRAME_GROUND},
                                           (Frame){index, FRAME_ORBIT}, world->time),
                                world->astronaut.walker.position);
    double reach = vec3_length(place);
    if (flown) {
        double apoapsis = conic_of(body->mu, vessel_coast(world, flown).motion).apoapsis;
        reach = maths_max(reach, maths_min(apoapsis, maths_min(body->influence, reach * 8)));
    }
    double distance = maths_max(body->land.radius * 4.5, reach * 2.8);
    return (MapCamera){{index},
                       maths_atan2(place.x, place.z) - 30 * DEGREE,
                       (place.y < -0.4 * vec3_length(place) ? -52 : 52) * DEGREE,
                       distance,
                       distance};
}

void map_camera_focus(MapCamera *camera, const World *world, Subject subject) {
    Vec3 way = vec3_sub(subject_place(world, camera->focus, camera->focus.body),
                        subject_place(world, subject, camera->focus.body));
    camera->glide = vec3_add(vec3_add(camera->glide, camera->pan), way);
    camera->pan = (Vec3){0};
    camera->focus = subject;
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
    camera->pan = vec3_along(camera->pan, quat_rotate(rotation_of(camera), vec3(right, up, 0)),
                             -camera->distance);
}

void map_camera_zoom(MapCamera *camera, double notches_in) {
    camera->wanted_distance *= maths_pow(NOTCH, -maths_clamp(notches_in, -100, 100));
}

void map_camera_step(MapCamera *camera, const World *world) {
    const Vessel *vessel = world_vessel(world, camera->focus.vessel);
    camera->focus =
        vessel ? (Subject){vessel->frame.body, vessel->id} : (Subject){camera->focus.body};
    double nearest =
        NEAREST_METRES + (vessel ? 0 : body_at(world, camera->focus.body)->land.radius * 1.15);
    camera->wanted_distance =
        maths_clamp(camera->wanted_distance, nearest, 2 * family_distance(world, BODY_STAR));
    camera->distance *= maths_pow(camera->wanted_distance / camera->distance, EASING);
    camera->glide = vec3_scale(camera->glide, 1 - 1.5 * EASING);
}

Pose map_camera_pose(const MapCamera *camera, const World *world) {
    int near = camera->focus.body;
    Quat rotation = rotation_of(camera);
    Vec3 aim =
        vec3_add(subject_place(world, camera->focus, near), vec3_add(camera->pan, camera->glide));
    Vec3 eye = vec3_along(aim, quat_rotate(rotation, vec3(0, 0, 1)), camera->distance);
    for (int index = 0; index < world->system.bodies.count; index++) {
        const Landform *land = &body_at(world, index)->land;
        Vec3 centre = subject_place(world, (Subject){index}, near), out = vec3_sub(eye, centre);
        double lowest = land->radius + 2 * land->relief;
        if (vec3_length(out) < lowest) {
            eye = vec3_along(centre, vec3_unit(out), lowest);
            rotation = quat_looking(vec3_unit(vec3_sub(aim, eye)), vec3(0, 1, 0));
        }
    }
    return (Pose){eye, rotation};
}
