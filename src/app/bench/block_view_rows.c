// The rows of `apsis bench` for the look of block maps and for walking on them.
#include "app/bench/bench.h"
#include "base/containers.h"
#include "base/random.h"
#include "field/block_scenery.h"
#include "physics/walker.h"

enum { TERRAIN_SIDE = 32, SOIL_DEPTH = 3, WALKERS = 500, WALK_STEPS = 120 };

static const BlockLook LOOKS[] = {
    {.opacity = 1}, {.color.r = 1, .opacity = 1}, {.color.g = 1, .opacity = 1}};

// Grass over soil over stone.
static void raise_hills(BlockGrid *grid) {
    IntBox cells = {.high = int3(TERRAIN_SIDE - 1, TERRAIN_SIDE - 1, TERRAIN_SIDE - 1)};
    box_each (cell, cells) {
        int depth = (int)(16 + 6 * maths_sin(cell.x * 0.23) +
                          5 * maths_cos(cell.z * 0.31 + cell.x * 0.07)) -
                    cell.y;
        if (depth >= 0)
            blocks_set(grid, cell,
                       (Block){(uint16_t)(depth == 0            ? 3
                                          : depth <= SOIL_DEPTH ? 2
                                                                : 1),
                               STOPS_ALL});
    }
}

// With its light, as a map is first shown.
static bool blocks_mesh(Bench *bench, Error *error) {
    (void)error;
    BlockGrid *grid = MEMORY_NEW(BlockGrid, 1);
    raise_hills(grid);
    while (bench_round(bench)) {
        BlockScenery *scenery = scenery_create(grid);
        scenery_set_style(scenery, (BlockStyle){LOOKS, .subdivisions = 6, .iso_level = 0.5,
                                                .top_scale = 1, .side_scale = 1});
        scenery_update(scenery, vec3(0, 0, 0), INFINITY, INFINITY);
        int count, indices = 0;
        const SceneryChunk *const *chunks = scenery_chunks(scenery, &count);
        EACH_OF (chunk, chunks, count)
            indices += array_count((*chunk)->mesh.indices);
        bench->count = indices / 3.0;
        scenery_destroy(scenery);
    }
    blocks_free(grid);
    memory_free(grid);
    return true;
}

// Each runs round a circle of its own over the hills, and jumps whenever it is stopped.
static bool blocks_walk(Bench *bench, Error *error) {
    (void)error;
    static const WalkerShape SHAPE = {1.7, 0.3};
    BlockGrid *grid = MEMORY_NEW(BlockGrid, 1);
    Walker *walkers = MEMORY_NEW(Walker, WALKERS);
    Random random = {1};
    raise_hills(grid);
    EACH_OF (walker, walkers, WALKERS) {
        walker->position = vec3_along(vec3(16, 16, 16), random_direction(&random), 8);
        walker_unstick(walker, SHAPE, grid);
    }
    bench->repeats = WALK_STEPS;
    bench->count = WALKERS;
    while (bench_round(bench)) {
        for (int i = 0; i < WALK_STEPS * WALKERS; i++) {
            Walker *walker = &walkers[i % WALKERS];
            double x = walker->position.x - 16, z = walker->position.z - 16;
            bool jumps = walker->grounded && (walker->velocity.x == 0 || walker->velocity.z == 0);
            walker->velocity = vec3(-0.7 * z - 0.01 * x, jumps ? 9 : walker->velocity.y - 0.48,
                                    0.7 * x - 0.01 * z);
            walker_move_on_blocks(walker, SHAPE, grid, 1.0 / 60);
        }
    }
    blocks_free(grid);
    memory_free(grid);
    memory_free(walkers);
    return true;
}

const BenchRow BLOCK_VIEW_BENCH[] = {
    {"blocks.mesh", "triangles", blocks_mesh},
    {"blocks.walk", "walkers, each step timed", blocks_walk},
    {0},
};
