// Fills a scene with everything but the globes. The lists are reused from frame to frame.
#pragma once

#include "play/effects/particles.h"
#include "play/stage/cast.h"
#include "play/stage/moment.h"

typedef struct Props {
    Scene scene;
    SceneMesh *meshes; // stb_ds arrays
    SceneGlow *glows;
    SceneLight *lights; // the scene takes the first few
    const EffectBook *effects;
} Props;

Color glow_color(Color color, double strength);
void props_add_line(Props *props, Vec3 from, Vec3 to, double radius, Color color);
void props_add_spot(Props *props, Vec3 at, double radius, Color color);
void props_add_light(Props *props, SceneLight light);
EffectOutput props_effect_output(Props *props);
// The ribbons and lights of an effect that lasts.
void props_add_effect(Props *props, EffectCue cue);
// Each joint is drawn at its pose, and otherwise as `like` says.
void props_add_model(Props *props, const Model *model, const Pose *poses, SceneMesh like);

// Where the posed astronaut's effects come from. Each pose faces -Z.
typedef struct Outlets {
    Pose muzzle, lamp, jets[2];
    bool first_person;
} Outlets;

// figure.c: the astronaut and their tools. `own_view` is false if the camera is not theirs.
Outlets props_add_figure(Props *props, const StageContent *content, const Moment *moment,
                         bool own_view);
// effects.c: the lamp, the jetpack's flames, the beam and the ring.
void props_add_effects(Props *props, const World *world, const Moment *moment,
                       const Outlets *outlets);
const char *tool_effect_name(Tool tool);
// ghost.c: the outline of what the builder would lay.
void props_add_ghost(Props *props, const World *world);
// minerals.c: the light of the glowing veins nearest the camera, on the globe whose frame the scene
// is in.
void props_add_minerals(Props *props, const SceneGlobe *globe, double darkness);
