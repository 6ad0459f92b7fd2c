// The two strokes that every plant and rock is made of: a skin over a row of rings, and a blade.
#pragma once

#include "base/containers.h"
#include "base/random.h"
#include "rom/mesh.h"

// All-zero is empty. Its roughness comes from `seed` and each vertex's place, not from a stream,
// so that a stroke that is left out changes no other.
typedef struct Sculpture {
    MeshVertex *vertices; // stb_ds arrays
    uint32_t *indices;
    uint64_t seed;
} Sculpture;

typedef struct Ring {
    Vec3 centre;
    double radius; // 0 closes the skin to a point
    Color color;
    double glow;
} Ring;

typedef struct Skin {
    int sides;
    bool woven;   // each ring is turned by half a side, which gives triangles and not panels
    double rough; // how far corners stray, as a share of the radius
    double ribs;  // how far every other corner is drawn in, likewise
    double shine;
    Vec3 axis; // of every ring; zero follows the row
} Skin;

void sculpt_skin(Sculpture *sculpture, Skin skin, const Ring *rings, int count);
// A strip whose half width is each ring's radius, lying along `across`. `fold` creases it along its
// middle. It is lit as if it faced `normal`, from either side.
void sculpt_blade(Sculpture *sculpture, const Ring *rings, int count, Vec3 across, Vec3 normal,
                  double fold);
// Empties the sculpture into a mesh in `arena`.
Mesh sculpt_finish(Sculpture *sculpture, Arena *arena);
