// A map with depth, as a lit 3D scene: its ground, meshed as it comes into view, and its props.
#pragma once

#include "play/drawing/camera.h"
#include "play/drawing/inks.h"
#include "play/drawing/sparks.h"
#include "render/renderer.h"
#include "render/scene.h"

// All-zero is empty. It must be cleared when the world's ground or doodads are replaced.
typedef struct Relief {
    struct {
        uint64_t key;
        struct ReliefChunk *value;
    } * chunks;          // stb_ds map
    struct Prop **props; // stb_ds arrays
    SceneMesh *meshes;   // of the picture in hand
    uint64_t revision;   // of the loose ground, when it was last looked at
} Relief;

// Adds the ground in view, `shift` along x, and to `inks` the bright line where it meets the plane
// of play. `view` takes the map to pixels.
void relief_add_ground(Relief *relief, const DrawingWorld *world, Affine view, double shift,
                       Inks *inks);
// `place` is from its doodad's origin to the map.
void relief_add_prop(Relief *relief, const Thing *thing, Affine place);
// Draws what has been added, and forgets it. `setting` gives the quality and the backdrop.
void relief_draw(Relief *relief, const DrawingWorld *world, const Sparks *sparks, CameraShot shot,
                 Scene setting, Renderer *renderer);
void relief_clear(Relief *relief);
