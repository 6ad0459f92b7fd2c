// Planets for tests, made with no ROM.
#pragma once

#include "base/random.h"
#include "field/brush.h"
#include "field/field.h"
#include "field/planet.h"
#include "support/check.h"

#include <stdlib.h>

static inline Landform test_landform(int seed, double radius) {
    Random random = {(uint64_t)seed};
    Landform land = {.seed = seed, .radius = radius, .voxel = 1.5, .core = radius * 0.07};
    land.relief = maths_min(radius * 0.07, 9000);
    land.hill_size = maths_min(radius * 0.7, land.relief * 12);
    land.octaves = 1 + (int)(maths_log(land.hill_size / 6) / maths_log(2));
    land.roughness = 0.48;
    land.ridges = random_unit(&random);
    land.terraces = random_unit(&random);
    land.craters = seed % 2 ? 12 : 0;
    land.cave_depth = maths_min(radius * 0.3, 500);
    land.sea = (SeaKind)(seed % 3);
    land.sea_level = land.relief * -0.2;
    return land;
}

// The same with everything that later worlds have.
static inline Landform test_landmarked(int seed, double radius) {
    Landform land = test_landform(seed, radius);
    double relief = land.relief;
    land.mountains = relief * 2.5;
    land.rivers = land.ravines = relief * 0.8;
    land.dunes = relief * 0.2;
    land.caverns = 1;
    return land;
}

static inline Ground *test_ground_of(const Landform *land) {
    static const Ore ORES[] = {{0, 0, 3}, {0, 2, 2}, {0, 20, 1}};
    return ground_create(planet_create(land, ORES, COUNT_OF(ORES)));
}

static inline Ground *test_ground(int seed, double radius) {
    Landform land = test_landform(seed, radius);
    return test_ground_of(&land);
}

// A perfect ball of rock.
static inline Ground *test_ball(double radius) {
    return test_ground_of(&(Landform){.radius = radius, .voxel = 1.5});
}

// In the sky over test_ball(200), round (60, 225, 0): 0.3 m thick along x.
static inline void test_raise_thin_wall(Ground *ground) {
    IntBox around = {int3(38, 140, -8), int3(42, 160, 8)};
    box_each (point, around) {
        SampleChange change = {point, (int16_t)(abs(point.x - 40) * CELL_UNITS - 100)};
        ground_change(ground, &change, 1);
    }
}

static inline Field test_field(Ground *ground) {
    Field field = {0};
    field_add(&field, ground, POSE_IDENTITY, STOPS_ALL);
    return field;
}

static inline void test_field_free(Field *field) {
    ground_destroy(field->layers[0].ground);
    field_free(field);
}

static inline Vec3 random_surface(Ground *ground, Random *random) {
    return planet_surface(ground_source(ground), random_direction(random));
}

static inline Vec3 random_near(Random *random, Vec3 centre, double reach) {
    Vec3 direction = random_direction(random);
    return vec3_along(centre, direction, random_between(random, 0, reach));
}

static inline Brush random_brush(Random *random, Vec3 near, double reach) {
    Brush brush = {.centre = random_near(random, near, reach), .up = vec3_unit(near)};
    brush.kind = (BrushKind)random_int(random, BRUSH_DIG, BRUSH_LEVEL);
    brush.radius = random_between(random, 0.5, 6);
    brush.amount = random_between(random, 0.1, 8);
    return brush;
}
