#include "ship/hull/manikin.h"

#include "rom/shape.h"
#include "ship/hull/fittings.h"

#define HIP 0.24
#define SHOULDER 0.21 // above the hip
#define NECK 0.25
#define MESH_OF(...) \
    shape_mesh(arena, (const Shape[]){__VA_ARGS__}, COUNT_OF(((const Shape[]){__VA_ARGS__})), false)

typedef struct Uniform {
    Color suit, vest, helmet, visor;
    double visor_glow;
} Uniform;

static const Uniform COMPANY = {{0.87F, 0.85F, 0.8F, 1},
                                {0.95F, 0.2F, 0.02F, 1},
                                {0.87F, 0.85F, 0.8F, 1},
                                {0.02F, 0.16F, 0.3F, 1},
                                0.1};
static const Uniform STRANGER = {{0.5F, 0.015F, 0.09F, 1},
                                 {0.04F, 0.035F, 0.05F, 1},
                                 {0.5F, 0.015F, 0.09F, 1},
                                 {0.6F, 1, 0.08F, 1},
                                 0.6};
static const Color GEAR = {0.035F, 0.042F, 0.07F, 1}, STEEL = {0.4F, 0.44F, 0.5F, 1};
// So that they show in a room whose lamps are out.
static const double SHEEN = 0.14;

Manikin manikin_make(Arena *arena, bool stranger) {
    const Uniform *worn = stranger ? &STRANGER : &COMPANY;
    Mesh arm =
        MESH_OF({SOLID(CAPSULE, 0.08, 0.22, 0.08, 0, -0.08, 0), .color = worn->suit, .glow = SHEEN},
                {SOLID(SPHERE, 0.09, 0.09, 0.09, 0, -0.19, 0), .color = GEAR});
    Mesh leg =
        MESH_OF({SOLID(CAPSULE, 0.1, 0.25, 0.1, 0, -0.1, 0), .color = worn->suit, .glow = SHEEN},
                {SOLID(BOX, 0.1, 0.06, 0.15, 0, -0.21, 0.02), .round = 0.02, .color = GEAR});
    return (Manikin){{
        MESH_OF({SOLID(BOX, 0.24, 0.27, 0.18, 0, 0.12, 0), .round = 0.06, .color = worn->vest,
                 .glow = SHEEN},
                {SOLID(BOX, 0.19, 0.2, 0.1, 0, 0.14, -0.13), .round = 0.03, .color = STEEL,
                 .glow = SHEEN}),
        MESH_OF({SOLID(SPHERE, 0.27, 0.26, 0.27, 0, 0.11, 0), .color = worn->helmet, .glow = SHEEN},
                {SOLID(SPHERE, 0.21, 0.14, 0.18, 0, 0.115, 0.07), .color = worn->visor,
                 .shine = 0.9, .glow = worn->visor_glow}),
        arm,
        arm,
        leg,
        leg,
        MESH_OF({SOLID(BOX, 0.05, 0.17, 0.06, 0, -0.27, 0.03), .color = STEEL, .glow = SHEEN}),
    }};
}

static Pose joint(Pose parent, Vec3 at, double size, Vec3 degrees) {
    return pose_compose(parent, (Pose){vec3_scale(at, size), shape_turn(degrees)});
}

void manikin_pose(const ManikinPose *gesture, Pose feet, double size, Pose poses[LIMB_COUNT]) {
    Pose trunk = poses[LIMB_TRUNK] = joint(feet, vec3(0, HIP, 0), size, vec3(gesture->lean, 0, 0));
    poses[LIMB_HEAD] =
        joint(trunk, vec3(0, NECK, 0), size, vec3(-gesture->look_up, gesture->look_aside, 0));
    for (int side = 0; side < 2; side++) {
        double out = side ? -1 : 1;
        poses[LIMB_ARM + side] =
            joint(trunk, vec3(0.155 * out, SHOULDER, 0), size, vec3(-gesture->arms[side], 0, 0));
        poses[LIMB_LEG + side] =
            joint(feet, vec3(0.06 * out, HIP, 0), size, vec3(-gesture->legs[side], 0, 0));
    }
    poses[LIMB_TOOL] = poses[LIMB_ARM + 1];
}

Vec3 manikin_muzzle(Pose tool, double size) {
    return pose_to_parent(tool, vec3_scale(vec3(0, -0.36, 0.03), size));
}
