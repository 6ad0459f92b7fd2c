// Moves any jointed model as a creature, by the names of its joints. See docs/reference/fauna.md.
#pragma once

#include "play/stage/props.h"

// What a creature is doing, as far as it shows. All-zero stands at ease.
typedef struct Gesture {
    double clock;  // seconds; it should differ between neighbours
    double gait;   // radians; a turn is one step of each leg
    double vigour; // 0 standing, and 1 at a run
    bool hops;
    double stoop, lunge, flinch, fallen; // each 0 to 1
} Gesture;

// `like` gives the pose of its feet, its scale and its shelter. `height` is the model's own.
void props_add_puppet(Props *props, const Model *model, double height, Gesture gesture,
                      SceneMesh like);
