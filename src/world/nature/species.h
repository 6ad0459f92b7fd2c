// What lives and lies on one world. It follows from the world's seed and the ROM, so it is never
// saved, and it does not change, so any thread may read it.
#pragma once

#include "base/random.h"
#include "world/nature/forms.h"

enum { FLORA_MAX_SPECIES = 48, DYE_TURNS = 60 };

typedef struct Species {
    const NatureForm *form;
    const char *name;
    uint64_t seed;
    double height; // of a middling one
    double girth, spread, droop;
    int limbs;
    Color stem, crown, accent;
    double glow, shine;
    double share;       // of its form's places
    double least_level; // the cosine of the steepest ground that holds it
    YieldRule yields[FORM_MAX_YIELDS];
    int yield_count;
} Species;

typedef struct Flora {
    Climate climate;
    uint64_t seed;
    LIST(Species) species;
} Flora;

// Where a palette has several such colours, `turn` picks one.
Color species_dye(const Palette *palette, Dye which, int turn);
// "Dusk fern". It lives in `arena`.
const char *species_name(Arena *arena, Random *random, const char *noun, bool glows);

// It lives in `arena`.
Flora flora_roll(Arena *arena, const SystemRules *rules, const Forms *forms, const System *system,
                 int index);
