// The player's eyes, and the small motions of head and hand.
#include "play/blocks/view.h"

#include "base/text.h"

static const double STRIDE_BLOCKS = 3.6; // two steps
static const double BOB_BLOCKS = 0.035, RECOIL_RADIANS = 0.022, SHAKE_RADIANS = 0.025;
static const double FALLEN_EYE = 0.3, FALLEN_ROLL = 0.5;
static const double HAND_RAISE = 0.16; // of the way, in a step
// Beyond the corners of the near plane, in the widest window.
static const double CLEARANCE = 3 * BLOCKS_NEAREST;

enum { PUSH_ROUNDS = 4 };

static double eye_height(const BlockWorld *world) {
    return actor_eye(world, world->player).y - world->player->body.position.y;
}

void view_start_camera(BlockView *view) {
    const Actor *player = view->world->player;
    view->sway = view->before = view->latest = (Sway){eye_height(view->world)};
    view->yaw = player->yaw;
    view->pitch = player->pitch;
    view->in_hand = player->selected;
    view->hand_light = (Color){1, 1, 1, 1};
    view_place_camera(view, 1, (double[2]){0}, true);
}

static void feel(Sway *sway, const BlockWorld *world, const Happening *told) {
    const Actor *player = world->player;
    bool own = told->subject == player->id;
    if (own && text_equal(told->name, TOLD_SHOT) && player->selected != NONE) {
        const Weapon *weapon = &world->content->things.items[player->selected].weapon;
        sway->recoil = maths_min(sway->recoil + maths_clamp(weapon->interval / 36.0, 0.3, 1), 1.2);
    } else if (own &&
               (text_equal(told->name, TOLD_MELEE) || text_equal(told->name, TOLD_BLOCK_PLACED))) {
        sway->jab = 1;
    } else if (text_equal(told->name, TOLD_LAND)) {
        sway->dip = maths_min(0.05 + 0.04 * told->amount, 0.25);
    } else if (text_equal(told->name, TOLD_BLAST)) {
        double near =
            1 - vec3_distance(told->position, player->body.position) / (5 * told->amount + 1);
        sway->shake = maths_max(sway->shake, near);
    } else if (text_equal(told->name, TOLD_HURT) && told->other == player->id) {
        sway->shake = maths_max(sway->shake, 0.35);
    }
}

// The hand goes down with the old thing, and comes up with the new.
static void change_hands(BlockView *view) {
    const Actor *player = view->world->player;
    bool away = view->in_hand != player->selected || player->dead;
    view->latest.lowered = maths_approach(view->latest.lowered, away, HAND_RAISE);
    if (view->latest.lowered == 1)
        view->in_hand = player->selected;
}

void view_move_camera(BlockView *view, const Happening *happenings) {
    const BlockWorld *world = view->world;
    const Actor *player = world->player;
    Sway *sway = &view->latest;
    view->before = *sway;
    Vec3 step = vec3_sub(player->body.position, player->previous);
    double walked = player->body.grounded && !world->editing ? hypot(step.x, step.z) : 0;
    sway->stride += maths_min(walked, 1) * TAU / STRIDE_BLOCKS;
    sway->pace = maths_lerp(sway->pace,
                            maths_min(walked / maths_max(world->rules.move_speed, 1e-3), 1), 0.15);
    // Feet go up a step at once, and the eyes follow.
    sway->eye_height -= player->body.grounded ? maths_clamp(step.y, 0, 1) : 0;
    sway->fallen = maths_lerp(sway->fallen, player->dead, 0.08);
    sway->eye_height = maths_lerp(sway->eye_height, player->dead ? FALLEN_EYE : eye_height(world),
                                  player->dead ? 0.08 : 0.3);
    sway->recoil *= 0.84;
    sway->jab *= 0.82;
    sway->dip *= 0.86;
    sway->shake *= 0.9;
    double turned[2] = {remainder(view->yaw - player->yaw, TAU), player->pitch - view->pitch};
    for (int axis = 0; axis < 2; axis++)
        sway->lag[axis] = maths_lerp(sway->lag[axis], maths_clamp(turned[axis], -0.1, 0.1), 0.18);
    view->yaw = player->yaw;
    view->pitch = player->pitch;
    for (int i = 0; i < array_count(happenings); i++)
        feel(sway, world, &happenings[i]);
    change_hands(view);
}

static Sway blend_sways(const Sway *a, const Sway *b, double t) {
#define BLEND(member) maths_lerp(a->member, b->member, t)
    return (Sway){BLEND(eye_height), BLEND(stride),  BLEND(pace),
                  BLEND(recoil),     BLEND(jab),     BLEND(dip),
                  BLEND(shake),      BLEND(lowered), {BLEND(lag[0]), BLEND(lag[1])},
                  BLEND(fallen)};
#undef BLEND
}

// The drawn surface may stand out from a block's box, most of all in a corner.
static Vec3 keep_out_of_walls(const BlockView *view, Vec3 eye) {
    const BlockStyle *style = &view->style;
    double bulge = style->cubes
                       ? 0
                       : maths_max(style->swell, 0) + (0.8 - maths_min(style->iso_level, 0.5)) /
                                                          int_max(style->subdivisions, 3);
    double clearance = maths_min(CLEARANCE + bulge, 0.45);
    for (int round = 0; round < PUSH_ROUNDS; round++) {
        FieldHit near = field_distance(&view->world->field, STOPS_BODIES, eye);
        if (near.distance >= clearance)
            break;
        eye = vec3_along(eye, near.normal, clearance - near.distance);
    }
    return eye;
}

void view_place_camera(BlockView *view, double blend, const double turn[2], bool steady) {
    const Actor *player = view->world->player;
    Sway sway = view->sway = blend_sways(&view->before, &view->latest, blend);
    Vec3 eye = vec3_lerp(player->previous, player->body.position, blend);
    // The head takes a moment to go down, unless that would leave it in a low roof.
    double lowest = eye.y + maths_min(sway.eye_height, eye_height(view->world));
    eye.y += sway.eye_height;
    if (blocks_stop(&view->world->grid, STOPS_BODIES, blocks_cell_at(eye)))
        eye.y = lowest;
    double yaw = player->yaw - turn[0], pitch = player->pitch + turn[1], roll = 0;
    if (!steady) {
        double time = view->world->ticks + blend;
        eye.y += BOB_BLOCKS * sway.pace * sin(2 * sway.stride) - sway.dip;
        pitch += RECOIL_RADIANS * sway.recoil + SHAKE_RADIANS * sway.shake * sin(time * 1.3);
        roll = FALLEN_ROLL * sway.fallen + SHAKE_RADIANS * sway.shake * sin(time * 0.9);
    }
    Quat tilt = quat_multiply(quat_around(vec3(1, 0, 0), maths_clamp(pitch, -PI / 2, PI / 2)),
                              quat_around(vec3(0, 0, 1), roll));
    view->camera = (Pose){view->world->editing ? eye : keep_out_of_walls(view, eye),
                          quat_multiply(quat_around(vec3(0, 1, 0), yaw), tilt)};
}
