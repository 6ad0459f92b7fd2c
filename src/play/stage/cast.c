#include "play/stage/cast.h"

#include "world/vessel/pad.h"

static const char *const BONE_NAMES[BONE_COUNT] = {
    "chest",      "head",         "lamp",          "hand",       "holster",     "arm_left",
    "arm_right",  "forearm_left", "forearm_right", "thigh_left", "thigh_right", "shin_left",
    "shin_right", "foot_left",    "foot_right",    "jet_left",   "jet_right",
};
static const char ASTRONAUT_FILE[] = "models/astronaut.json";
static const char CLAMP_FILE[] = "models/clamp.json";
static const char *const TOOL_FILES[TOOL_COUNT] = {"models/laser.json", "models/cutter.json",
                                                   "models/spade.json", "models/builder.json"};

const StageContent *stage_content_read(Rom *rom, const EffectBook *effects,
                                       const BlockLooks *blocks) {
    int errors_before = rom->problems.error_count;
    StageContent *content = ARENA_NEW(&rom->arena, StageContent, 1);
    content->effects = effects;
    content->blocks = blocks;
    if (model_read(rom, ASTRONAUT_FILE, &content->astronaut))
        for (int i = 0; i < BONE_COUNT; i++)
            content->bones[i] =
                model_require(rom, ASTRONAUT_FILE, &content->astronaut, BONE_NAMES[i]);
    for (int i = 0; i < TOOL_COUNT; i++) {
        ToolModel *tool = &content->tools[i];
        // A ROM need not have plants or building, and so need not have those tools of its own.
        if ((i == TOOL_CUTTER || i == TOOL_BUILDER) &&
            package_find(rom->package, TOOL_FILES[i]) < 0) {
            *tool = content->tools[TOOL_LASER];
            continue;
        }
        if (!model_read(rom, TOOL_FILES[i], &tool->model))
            continue;
        tool->muzzle = model_require(rom, TOOL_FILES[i], &tool->model, "muzzle");
        tool->rotor = model_find(&tool->model, "rotor");
    }
    if (model_read(rom, PAD_FILE, &content->pad))
        content->pad_lamp = model_require(rom, PAD_FILE, &content->pad, "lamp");
    if (package_find(rom->package, PAD_STEP_FILE) >= 0)
        model_read(rom, PAD_STEP_FILE, &content->step);
    if (model_read(rom, CLAMP_FILE, &content->clamp))
        content->clamp_arm = model_require(rom, CLAMP_FILE, &content->clamp, "arm");
    model_read(rom, "models/cockpit.json", &content->cockpit);
    return rom->problems.error_count == errors_before ? content : NULL;
}
