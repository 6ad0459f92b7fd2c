// Mountains, rivers, ravines and dunes, for planet_kernel.c alone. They are drawn from waves that
// run over the sphere. Unlike noise, those do not change with altitude, so a peak comes to a point
// and a ravine's walls never hang over it. Lengths are in level-0 cells.
#pragma once

#include "base/lanes.h"
#include "field/planet_shape.h"

static inline Floats floats_fraction(Floats x) {
    const float below_all = 64;
    x += below_all;
    return x - floats_of(ints_of(x));
}

// Two parabolas, which are close to a sine.
static inline Floats wave_at(Floats turns) {
    Floats t = floats_fraction(turns) * 2 - 1;
    return 4 * t * (1 - floats_abs(t));
}

// How far along each wave the direction of a point is.
static inline void fill_turns(const Landmarks *marks, Floats x, Floats y, Floats z, Floats *turns) {
    Floats scale = 1 / floats_sqrt(x * x + y * y + z * z + 1);
#pragma GCC unroll 7
    for (int i = 0; i <= DUNE_WAVE; i++) {
        const Wave *wave = &marks->waves[i];
        turns[i] = x * scale * wave->way[0] + y * scale * wave->way[1] + z * scale * wave->way[2] +
                   wave->phase;
    }
}

// On a vast world there are more turns than a float can count finely, so the whole ones are
// dropped in doubles.
static inline void fill_vast_turns(const Landmarks *marks, Floats x, Floats y, Floats z,
                                   Floats *turns) {
    float narrow[3][LANES], parts[LANES];
    double at[3][LANES];
    FLOATS_AT(narrow[0][0]) = x;
    FLOATS_AT(narrow[1][0]) = y;
    FLOATS_AT(narrow[2][0]) = z;
#pragma GCC unroll 1 // or it would be unrolled before it could be made into vectors
    for (int lane = 0; lane < LANES; lane++) {
        Vec3 point = vec3(narrow[0][lane], narrow[1][lane], narrow[2][lane]);
        double scale = marks->repeats / sqrt(vec3_dot(point, point) + 1);
        at[0][lane] = point.x * scale;
        at[1][lane] = point.y * scale;
        at[2][lane] = point.z * scale;
    }
    for (int i = 0; i <= DUNE_WAVE; i++) {
        const Wave *wave = &marks->waves[i];
#pragma GCC unroll 1
        for (int lane = 0; lane < LANES; lane++) {
            double all = at[0][lane] * wave->way[0] + at[1][lane] * wave->way[1] +
                         at[2][lane] * wave->way[2] + wave->phase;
            parts[lane] = (float)(all - (int)all);
        }
        turns[i] = FLOATS_AT(parts[0]);
    }
}

static inline Floats eased(Floats t) {
    t = floats_clamp(t, 0, 1);
    return t * t * (3 - 2 * t);
}

// The waves are bent by the first two, so that no straight line shows.
static inline void fill_waves(const Floats *turns, Floats *waves) {
    Floats bends[2] = {wave_at(turns[0]) * (float)WAVE_BEND, wave_at(turns[1]) * (float)WAVE_BEND};
#pragma GCC unroll 6
    for (int i = 0; i < LANDMARK_WAVES; i++)
        waves[i] = wave_at(turns[i] + bends[~i & 1]);
}

// Ranges follow the lines where one sum of waves is zero, and rise to peaks where another is high.
// `crags` is the hills' own noise, from -1 to 1.
static inline Floats mountain_share(const Floats *waves, Floats crags) {
    Floats ridge =
        floats_max(1 - floats_abs(waves[1] + waves[2] * 0.5F + crags * 0.2F) * 0.8F, floats_all(0));
    return ridge * ridge * eased(waves[0] * 0.75F + 0.35F) * (0.78F + 0.22F * waves[5]);
}

// A long slope up from the wind, and a short one down. They lie in fields, with flats between.
static inline Floats dune_share(Floats turns, const Floats *waves) {
    Floats t = floats_fraction(turns + waves[5] * 0.16F + waves[3] * 0.5F);
    Floats slope = floats_min(t * (1 / 0.68F), (1 - t) * (1 / 0.32F));
    return slope * (0.6F + 0.4F * slope) * eased(waves[2] + 0.8F);
}

// A river has a bed under the sea and gentle banks. It dwindles to a valley among mountains.
static inline Floats with_river(const Landmarks *marks, const Floats *waves, Floats height,
                                Floats mountain) {
    Floats aside = floats_abs(waves[3] + waves[4] * 0.6F + waves[5] * 0.3F) * marks->span;
    Floats out = aside * (1 / marks->river_width);
    Floats bank = marks->river_bed + marks->river_depth * floats_min(out * out, floats_all(1)) +
                  floats_max(aside - marks->river_width, floats_all(0)) * (float)RIVER_BANK;
    return floats_lerp(floats_min(height, bank), height, eased(mountain * 2.5F));
}

// A slot with steep walls, whose floor slopes up to the open ground at each end.
static inline Floats ravine_share(const Landmarks *marks, const Floats *waves) {
    Floats aside = floats_abs(waves[4] - waves[2] * 0.6F + waves[5] * 0.25F) * marks->span;
    return eased(1.7F - aside * (1 / marks->ravine_wall)) * eased(0.15F - waves[0] * 0.9F);
}
