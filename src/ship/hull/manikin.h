// One of the crew as the inside view shows them: a jointed doll that fits under a deck one cell
// high. It stands on the origin and faces +Z, and is measured in cells.
#pragma once

#include "base/pose.h"
#include "rom/mesh.h"

// Of a pair, the left comes first. The tool is in the right hand.
typedef enum ManikinLimb {
    LIMB_TRUNK,
    LIMB_HEAD,
    LIMB_ARM,
    LIMB_LEG = LIMB_ARM + 2,
    LIMB_TOOL = LIMB_LEG + 2,
    LIMB_COUNT,
} ManikinLimb;

typedef struct Manikin {
    Mesh limbs[LIMB_COUNT];
} Manikin;

// Degrees. Limbs swing forward, the trunk leans forward, and the head looks up and to its left.
typedef struct ManikinPose {
    double arms[2], legs[2], lean, look_up, look_aside;
} ManikinPose;

// It lives in `arena`. A stranger wears other colours than the company's.
Manikin manikin_make(Arena *arena, bool stranger);
// `size` is that of a cell.
void manikin_pose(const ManikinPose *gesture, Pose feet, double size, Pose poses[LIMB_COUNT]);
// The end of the tool, from its pose.
Vec3 manikin_muzzle(Pose tool, double size);
