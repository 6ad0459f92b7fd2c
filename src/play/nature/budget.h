// How far each source of plants and rocks is drawn: as far as the quality's triangles allow.
#pragma once

#include "render/scene.h"
#include "world/nature/forms.h"

// A source is a tier in the open, or all that is in caves.
enum { SOURCE_CAVES = TIER_COUNT };
_Static_assert(SOURCE_CAVES + 1 == SCATTER_SOURCES, "the scene has a reach for each source");

typedef struct Budget {
    double reaches[SCATTER_SOURCES];
    int triangles[SCATTER_SOURCES]; // all round the eye; about a third are in view
} Budget;

// The farthest that it is ever drawn, in metres.
double budget_most_reach(int source, Quality quality);
// Any thread may call it. It reads neither the instances' sizes nor the scatter's reaches.
Budget budget_choose(const SceneScatter *scatter, Vec3 eye, Quality quality);
const char *budget_text(Arena *arena, const Budget *budget);
