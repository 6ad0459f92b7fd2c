// Fills a scene with everything but the globes. The lists are reused from frame to frame.
#pragma once

#include "play/stage/cast.h"
#include "play/stage/moment.h"

typedef struct Props {
    Scene scene;
    SceneMesh *meshes; // stb_ds arrays
    SceneGlow *glows;
} Props;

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
// Once the scene has all the lights that it can hold, later ones are dropped.
void props_add_light(Props *props, SceneLight light);
// minerals.c: the light of the glowing veins nearest the camera, on the globe whose frame the scene
// is in.
void props_add_minerals(Props *props, const SceneGlobe *globe, double darkness);
