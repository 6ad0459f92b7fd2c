// Sparks, debris, smoke, stains and flashes: what a block world's happenings look like. They are
// only for show, so they have their own random numbers and are not saved.
#pragma once

#include "play/blocks/looks.h"
#include "render/scene.h"
#include "world/blocks/world.h"

// The lists of one picture, as stb_ds arrays.
typedef struct BlockProps {
    SceneSprite *sprites;
    SceneGlow *glows;
    SceneLight *lights;
} BlockProps;

typedef enum MoteKind { MOTE_SPARK, MOTE_CHIP, MOTE_SMOKE, MOTE_FIRE } MoteKind;

typedef struct Mote {
    MoteKind kind;
    RomImage *image;
    Color color;
    Vec3 position, previous, velocity; // blocks a tick
    double size, angle;
    float crop[4];
    int age, life;
} Mote;

// It lasts until its block is hurt or many more are made.
typedef struct Stain {
    SceneSprite sprite;
    Int3 cell;
    int type, age;
} Stain;

typedef struct Flash {
    SceneLight light;
    int age, life;
} Flash;

// All-zero has none.
typedef struct BlockEffects {
    Random random;
    Mote *motes; // stb_ds arrays
    Stain *stains;
    Flash *flashes;
} BlockEffects;

// Moves them on by a step, and adds those of the happenings, an stb_ds array.
void effects_step(BlockEffects *effects, const BlockLooks *looks, const BlockWorld *world,
                  const Happening *happenings);
void effects_add_props(const BlockEffects *effects, BlockScenery *scenery, double blend,
                       BlockProps *props);
void effects_free(BlockEffects *effects);

// bursts.c: starts whatever goes with one happening.
void effects_burst(BlockEffects *effects, const BlockLooks *looks, const BlockWorld *world,
                   const Happening *happening);
