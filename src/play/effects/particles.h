// Shows a book's effects on any kind of map. They are only for show, so they have their own random
// numbers and are not saved. Places are in any one frame, which must not change until it is
// cleared.
//
// Something that happens once is a burst. Something that lasts is streamed in each step, for its
// sparks and smoke, and has its ribbons drawn in each frame, from wherever its source then is.
#pragma once

#include "base/random.h"
#include "field/field.h"
#include "play/effects/book.h"
#include "render/scene.h"
#include "world/realm.h"

enum { MOST_PARTICLES = 900 };

// What an effect takes place in.
typedef struct Medium {
    Vec3 gravity;
    double air;  // 0 is vacuum, and 1 is thick
    Color light; // on whatever is lit
} Medium;

typedef struct EffectCue {
    const char *name, *detail; // the detail may be NULL
    Vec3 position;
    Vec3 direction;         // of its line, as a unit vector; zero for up
    double length;          // of its line; 0 leaves it to the effect
    Vec3 velocity;          // of its source
    double amount;          // sets its size
    double fade;            // 0 at full strength, and 1 when there is nothing to see
    Color tint;             // with no alpha, there is none
    int seed;               // sets it apart from others that are drawn at the same time
    struct RomImage *image; // on its chips; may be NULL
} EffectCue;

// Where a picture's effects go.
typedef struct EffectOutput {
    SceneGlow **glows; // stb_ds arrays
    SceneLight **lights;
    Vec3 camera;
    double time;           // seconds
    SceneSprite **sprites; // with none, chips are drawn as sparks
} EffectOutput;

// With only its book set, it has none.
typedef struct Particles {
    const EffectBook *book;
    struct Particle *all; // stb_ds array, oldest first
    Random random;
    const Field *walls; // that they bounce off; may be NULL
} Particles;

// Leaves it ready for use.
void particles_clear(Particles *particles);
void particles_burst(Particles *particles, EffectCue cue, Medium medium);
// A burst for a happening, if it has a place and the book has an effect for it.
void particles_tell(Particles *particles, const Happening *happening, Color tint, Medium medium);
void particles_stream(Particles *particles, EffectCue cue, Medium medium, double seconds);
void particles_step(Particles *particles, double seconds);
int particles_count(const Particles *particles);
// As they were `lag` seconds before the last step ended.
void particles_draw(const Particles *particles, const EffectOutput *output, double lag);

// ribbons.c: the layers of a lasting effect that lie along its line.
void ribbons_draw(const EffectBook *book, EffectCue cue, const EffectOutput *output);
