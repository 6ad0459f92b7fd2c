// The structures near the camera, meshed and lit as block maps are, and made part of a scene.
#pragma once

#include "play/stage/props.h"

// All-zero is ready to use.
typedef struct Facades {
    struct Facade *all; // stb_ds arrays
    SceneStructure *shown;
} Facades;

// Keeps up with the structures of one body, for about `seconds`. The eye is in its ground frame.
void facades_update(Facades *facades, const World *world, const StageContent *content, int body,
                    Vec3 eye, double seconds);
// Call it last, since lamps take only the lights that the scene has left.
void facades_show(Facades *facades, Scene *scene, const World *world, const Moment *moment);
void facades_free(Facades *facades);
