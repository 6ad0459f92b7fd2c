#include "world/actor/view.h"

#include "world/vessel/fleet.h"

static const double BOOM_METRES[ZOOM_FARTHEST + 1] = {0, 2.4, 3.4, 4.8, 6.5, 9, 12, 16, 22, 30, 42};
static const double STEEPEST_PITCH = 88 * DEGREE;
static const double CLEARANCE_METRES = 0.28; // between the camera and the ground
static const double EASING = 9;              // a second
// Meshes cut across the corners of hollows, so away from the head the camera keeps farther off.
static const double WIDE_FROM_METRES = 1.5, WIDE_CLEARANCE_METRES = 0.55;
// Pressed in by a wall, the camera still keeps this share of its place aside until it is this near.
static const double SHOULDER_SHARE = 0.7, SHOULDER_METRES = 0.9;

void view_turn(World *world, const Controls *controls) {
    View *view = &world->astronaut.view;
    Vec3 up = astronaut_up(&world->astronaut);
    view->heading =
        vec3_tangent(quat_rotate(quat_around(up, -controls->look_right), view->heading), up);
    view->pitch = maths_clamp(view->pitch + controls->look_up, -STEEPEST_PITCH, STEEPEST_PITCH);
    view->zoom = int_clamp(view->zoom - controls->zoom, ZOOM_FIRST_PERSON, ZOOM_FARTHEST);
}

Vec3 view_forward(const Astronaut *astronaut) {
    const View *view = &astronaut->view;
    return vec3_along(vec3_scale(view->heading, maths_cos(view->pitch)), astronaut_up(astronaut),
                      maths_sin(view->pitch));
}

static Quat view_rotation(const Astronaut *astronaut) {
    return quat_looking(view_forward(astronaut), astronaut_up(astronaut));
}

// From the head to where the camera wants to be, on the view's axes. It stands aside, so that the
// aim clears the helmet.
static Vec3 boom_offset(const View *view) {
    double aside = view->boom / (view->boom + 0.8);
    return vec3(0.95 * aside, 0.4 * aside, view->boom);
}

// The camera's track runs out over the shoulder, and then back.
static Vec3 along_track(const World *world, double distance) {
    Vec3 end = boom_offset(&world->astronaut.view);
    double length = vec3_length(end), share = length > 0 ? distance / length : 0;
    double shoulder = SHOULDER_SHARE * maths_min(distance / SHOULDER_METRES, 1);
    double beyond = maths_clamp(
        (distance - SHOULDER_METRES) / maths_max(length - SHOULDER_METRES, SHOULDER_METRES), 0, 1);
    double aside = maths_max(maths_lerp(shoulder, 1, beyond), maths_min(share, 1));
    return vec3_add(astronaut_head(world),
                    quat_rotate(view_rotation(&world->astronaut),
                                vec3(end.x * aside, end.y * aside, end.z * share)));
}

// How far along its track a ball gets, of a straight stretch.
static double room_along(const World *world, const Solids *solids, Range stretch, double radius) {
    if (stretch.high <= stretch.low)
        return stretch.high;
    Vec3 from = along_track(world, stretch.low);
    Vec3 way = vec3_sub(along_track(world, stretch.high), from);
    FieldHit hit;
    return solids_sweep(solids, STOPS_SIGHT, from, vec3_unit(way), vec3_length(way), radius, &hit)
               ? maths_lerp(stretch.low, stretch.high, hit.distance / vec3_length(way))
               : stretch.high;
}

static double ease(double from, double to, double seconds) {
    return fabs(to - from) < 0.002 ? to : maths_lerp(from, to, maths_min(EASING * seconds, 1));
}

void view_follow(World *world, double seconds) {
    Astronaut *astronaut = &world->astronaut;
    View *view = &astronaut->view;
    view->boom = ease(view->boom, BOOM_METRES[view->zoom], seconds);
    Solids solids = fleet_solids(world, astronaut->body);
    double room = vec3_length(boom_offset(view)), near = maths_min(room, SHOULDER_METRES);
    double reached = room_along(world, &solids, (Range){0, near}, CLEARANCE_METRES);
    room = reached < near ? reached
                          : room_along(world, &solids, (Range){near, room}, CLEARANCE_METRES);
    room = room_along(world, &solids, (Range){WIDE_FROM_METRES, room}, WIDE_CLEARANCE_METRES);
    view->distance = maths_min(room, ease(view->distance, room, seconds));
}

Pose astronaut_camera(const World *world) {
    const Astronaut *astronaut = &world->astronaut;
    return (Pose){along_track(world, astronaut->view.distance), view_rotation(astronaut)};
}

bool view_meets_building(const World *world, Vec3 from, Vec3 direction, double *length) {
    bool met = false;
    array_each (prop, world->props)
        met |= world->astronaut.body == BODY_HOME && rigid_raycast(*prop, from, direction, length);
    return met;
}

bool view_is_clear(const World *world, Vec3 point) {
    Vec3 head = astronaut_head(world), way = vec3_unit(vec3_sub(point, head));
    double length = vec3_distance(head, point);
    return !field_raycast(&world->fields[world->astronaut.body], STOPS_SHOTS, head, way, length,
                          &(FieldHit){0}) &&
           !view_meets_building(world, head, way, &length);
}
