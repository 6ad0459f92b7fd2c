// The camera circles a point near the ground, which can be flown about.
#include "editor/sculpt/sculpt.h"

#include "field/planet.h"

static const double FIRST_METRES = 45, FIRST_PITCH = 35 * DEGREE, ZOOM_A_NOTCH = 1.15;
static const double NEAREST_METRES = 3, FARTHEST_METRES = 300, SIGHT_METRES = 450;
static const double FLYING_PACE = 0.9, HURRY = 3; // in camera distances a second
static const double LOWEST_SUN = 0.25, RELIGHT_METRES = 30;

static Vec3 surface_under(const Sculpt *sculpt, Vec3 point) {
    return planet_surface(ground_source(sculpt->orrery->world->grounds[sculpt->body]),
                          vec3_unit(point));
}

static void light(Sculpt *sculpt) {
    sculpt->lit_at = sculpt->focus;
    orrery_light(sculpt->orrery, sculpt->focus,
                 vec3_scale(orrery_orbit(sculpt->focus, sculpt->yaw + 1, 0), -1));
}

void sculpt_visit(Sculpt *sculpt, int body) {
    World *world = sculpt->orrery->world;
    body = body < world->system.bodies.count ? int_max(body, BODY_HOME) : BODY_HOME;
    bool stays = body == sculpt->body;
    sculpt->body = body;
    stage_visit(sculpt->orrery->stage, world, body);
    if (!stays) {
        sculpt->focus = surface_under(sculpt, world->site);
        sculpt->distance = FIRST_METRES;
        sculpt->pitch = FIRST_PITCH;
        sculpt->selected = -1;
    }
    if (vec3_distance(sculpt->focus, surface_under(sculpt, sculpt->focus)) > FARTHEST_METRES)
        sculpt->focus = surface_under(sculpt, sculpt->focus);
    light(sculpt);
}

// North swings round near a pole, so the yaw is worked out again to keep the view steady.
static void move_focus(Sculpt *sculpt, Vec3 to) {
    Vec3 back = orrery_orbit(sculpt->focus, sculpt->yaw, 0);
    sculpt->focus = to;
    sculpt->yaw =
        atan2(vec3_dot(back, orrery_orbit(to, PI / 2, 0)), vec3_dot(back, orrery_orbit(to, 0, 0)));
    const World *world = sculpt->orrery->world;
    if (vec3_dot(vec3_unit(to), frame_sunward(&world->system, sculpt->body, world->time)) <
            LOWEST_SUN &&
        vec3_distance(to, sculpt->lit_at) > RELIGHT_METRES)
        light(sculpt);
}

void sculpt_steer(Editor *editor, Sculpt *sculpt, Handling handling) {
    Key held = sculpt->viewport.held;
    if (held == KEY_MOUSE_MIDDLE || (held == KEY_MOUSE_RIGHT && editor->shift)) {
        double metres = 2 * sculpt->distance * tan(STAGE_FIELD_OF_VIEW / 2) / ui_height(editor->ui);
        Vec3 way =
            quat_rotate(sculpt->camera.rotation, vec3(-handling.dragged.x, handling.dragged.y, 0));
        move_focus(sculpt, vec3_along(sculpt->focus, way, metres));
    } else if (held == KEY_MOUSE_RIGHT) {
        viewport_orbit(handling.dragged, &sculpt->yaw, &sculpt->pitch);
    }
    if (!editor->ctrl)
        sculpt->distance = maths_clamp(sculpt->distance * pow(ZOOM_A_NOTCH, -handling.wheel),
                                       NEAREST_METRES, FARTHEST_METRES);
}

void sculpt_fly(Editor *editor, Sculpt *sculpt) {
    const Keyboard *keyboard = &editor->shell->keyboard;
    double ahead = keyboard_axis(keyboard, ACTION_FORWARD, ACTION_BACK),
           right = keyboard_axis(keyboard, ACTION_RIGHT, ACTION_LEFT);
    if (ahead == 0 && right == 0)
        return;
    Vec3 from = sculpt->focus;
    Vec3 way = vec3_along(vec3_scale(orrery_orbit(from, sculpt->yaw, 0), -ahead),
                          orrery_orbit(from, sculpt->yaw + PI / 2, 0), right);
    Vec3 to =
        vec3_along(from, vec3_unit(way),
                   sculpt->distance * FLYING_PACE * (editor->shift ? HURRY : 1) * TICK_SECONDS);
    double lift = vec3_length(from) - vec3_length(surface_under(sculpt, from));
    move_focus(sculpt, vec3_along(surface_under(sculpt, to), vec3_unit(to), lift));
}

Vec3 sculpt_sight(Editor *editor, const Sculpt *sculpt) {
    return quat_rotate(sculpt->camera.rotation,
                       viewport_sight(editor, STAGE_FIELD_OF_VIEW, sculpt->viewport.pointer));
}

void sculpt_look(Editor *editor, Sculpt *sculpt) {
    const Field *field = &sculpt->orrery->world->fields[sculpt->body];
    Vec3 up = vec3_unit(sculpt->focus),
         out = orrery_orbit(sculpt->focus, sculpt->yaw, sculpt->pitch);
    Vec3 eye = vec3_along(sculpt->focus, out, sculpt->distance);
    for (int i = 0; i < FARTHEST_METRES && field_overlaps(field, STOPS_SIGHT, eye, 0.6); i++)
        eye = vec3_along(eye, up, 0.5);
    sculpt->camera = (Pose){eye, quat_looking(vec3_sub(sculpt->focus, eye), up)};
    Key held = sculpt->viewport.held;
    sculpt->aims = sculpt->ground && (held ? held == KEY_MOUSE_LEFT : sculpt->viewport.hovered) &&
                   field_raycast(field, STOPS_SIGHT, eye, sculpt_sight(editor, sculpt),
                                 SIGHT_METRES, &sculpt->aim);
}
