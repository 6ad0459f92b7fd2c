#include "play/stage/puppet.h"

#include <string.h>

static const Vec3 ACROSS = {{1, 0, 0}}, UPWARD = {{0, 1, 0}}, BACKWARD = {{0, 0, 1}};
static const double GRAZING_NECK = -48 * DEGREE, GRAZING_HEAD = -45 * DEGREE; // from level
static const Color FLINCH = {1, 0.25F, 0.15F, 0.6F};

static bool is_called(const Joint *joint, const char *start) {
    return strncmp(joint->id, start, strlen(start)) == 0;
}

// Mostly 0, with a quick flick now and then.
static double twitch(double clock) {
    return maths_smoothstep(0.93, 1, sin(clock * 1.3)) * sin(clock * 22);
}

// How far the neck turns to bring the head to the ground.
static double neck_turn(const Model *model) {
    int head = model_find(model, "head");
    if (head < 0 || model_find(model, "neck") < 0)
        return 0;
    Vec3 at = model->joints.items[head].rest.position;
    return GRAZING_NECK - atan2(at.y, -at.z);
}

static Quat head_turn(const Gesture *gesture, double neck) {
    double idle = (1 - gesture->stoop) * (1 - gesture->vigour) * (1 - gesture->fallen);
    double nod = gesture->stoop * (GRAZING_HEAD + 0.09 * sin(gesture->clock * 9)) - neck;
    double look = idle * 0.55 * maths_clamp(2.5 * sin(gesture->clock * 0.8), -1, 1);
    return quat_multiply(quat_multiply(quat_around(UPWARD, look), quat_around(ACROSS, nod)),
                         quat_around(BACKWARD, idle * 0.18 * sin(gesture->clock * 0.53)));
}

// Legs on one side take turns in the order written, and each is opposite to its fellow.
static void bend_joints(const Model *model, const Gesture *gesture, Quat *turns) {
    double neck =
        neck_turn(model) * (gesture->stoop + 0.3 * gesture->vigour * (1 - gesture->stoop));
    double swing = 0.85 * sqrt(gesture->vigour), clock = gesture->clock;
    int legs[2] = {0, 1};
    for (int i = 0; i < model->joints.count; i++) {
        const Joint *joint = &model->joints.items[i];
        bool left = joint->rest.position.x < 0;
        turns[i] = QUAT_IDENTITY;
        if (is_called(joint, "leg"))
            turns[i] = quat_around(
                ACROSS, swing * sin(gesture->gait + (gesture->hops ? PI : PI * legs[left]++)));
        else if (is_called(joint, "neck"))
            turns[i] = quat_around(ACROSS, neck + 0.08 * swing * sin(2 * gesture->gait));
        else if (is_called(joint, "head"))
            turns[i] = head_turn(gesture, neck);
        else if (is_called(joint, "jaw"))
            turns[i] = quat_around(ACROSS, -0.7 * gesture->lunge - 0.2 * gesture->vigour);
        else if (is_called(joint, "ear"))
            turns[i] = quat_multiply(quat_around(ACROSS, 0.8 * gesture->vigour),
                                     quat_around(BACKWARD, 0.35 * twitch(clock + left)));
        else if (is_called(joint, "tail"))
            turns[i] = quat_around(UPWARD, 0.3 * sin(clock * 3) + 0.4 * twitch(clock + 2));
        else if (is_called(joint, "rotor"))
            turns[i] = quat_around(UPWARD, clock * 2.5 + gesture->gait);
    }
}

// Of the whole model, over its feet.
static Pose carriage(const Gesture *gesture, double height) {
    double lift = sqrt(gesture->vigour) * (gesture->hops ? 0.5 * maths_max(sin(gesture->gait), 0)
                                                         : 0.05 * (cos(2 * gesture->gait) - 0.6));
    double breath = 0.006 * sin(gesture->clock * 2.4);
    double rock = gesture->hops ? 0.35 * sqrt(gesture->vigour) * cos(gesture->gait) : 0;
    return (Pose){vec3_scale(vec3(0.45 * gesture->fallen, lift + breath + 0.17 * gesture->fallen,
                                  -0.3 * gesture->lunge),
                             height),
                  quat_multiply(quat_around(BACKWARD, gesture->fallen * PI / 2),
                                quat_around(ACROSS, rock + 0.25 * gesture->lunge))};
}

void props_add_puppet(Props *props, const Model *model, double height, Gesture gesture,
                      SceneMesh like) {
    Quat turns[MODEL_MAX_JOINTS];
    Pose poses[MODEL_MAX_JOINTS];
    if (gesture.fallen > 0)
        gesture = (Gesture){.fallen = gesture.fallen, .flinch = gesture.flinch};
    bend_joints(model, &gesture, turns);
    model_pose(model, carriage(&gesture, height), turns, poses);
    for (int i = 0; i < model->joints.count; i++)
        poses[i] = prop_place(like.pose, like.scale, poses[i]);
    like.tint = FLINCH;
    like.tint.a *= (float)gesture.flinch;
    props_add_model(props, model, poses, like);
}
