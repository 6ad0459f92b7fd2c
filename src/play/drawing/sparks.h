// Smoke, sparks, wreckage and shock waves. They follow from happenings, and are no part of the
// simulation.
#pragma once

#include "base/random.h"
#include "render/vectors.h"
#include "world/drawing/world.h"

typedef enum SparkKind {
    SPARK_STREAK,
    SPARK_RING,
    SPARK_PUFF,
    SPARK_SHARD,
    SPARK_POINTS
} SparkKind;

typedef struct Spark {
    SparkKind kind;
    Vec2 at, velocity;
    double age, seconds;
    double size; // the radius that a ring or a puff grows to; half a shard; the points scored
    double angle, spin;
    SrgbColor color;
} Spark;

// All-zero is none.
typedef struct Sparks {
    Spark *all; // stb_ds array
    Random random;
} Sparks;

void sparks_notice(Sparks *sparks, const DrawingWorld *world, const Happening *happening);
void sparks_step(Sparks *sparks, const DrawingWorld *world);
// As they were `ago` seconds before the last step ended. Points are left to the HUD.
void sparks_draw(const Sparks *sparks, double ago, VectorMesh *mesh);
void sparks_free(Sparks *sparks);
// A circle, or with `dashes` above 0 that many arcs of one.
void sparks_draw_ring(VectorMesh *mesh, Vec2 centre, double radius, int dashes, double width,
                      SrgbColor color);
