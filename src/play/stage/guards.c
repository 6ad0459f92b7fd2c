#include "play/stage/guards.h"

#include "play/stage/outdoors.h"
#include "play/stage/puppet.h"
#include "play/stage/scout.h"
#include "world/ruins/ruins.h"

enum { FALLING_TICKS = 18, FLINCH_TICKS = 10, LUNGE_TICKS = 14 };

static const double SEEN_WITHIN = 30;                      // metres from its walls
static const double STRIDE_METRES = 1.8, RUN_SPEED = 0.14; // the second in blocks a tick
static const Color SHOT = {1, 0.22F, 0.08F, 1}, SPIRIT = {1, 0.35F, 0.2F, 1},
                   LOOT = {0.3F, 0.9F, 1, 1};

typedef struct Showing {
    Props *props;
    const World *world;
    const Ruin *ruin;
    double clock, blend;
} Showing;

static Vec3 blended(const Showing *showing, Vec3 previous, Vec3 now) {
    return pose_to_parent(showing->ruin->pose, vec3_lerp(previous, now, showing->blend));
}

// False if the ROM gives it no model.
static bool add_figure(const Showing *showing, const RuinFigure *figure, Vec3 feet, double yaw,
                       Gesture gesture) {
    const Ruin *ruin = showing->ruin;
    if (!figure || !figure->model[0])
        return false;
    Quat rotation = quat_multiply(ruin->pose.rotation, quat_around(vec3(0, 1, 0), yaw));
    Vec3 middle = vec3_add(feet, vec3_unit(feet));
    props_add_puppet(showing->props, &figure->figure, ruin->inside->rules.height, gesture,
                     (SceneMesh){.pose = {feet, rotation},
                                 .shelter = shelter_at(showing->world, ruin->body, middle),
                                 .scale = 1});
    return true;
}

// 1 when it happened, and 0 after so many ticks.
static double lately(const BlockWorld *inside, int tick, double ticks) {
    return tick ? maths_max(1 - (inside->ticks - tick) / ticks, 0) : 0;
}

static void add_guard(const Showing *showing, const Actor *actor) {
    const BlockWorld *inside = showing->ruin->inside;
    Vec3 feet = blended(showing, actor->previous, actor->body.position), up = vec3_unit(feet);
    Gesture gesture = {
        showing->clock + actor->id,
        actor->walked / STRIDE_METRES * TAU,
        maths_min(vec3_distance(actor->previous, actor->body.position) / RUN_SPEED, 1),
        .lunge = lately(inside, actor->attacked_at, LUNGE_TICKS) / 2,
        .flinch = lately(inside, actor->hurt_at, FLINCH_TICKS),
        .fallen = actor->dead ? 1 - lately(inside, actor->died_at, FALLING_TICKS) : 0};
    const RuinFigure *figure =
        ruin_figure(showing->world->content->ruins->guards, actor_type(inside, actor)->key);
    if (!add_figure(showing, figure, feet, actor->yaw, gesture) && !actor->dead)
        props_add_line(showing->props, vec3_along(feet, up, 0.5),
                       vec3_along(feet, up, actor_height(inside, actor) - 0.3), 0.35,
                       glow_color(SPIRIT, 2));
}

static void add_inside(const Showing *showing) {
    const BlockWorld *inside = showing->ruin->inside;
    array_each (actor, inside->actors)
        if (*actor != inside->player && (*actor)->type != NONE && !(*actor)->removed)
            add_guard(showing, *actor);
    array_each (pickup, inside->pickups) {
        Vec3 base = blended(showing, pickup->previous, pickup->position);
        const char *id = inside->content->things.items[pickup->stack.thing].id;
        if (!add_figure(showing, ruin_figure(showing->world->content->ruins->items, id), base, 0,
                        (Gesture){showing->clock / 2}))
            props_add_spot(showing->props, vec3_along(base, vec3_unit(base), 0.5), 0.25,
                           glow_color(LOOT, 3));
    }
    array_each (shot, inside->shots) {
        Vec3 tip = blended(showing, shot->previous, shot->position);
        Vec3 back = quat_rotate(showing->ruin->pose.rotation, vec3_unit(shot->velocity));
        props_add_line(showing->props, tip, vec3_along(tip, back, -0.5), 0.08, glow_color(SHOT, 8));
    }
}

void props_add_guards(Props *props, const World *world, const Moment *moment, double blend) {
    array_each (ruin, world->ruins->all)
        if (ruin->inside && ruin->body == moment->body &&
            ruin_holds(ruin, props->scene.camera.position, SEEN_WITHIN))
            add_inside(&(Showing){props, world, ruin, fmod(moment->time, 3600), blend});
}

static const char NO_RUIN[] = "has no ruin, and nor has any other world";

static const Ruin *go_to_ruin(Stage *stage, World *world) {
    const Ruin *ruin = world->ruins->all;
    array_each (other, world->ruins->all)
        ruin = other->body == world->astronaut.body ? other : ruin;
    if (!ruin)
        return NULL;
    Vec3 court = ruin_forecourt(ruin), inward = vec3_sub(ruin_threshold(ruin), court);
    world_place_astronaut(world, ruin->body, court, inward);
    world->time = scout_hour(world, (Stance){court, vec3_scale(vec3_unit(inward), -1)}, 0.55);
    view_play(stage, world, (Controls){0}, 1);
    return ruin;
}

// From above its ramp, with the astronaut on the way down.
const char *show_ruin(Stage *stage, World *world) {
    const Ruin *ruin = go_to_ruin(stage, world);
    if (!ruin)
        return NO_RUIN;
    Vec3 court = ruin_forecourt(ruin), door = ruin_threshold(ruin), up = vec3_unit(door);
    Vec3 inward = vec3_tangent(vec3_sub(door, court), up);
    view_stand(stage, world, court, inward, 0);
    view_play(stage, world, (Controls){.forward = 1}, 130);
    Vec3 eye = vec3_along(vec3_along(door, view_turned(inward, up, 160), 15), up, 6);
    stage_fix_camera(stage, ruin->body,
                     (Pose){eye, quat_looking(vec3_sub(vec3_along(door, up, 3), eye), up)});
    return NULL;
}

// A few steps in, just as the guards take notice.
const char *show_in_ruin(Stage *stage, World *world) {
    const Ruin *ruin = go_to_ruin(stage, world);
    if (!ruin)
        return NO_RUIN;
    Vec3 inward =
        quat_rotate(ruin->pose.rotation, vec3_scale(vec3_of_int3(ruin->form->outward), -1));
    view_stand(stage, world, ruin_threshold(ruin), inward, -8);
    view_play(stage, world, (Controls){.forward = 1}, 85);
    view_play(stage, world, (Controls){0}, 40);
    return NULL;
}
