#include "app/bench/bench.h"
#include "base/random.h"
#include "field/brush.h"
#include "field/field.h"
#include "field/mesher.h"
#include "field/planet.h"
#include "field/terrain.h"
#include "field/whole.h"

static double sphere(Vec3 point) {
    return vec3_distance(point, vec3(103.5, 103.5, 103.5)) - 100;
}

static double gyroid(Vec3 point) {
    Vec3 p = vec3_scale(point, 1.0 / 8);
    return 8 * (sin(p.x) * cos(p.y) + sin(p.y) * cos(p.z) + sin(p.z) * cos(p.x));
}

static void time_meshing(Bench *bench, double (*shape)(Vec3 point), int side) {
    IntBox chunks = box_shift((IntBox){.high = int3(side - 1, side - 1, side - 1)}, CHUNK_BITS);
    Samples *filled = NULL;
    box_each (at, chunks) {
        Samples *samples = arraddnptr(filled, 1);
        Grid grid = chunk_grid((ChunkKey){at, 0});
        IntBox points = grid_box(grid);
        box_each (point, points) {
            int index = grid_index(grid, point);
            samples->distance[index] =
                sample_clamp((int)floor(shape(vec3_of_int3(point)) * CELL_UNITS));
            samples->paint[index] = (uint16_t)(point.y >> 3 & 7);
        }
    }
    while (bench_round(bench)) {
        bench->count = 0;
        array_each (samples, filled) {
            ChunkMesh mesh = mesh_chunk(samples, NULL);
            bench->count += mesh.index_count / 3.0;
            mesh_free(&mesh);
        }
    }
    arrfree(filled);
}

static bool mesh_sphere(Bench *bench, Error *error) {
    (void)error;
    time_meshing(bench, sphere, 208);
    return true;
}

static bool mesh_gyroid(Bench *bench, Error *error) {
    (void)error;
    time_meshing(bench, gyroid, 128);
    return true;
}

static bool noise_grid(Bench *bench, Error *error) {
    (void)error;
    enum { TILE = 32, TILE_VOLUME = TILE * TILE * TILE };
    IntBox tiles = {.high = int3(3, 3, 3)};
    bench->count = 128 * 128 * 128;
    float *values = MEMORY_NEW(float, bench->count + SIMD_SLACK);
    for (Noise noise = {1, 1 / 0.02, 1}; bench_round(bench); noise.seed++) {
        float *out = values;
        box_each (tile, tiles) {
            noise_fill(&noise, (Grid){int3_scale(tile, TILE, 0), TILE}, NOISE_SET, out);
            out += TILE_VOLUME;
        }
    }
    memory_free(values);
    return true;
}

static Source *bench_planet(int seed) {
    static const Ore ORES[] = {{0, 0, 3}, {1, 2, 2.5}, {2, 6, 2}, {3, 20, 1}, {4, 25, 0.6}};
    Landform land = planet_plain_landform(seed, 214, 8, 40);
    return planet_create(&land, ORES, COUNT_OF(ORES));
}

static bool planet_whole(Bench *bench, Error *error) {
    (void)error;
    for (int seed = 1; bench_round(bench); seed++) {
        Source *planet = bench_planet(seed);
        WholeChunk *chunks = whole_mesh(planet);
        bench->count = 0;
        array_each (chunk, chunks)
            bench->count += chunk->mesh.index_count / 3.0;
        whole_free(chunks);
        planet->destroy(planet);
    }
    return true;
}

// A new patch of the planet for each round, with its samples cached as they are round a player.
static Vec3 visit_patch(Ground *ground, Random *random) {
    Vec3 middle = planet_surface(ground_source(ground), random_direction(random));
    Int3 cell = int3_floor(vec3_scale(middle, 1 / ground_source(ground)->voxel));
    IntBox chunks = box_shift(box_grow((IntBox){cell, cell}, CHUNK_CELLS), CHUNK_BITS);
    box_each (at, chunks)
        ground_chunk(ground, at);
    return middle;
}

static Vec3 surface_near(Ground *ground, Random *random, Vec3 middle) {
    Vec3 near = vec3_along(middle, random_direction(random), 25);
    return planet_surface(ground_source(ground), vec3_unit(near));
}

static bool field_dig(Bench *bench, Error *error) {
    (void)error;
    enum { DIGS = 64 };
    Ground *ground = ground_create(bench_planet(1));
    Terrain *terrain = terrain_create(ground);
    Random random = {1};
    bench->repeats = bench->count = DIGS;
    while (bench_round(bench)) {
        Vec3 eye = visit_patch(ground, &random), spots[DIGS];
        terrain_settle(terrain, eye, 2);
        for (int i = 0; i < DIGS; i++)
            spots[i] = surface_near(ground, &random, eye);
        bench_restart(bench);
        for (int i = 0; i < DIGS; i++) {
            brush_apply(ground, (Brush){BRUSH_DIG, spots[i], 2});
            terrain_update(terrain, eye, 2);
        }
    }
    terrain_destroy(terrain);
    ground_destroy(ground);
    return true;
}

static bool field_ray(Bench *bench, Error *error) {
    (void)error;
    enum { RAYS = 2000, METRES = 18 };
    Ground *ground = ground_create(bench_planet(1));
    Field field = {0};
    field_add(&field, ground, POSE_IDENTITY, STOPS_ALL);
    Random random = {1};
    Motion *rays = MEMORY_NEW(Motion, RAYS);
    bench->repeats = RAYS;
    while (bench_round(bench)) {
        Vec3 middle = visit_patch(ground, &random);
        EACH_OF (ray, rays, RAYS) {
            Vec3 target = surface_near(ground, &random, middle);
            Vec3 back = vec3_unit(vec3_along(vec3_unit(target), random_direction(&random), 0.8));
            *ray = (Motion){vec3_along(target, back, METRES), vec3_scale(back, -1)};
        }
        bench->count = 0;
        bench_restart(bench);
        EACH_OF (ray, rays, RAYS)
            bench->count += field_raycast(&field, STOPS_SHOTS, ray->position, ray->velocity,
                                          METRES + 1, &(FieldHit){0});
    }
    memory_free(rays);
    field_free(&field);
    ground_destroy(ground);
    return true;
}

const BenchRow FIELD_BENCH[] = {
    {"mesh.sphere", "triangles", mesh_sphere},
    {"mesh.gyroid", "triangles", mesh_gyroid},
    {"noise.grid", "samples", noise_grid},
    {"planet.whole", "triangles", planet_whole},
    {"field.dig", "digs, each timed", field_dig},
    {"field.ray", "hits, each ray timed", field_ray},
    {0},
};
