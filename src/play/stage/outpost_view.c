// The views of a small outpost, which is built for the picture.
#include "play/stage/outdoors.h"

#include "base/text.h"
#include "play/stage/scout.h"
#include "world/structures/outposts.h"

// By the ids of Solar's palette. Any that a ROM lacks are left out.
static const struct {
    const char *id;
    IntBox box;
} PIECES[] = {
    {"floor", {{{-3, -1, -3}}, {{3, -1, 3}}}},   {"floor", {{{0, -1, 4}}, {{0, -1, 5}}}},
    {"floor", {{{1, -1, 5}}, {{5, -1, 5}}}},     {"pad", {{{6, -1, 2}}, {{10, -1, 6}}}},
    {"wall", {{{-3, 0, -3}}, {{3, 2, 2}}}},      {"roof", {{{-3, 3, -3}}, {{3, 3, 3}}}},
    {"door", {{{0, 0, 2}}, {{0, 2, 2}}}},        {"window", {{{-1, 1, 2}}, {{-1, 1, 2}}}},
    {"window", {{{-2, 1, 2}}, {{-2, 1, 2}}}},    {"window", {{{3, 1, -1}}, {{3, 1, 0}}}},
    {"lamp", {{{0, 3, -1}}, {{0, 3, -1}}}},      {"lamp", {{{1, 2, 2}}, {{1, 2, 2}}}},
    {"storage", {{{-2, 0, -2}}, {{-1, 0, -2}}}}, {"storage", {{{-2, 1, -2}}, {{-2, 1, -2}}}},
    {"storage", {{{4, 0, -2}}, {{4, 0, -1}}}},   {"steel", {{{10, 0, 1}}, {{10, 2, 1}}}},
    {"beacon", {{{10, 3, 1}}, {{10, 3, 1}}}},
};

// The astronaut stands at `feet`, and the camera looks from `eye` to `focus`, all in its grid.
static const char *show(Stage *stage, World *world, double sun, Vec3 feet, Vec3 eye, Vec3 focus) {
    const BuildRules *rules = world->content->building;
    if (!rules || world->structures->count >= STRUCTURES_MOST)
        return "has nothing to build with";
    Stance stance = scout_vista(world, false);
    Vec3 up = vec3_unit(stance.feet);
    Footing footing = {.pose = {stance.feet, quat_looking(vec3_tangent(stance.heading, up), up)}};
    EACH_OF (piece, &PIECES[0], COUNT_OF(PIECES)) {
        footing.grades = piece->box.low.y < 0;
        list_each (what, rules->blocks)
            if (text_equal(what->id, piece->id))
                builder_lay(world, what, &footing, piece->box);
    }
    eye = pose_to_parent(footing.pose, eye);
    focus = pose_to_parent(footing.pose, focus);
    world->time =
        scout_hour(world, (Stance){stance.feet, vec3_tangent(vec3_sub(eye, focus), up)}, sun);
    feet = pose_to_parent(footing.pose, feet);
    view_stand(stage, world, feet, vec3_sub(focus, feet), -12);
    view_play(stage, world, (Controls){.pick_tool = true, .tool = TOOL_BUILDER}, 40);
    stage_fix_camera(stage, world->astronaut.body,
                     (Pose){eye, quat_looking(vec3_sub(focus, eye), up)});
    return NULL;
}

const char *show_outpost(Stage *stage, World *world) {
    return show(stage, world, 0.5, vec3(4, 0, 5), vec3(8, 4, 14), vec3(2.5, 1, 1));
}

const char *show_outpost_night(Stage *stage, World *world) {
    return show(stage, world, -0.7, vec3(4, 0, 5), vec3(8, 4, 14), vec3(2.5, 1, 1));
}

const char *show_in_outpost(Stage *stage, World *world) {
    return show(stage, world, 0.5, vec3(0, 0, -1), vec3(2.2, 1.9, 1.2), vec3(-1.5, 1.2, -2));
}
