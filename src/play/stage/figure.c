// Poses the astronaut. Each activity gives a bend for every joint, and the moods mix them.
#include "play/stage/props.h"

// Nearer than this the camera would be inside the helmet, so the view becomes first person.
#define FIRST_PERSON_METRES 0.9

// Degrees, as shape_turn takes them. About X, positive swings a hanging limb forward.
typedef struct Posture {
    Vec3 bends[BONE_COUNT];
    double lean; // of the whole body, forward
    double rise; // metres
} Posture;

enum { LEFT, RIGHT };

// `out` lifts a limb away from the body.
static void bend(Posture *posture, Bone pair, int side, double forward, double out) {
    posture->bends[pair + side] = vec3(forward, 0, side == RIGHT ? out : -out);
}

static void mix_in(Posture *posture, Posture other, double amount) {
    for (int i = 0; i < BONE_COUNT; i++)
        posture->bends[i] = vec3_lerp(posture->bends[i], other.bends[i], amount);
    posture->lean = maths_lerp(posture->lean, other.lean, amount);
    posture->rise = maths_lerp(posture->rise, other.rise, amount);
}

static Posture standing(double time, double crouch) {
    double breath = sin(time * 1.7), knees = 5 + crouch * 38;
    Posture posture = {.rise = -0.64 * (1 - cos(knees * DEGREE))};
    posture.bends[BONE_CHEST] = vec3(breath * 1.2 - crouch * 18, 0, 0);
    posture.bends[BONE_HEAD] = vec3(-breath, sin(time * 0.43) * sin(time * 0.29) * 22, 0);
    for (int side = LEFT; side <= RIGHT; side++) {
        bend(&posture, BONE_THIGH, side, knees, 4);
        bend(&posture, BONE_SHIN, side, -2 * knees, 0);
        bend(&posture, BONE_FOOT, side, knees, -4);
        bend(&posture, BONE_ARM, side, -4, 15 + breath * 1.5 + crouch * 20);
        bend(&posture, BONE_FOREARM, side, side == RIGHT ? 72 : 20, -5);
    }
    return posture;
}

// `run` is 0 for a walk and 1 for a sprint.
static Posture walking(double gait, double run) {
    Posture posture = {.lean = 4 + 11 * run, .rise = (0.03 + 0.04 * run) * fabs(sin(gait)) - 0.035};
    posture.bends[BONE_CHEST] = vec3(0, sin(gait) * (6 + 4 * run), cos(gait) * 2);
    posture.bends[BONE_HEAD] = vec3(posture.lean * 0.7, -posture.bends[BONE_CHEST].y, 0);
    for (int side = LEFT; side <= RIGHT; side++) {
        double phase = gait + side * PI, swing = sin(phase), lift = maths_max(cos(phase + 0.5), 0);
        double arm = -swing * (30 + 22 * run) * (side == RIGHT ? 0.45 : 1);
        bend(&posture, BONE_THIGH, side, 10 + 8 * run + swing * (32 + 16 * run), 2);
        bend(&posture, BONE_SHIN, side, -12 - lift * (58 + 38 * run), 0);
        bend(&posture, BONE_FOOT, side, swing * 10, -2);
        bend(&posture, BONE_ARM, side, arm - 5, 14);
        bend(&posture, BONE_FOREARM, side, (side == RIGHT ? 68 : 38) + 25 * run + arm * 0.3, -5);
    }
    return posture;
}

static Posture flying(const Moment *moment) {
    double falling = maths_smoothstep(2, -6, moment->moods[MOOD_CLIMB]);
    double tuck = (1 - moment->moods[MOOD_JETTING]) * (1 - 0.5 * falling);
    Posture posture = {.lean = maths_min(moment->moods[MOOD_SPEED] * 2.5, 20)};
    for (int side = LEFT; side <= RIGHT; side++) {
        double dangle = sin(moment->time * 4 + side * 2.5) * 5;
        bend(&posture, BONE_THIGH, side, 6 + tuck * (side == LEFT ? 50 : -10) + dangle, 7);
        bend(&posture, BONE_SHIN, side, -28 - tuck * 40 - dangle, 0);
        bend(&posture, BONE_FOOT, side, -20, 0);
        bend(&posture, BONE_ARM, side, tuck * (side == LEFT ? -25 : 20), 30 + falling * 35);
        bend(&posture, BONE_FOREARM, side, 45, 0);
    }
    return posture;
}

static Posture swimming(const Moment *moment) {
    double stroke = moment->time * 3.2;
    Posture posture = {.lean = 8 + 52 * maths_smoothstep(0, 2, moment->moods[MOOD_SPEED])};
    posture.bends[BONE_HEAD].x = posture.lean * 0.7;
    for (int side = LEFT; side <= RIGHT; side++) {
        double kick = sin(stroke * 2 + side * PI);
        bend(&posture, BONE_THIGH, side, 8 + kick * 20, 6);
        bend(&posture, BONE_SHIN, side, -28 + kick * 16, 0);
        bend(&posture, BONE_FOOT, side, -35, 0);
        bend(&posture, BONE_ARM, side, 40 + posture.lean * 0.6 + sin(stroke) * 35,
             45 - cos(stroke) * 25);
        bend(&posture, BONE_FOREARM, side, 30 + cos(stroke) * 20, 0);
    }
    return posture;
}

// Turns the chest, the head and the right arm toward the target, leaving the legs to their work.
static Posture aiming(Posture posture, const Moment *moment) {
    Vec3 to = vec3_sub(pose_to_local(moment->feet, moment->target), vec3(0.3, 1.3, 0));
    double yaw = maths_clamp(atan2(-to.x, -to.z) / DEGREE, -110, 110);
    double pitch = atan2(to.y, hypot(to.x, to.z)) / DEGREE + posture.lean;
    posture.bends[BONE_CHEST] = vec3(pitch * 0.2, yaw * 0.6 + 12, 0);
    posture.bends[BONE_HEAD] = vec3(pitch * 0.4, yaw * 0.4 - 12, 0);
    posture.bends[BONE_ARM + RIGHT] = vec3(62 + pitch * 0.8, yaw * 0.4 - 30, 0);
    posture.bends[BONE_FOREARM + RIGHT] = vec3(26, 0, 0);
    return posture;
}

static Posture posture_of(const Moment *moment) {
    const double *moods = moment->moods;
    Posture posture = standing(moment->time, moods[MOOD_LANDING]);
    mix_in(&posture, walking(moment->gait, maths_smoothstep(3.5, 8, moods[MOOD_SPEED])),
           maths_smoothstep(0, 2, moods[MOOD_SPEED]) * (1 - 0.6 * moods[MOOD_LANDING]));
    mix_in(&posture, flying(moment), moods[MOOD_AIRBORNE]);
    mix_in(&posture, swimming(moment), moods[MOOD_SWIMMING]);
    mix_in(&posture, aiming(posture, moment), moods[MOOD_AIMING]);
    posture.bends[BONE_ARM + RIGHT].x -= 45 * moods[MOOD_SWAPPING];
    return posture;
}

// `like` gives everything but each joint's mesh and pose.
static void straighten(Quat *turns) {
    for (int i = 0; i < MODEL_MAX_JOINTS; i++)
        turns[i] = QUAT_IDENTITY;
}

// Returns the pose of its muzzle.
static Pose add_tool(Props *props, const ToolModel *tool, Pose grip, double rotor, SceneMesh like) {
    Quat turns[MODEL_MAX_JOINTS];
    Pose poses[MODEL_MAX_JOINTS];
    straighten(turns);
    if (tool->rotor >= 0)
        turns[tool->rotor] = quat_around(vec3(0, 0, 1), rotor);
    model_pose(&tool->model, grip, turns, poses);
    props_add_model(props, &tool->model, poses, like);
    return poses[tool->muzzle];
}

static Pose point_at(Pose grip, Vec3 target, Pose upright, double amount) {
    Vec3 up = quat_rotate(upright.rotation, vec3(0, 1, 0));
    Quat aimed = quat_looking(vec3_unit(vec3_sub(target, grip.position)), up);
    return (Pose){grip.position, quat_blend(grip.rotation, aimed, amount)};
}

// Low on the right of the view, swaying with the walk and shaking while it works.
static Pose first_person_grip(const Moment *moment) {
    const double *moods = moment->moods;
    double sway = maths_smoothstep(0, 5, moods[MOOD_SPEED]) * (1 - moods[MOOD_AIRBORNE]) * 0.018;
    double shake = moods[MOOD_AIMING] * sin(moment->time * 70) * 0.003;
    double drop = moods[MOOD_SWAPPING] * 0.35 + moods[MOOD_LANDING] * 0.05;
    Vec3 place = vec3(0.36 + sin(moment->gait) * sway,
                      -0.42 + cos(moment->gait * 2) * sway * 0.6 - drop, -0.68 + shake);
    Pose grip = pose_compose(moment->camera, (Pose){place, shape_turn(vec3(3, 5, 0))});
    return point_at(grip, moment->target, moment->camera, moods[MOOD_AIMING] * 0.6);
}

static void pose_body(const StageContent *content, const Moment *moment, Pose *poses) {
    Posture posture = posture_of(moment);
    Quat turns[MODEL_MAX_JOINTS];
    straighten(turns);
    for (int i = 0; i < BONE_COUNT; i++)
        turns[content->bones[i]] = shape_turn(posture.bends[i]);
    // The body leans about its middle.
    Quat lean = shape_turn(vec3(-posture.lean, 0, 0));
    Vec3 shift = vec3_add(vec3(0, 1 + posture.rise, 0), quat_rotate(lean, vec3(0, -1, 0)));
    model_pose(&content->astronaut, pose_compose(moment->feet, (Pose){shift, lean}), turns, poses);
}

Outlets props_add_figure(Props *props, const StageContent *content, const Moment *moment,
                         bool own_view) {
    Pose poses[MODEL_MAX_JOINTS];
    pose_body(content, moment, poses);
    const int *bones = content->bones;
    Outlets outlets = {
        .lamp = poses[bones[BONE_LAMP]],
        .jets = {poses[bones[BONE_JET + LEFT]], poses[bones[BONE_JET + RIGHT]]},
        .first_person = own_view && moment->camera_distance < FIRST_PERSON_METRES,
    };
    SceneMesh like = {.shelter = moment->shelter, .unseen = outlets.first_person};
    props_add_model(props, &content->astronaut, poses, like);
    // The second holster mirrors the first across the chest. Whichever of the last two tools
    // finds no holster is folded away in the pack.
    Pose chest = poses[bones[BONE_CHEST]], holster = poses[bones[BONE_HOLSTER]];
    for (Tool tool = 0; tool < TOOL_BUILDER; tool++) {
        if (tool == moment->tool.held || (tool == TOOL_SPADE && moment->tool.held == TOOL_BUILDER))
            continue;
        add_tool(props, &content->tools[tool], holster, 0, like);
        Vec3 place = pose_to_local(chest, holster.position);
        holster.position = pose_to_parent(chest, vec3(-place.x, place.y, place.z));
    }

    Pose grip =
        point_at(poses[bones[BONE_HAND]], moment->target, moment->feet, moment->moods[MOOD_AIMING]);
    if (outlets.first_person) {
        grip = first_person_grip(moment);
        like = (SceneMesh){.shelter = moment->shelter, .in_front = true};
    }
    outlets.muzzle = add_tool(props, &content->tools[moment->tool.held], grip, moment->rotor, like);
    return outlets;
}
