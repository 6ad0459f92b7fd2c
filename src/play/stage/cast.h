// The models that the stage draws, with the joints that it moves. It lives in the ROM's arena.
#pragma once

#include "play/effects/book.h"
#include "play/stage/stage.h"
#include "rom/model.h"

// The astronaut's joints. Of a pair, the left comes first.
typedef enum Bone {
    BONE_CHEST,
    BONE_HEAD,
    BONE_LAMP,
    BONE_HAND,
    BONE_HOLSTER,
    BONE_ARM,
    BONE_FOREARM = BONE_ARM + 2,
    BONE_THIGH = BONE_FOREARM + 2,
    BONE_SHIN = BONE_THIGH + 2,
    BONE_FOOT = BONE_SHIN + 2,
    BONE_JET = BONE_FOOT + 2,
    BONE_COUNT = BONE_JET + 2,
} Bone;

typedef struct ToolModel {
    Model model;
    int muzzle;
    int rotor; // -1 if it has none
} ToolModel;

struct StageContent {
    const EffectBook *effects;
    const BlockLooks *blocks; // with NULL, structures are not drawn
    Model astronaut;
    int bones[BONE_COUNT];
    ToolModel tools[TOOL_COUNT];
    Model pad, step, clamp, cockpit;
    int pad_lamp, clamp_arm;
};
