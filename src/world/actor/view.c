#include "world/actor/view.h"

#include "world/vessel/fleet.h"

static const double BOOM_METRES[ZOOM_FARTHEST + 1] = {0, 2.4, 3.4, 4.8, 6.5, 9, 12, 16, 22, 30, 42};
static const double STEEPEST_PITCH = 88 * DEGREE;
static const double CLEARANCE_METRES = 0.28; // between the camera and the ground
static const double EASING = 9;              // a second
// Meshes cut across the corners of hollows, so away from the head the camera keeps farther off.
static const double WIDE_FROM_METRES = 1.5, WIDE_CLEARANCE_METRES = 0.55;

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

// From the head to where the camera wants to be. It stands aside, so that the aim clears the
// helmet.
static Vec3 boom_offset(const Astronaut *astronaut) {
    double boom = astronaut->view.boom, aside = boom / (boom + 0.8);
    return quat_rotate(view_rotation(astronaut), vec3(0.95 * aside, 0.4 * aside, boom));
}

static double ease(double from, double to, double seconds) {
    return fabs(to - from) < 0.002 ? to : maths_lerp(from, to, maths_min(EASING * seconds, 1));
}

void view_follow(World *world, double seconds) {
    Astronaut *astronaut = &world->astronaut;
    View *view = &astronaut->view;
    view->boom = ease(view->boom, BOOM_METRES[view->zoom], seconds);
    Vec3 offset = boom_offset(astronaut);
    double room = vec3_length(offset);
    Vec3 head = astronaut_head(world), out = vec3_unit(offset);
    FieldHit hit;
    Solids solids = fleet_solids(world, astronaut->body);
    if (room > 0 && solids_sweep(&solids, STOPS_SIGHT, head, out, room, CLEARANCE_METRES, &hit))
        room = hit.distance;
    if (room > WIDE_FROM_METRES &&
        solids_sweep(&solids, STOPS_SIGHT, vec3_along(head, out, WIDE_FROM_METRES), out,
                     room - WIDE_FROM_METRES, WIDE_CLEARANCE_METRES, &hit))
        room = WIDE_FROM_METRES + hit.distance;
    view->distance = maths_min(room, ease(view->distance, room, seconds));
}

Pose astronaut_camera(const World *world) {
    const Astronaut *astronaut = &world->astronaut;
    return (Pose){vec3_along(astronaut_head(world), vec3_unit(boom_offset(astronaut)),
                             astronaut->view.distance),
                  view_rotation(astronaut)};
}
