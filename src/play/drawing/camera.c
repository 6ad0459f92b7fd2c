#include "play/drawing/camera.h"

enum { MOST_NOTCHES_OUT = 10, MOST_NOTCHES_IN = 20 };

static const double NOTCH = 1.15, OVERWORLD_HEIGHT = 1.6;
// It looks this many seconds ahead and, in gravity, this share of the picture down.
static const double LEAD_SECONDS = 0.45, LEAD_DOWN = 0.1, MOST_LEAD = 0.24;
// Shares of the way to its goal, each step.
static const double LEAD_EASE = 0.025, TURN_EASE = 0.15, ZOOM_EASE = 0.18, SHAKE_EASE = 0.1;
static const double FASTEST_TURN = 2 * TICK_SECONDS, FARTHEST_STEP = 100;

static double wanted_angle(const DrawingWorld *world) {
    return world->map->fixed_camera
               ? 0
               : drawing_upright(world->map, thing_position(drawing_ship(world)));
}

static double wanted_height(const DrawingCamera *camera, const DrawingWorld *world) {
    return world->content->drawings->rules.view_height / maths_pow(NOTCH, camera->notches) *
           (world->map->shape == MAP_OVERWORLD ? OVERWORLD_HEIGHT : 1);
}

static Vec2 wanted_lead(const DrawingWorld *world, double height) {
    const Thing *ship = drawing_ship(world);
    Vec3 lead = vec3_scale(ship->body.velocity, LEAD_SECONDS);
    Vec3 down = vec3_of_vec2(drawing_gravity(world->map, thing_position(ship)));
    if (world->map->shape != MAP_OVERWORLD)
        lead = vec3_along(lead, vec3_limit(vec3_scale(down, 0.1), 1), LEAD_DOWN * height);
    return vec2_of_vec3(vec3_limit(lead, MOST_LEAD * height));
}

// Nothing is drawn under a flat map.
static void aim(DrawingCamera *camera, const DrawingWorld *world) {
    CameraShot *now = &camera->now;
    camera->follows = thing_position(drawing_ship(world));
    now->centre =
        vec2_add(camera->follows,
                 vec2_of_vec3(vec3_limit(vec3_of_vec2(camera->lead), MOST_LEAD * now->height)));
    if (world->map->shape == MAP_FLAT)
        now->centre.y = maths_min(now->centre.y, world->map->bounds.high.y - now->height / 2);
    now->centre = vec2_along(now->centre, vec2_of_angle(world->ticks * 2.4), camera->shake);
}

void drawing_camera_cut(DrawingCamera *camera, const DrawingWorld *world) {
    camera->now = (CameraShot){.angle = wanted_angle(world), wanted_height(camera, world)};
    camera->lead = wanted_lead(world, camera->now.height);
    aim(camera, world);
    camera->before = camera->now;
}

void drawing_camera_step(DrawingCamera *camera, const DrawingWorld *world) {
    Vec2 ship = thing_position(drawing_ship(world));
    Vec2 last = drawing_nearest_copy(world->map, camera->follows, ship);
    if (vec2_distance(ship, last) > FARTHEST_STEP) {
        drawing_camera_cut(camera, world);
        return;
    }
    CameraShot *now = &camera->now;
    camera->before = *now;
    camera->before.centre.x += last.x - camera->follows.x;
    now->angle = maths_approach(
        now->angle, now->angle + remainder(wanted_angle(world) - now->angle, TAU) * TURN_EASE,
        FASTEST_TURN);
    now->height = maths_lerp(now->height, wanted_height(camera, world), ZOOM_EASE);
    camera->lead = vec2_lerp(camera->lead, wanted_lead(world, now->height), LEAD_EASE);
    camera->shake *= 1 - SHAKE_EASE;
    aim(camera, world);
}

void drawing_camera_zoom(DrawingCamera *camera, int notches) {
    camera->notches = int_clamp(camera->notches + notches, -MOST_NOTCHES_OUT, MOST_NOTCHES_IN);
}

CameraShot drawing_camera_shot(const DrawingCamera *camera, double blend) {
    const CameraShot *from = &camera->before, *to = &camera->now;
    return (CameraShot){vec2_lerp(from->centre, to->centre, blend),
                        maths_lerp(from->angle, to->angle, blend),
                        maths_lerp(from->height, to->height, blend)};
}

Affine drawing_camera_view(CameraShot shot, Vec2 size) {
    return affine_multiply(affine_of(vec2_scale(size, 0.5), -shot.angle, size.y / shot.height),
                           affine_shift(vec2_scale(shot.centre, -1)));
}
