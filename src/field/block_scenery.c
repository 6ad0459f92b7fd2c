#include "field/block_scenery.h"

#include "base/containers.h"
#include "host/clock.h"
#include "host/jobs.h"

#include <stdlib.h>

enum { CHUNKS_A_ROUND = 2 }; // for each thread, between looks at the clock

struct BlockScenery {
    const BlockGrid *grid;
    BlockStyle style;
    BlockCorners corners;
    uint64_t revision;
    SceneryChunk **chunks; // stb_ds arrays; these are in the grid's order
    SceneryChunk **near, **shown, **work;
    struct {
        uint64_t key;
        SceneryChunk *value;
    } * by_place;
};

typedef struct Task {
    const BlockScenery *scenery;
    SceneryChunk *chunk;
    const BlockShade *shades[27];
    bool shade_changed;
} Task;

BlockScenery *scenery_create(const BlockGrid *grid) {
    BlockScenery *scenery = MEMORY_NEW(BlockScenery, 1);
    scenery->grid = grid;
    return scenery;
}

void scenery_destroy(BlockScenery *scenery) {
    if (!scenery)
        return;
    array_each (chunk, scenery->chunks) {
        block_mesh_free(&(*chunk)->mesh);
        arrfree((*chunk)->shade.lamps);
        memory_free((*chunk)->light);
        memory_free(*chunk);
    }
    arrfree(scenery->chunks);
    arrfree(scenery->near);
    arrfree(scenery->shown);
    arrfree(scenery->work);
    hmfree(scenery->by_place);
    memory_free(scenery);
}

static void mark_all_stale(BlockScenery *scenery) {
    array_each (chunk, scenery->chunks)
        (*chunk)->stale_mesh = (*chunk)->stale_shade = true;
}

void scenery_set_style(BlockScenery *scenery, BlockStyle style) {
    scenery->style = style;
    block_corners_place(&scenery->corners, &style);
    mark_all_stale(scenery);
}

static SceneryChunk *chunk_at(BlockScenery *scenery, Int3 at) {
    return hmget(scenery->by_place, lattice_id(at));
}

static void take_in_changes(BlockScenery *scenery) {
    static uint64_t last_id;
    const BlockGrid *grid = scenery->grid;
    for (int i = array_count(scenery->chunks); i < array_count(grid->chunks); i++) {
        SceneryChunk *chunk = MEMORY_NEW(SceneryChunk, 1);
        *chunk = (SceneryChunk){grid->chunks[i]->at, ++last_id, .stale_mesh = true,
                                .stale_shade = true, .stale_light = true};
        arrput(scenery->chunks, chunk);
        hmput(scenery->by_place, lattice_id(chunk->at), chunk);
    }
    for (Int3 cell; blocks_changed_after(grid, scenery->revision, &cell); scenery->revision++) {
        IntBox touched = box_shift(box_grow((IntBox){cell, cell}, 1), BLOCK_CHUNK_BITS);
        box_each (at, touched) {
            SceneryChunk *chunk = chunk_at(scenery, at);
            if (chunk)
                chunk->stale_mesh = chunk->stale_shade = true;
        }
    }
    if (scenery->revision != grid->revision)
        mark_all_stale(scenery);
    scenery->revision = grid->revision;
}

static void update_shade(void *tasks, int index) {
    Task *task = (Task *)tasks + index;
    task->shade_changed = block_shade_update(&task->chunk->shade, task->scenery->grid,
                                             task->chunk->at, &task->scenery->style);
}

// Those of chunks out of reach too, since their lamps may shine into it.
static void update_shades(BlockScenery *scenery) {
    Task *tasks = NULL;
    array_each (chunk, scenery->chunks)
        if ((*chunk)->stale_shade)
            arrput(tasks, ((Task){scenery, *chunk}));
    jobs_for(array_count(tasks), update_shade, tasks);
    array_each (task, tasks) {
        task->chunk->stale_shade = false;
        IntBox around = box_grow((IntBox){task->chunk->at, task->chunk->at}, 1);
        box_each (at, around) {
            SceneryChunk *next = task->shade_changed ? chunk_at(scenery, at) : NULL;
            if (next)
                next->stale_light = true;
        }
    }
    arrfree(tasks);
}

static void build_chunk(void *tasks, int index) {
    const Task *task = (Task *)tasks + index;
    const BlockScenery *scenery = task->scenery;
    SceneryChunk *chunk = task->chunk;
    if (chunk->stale_mesh) {
        block_mesh_free(&chunk->mesh);
        chunk->mesh = block_mesh(scenery->grid, chunk->at, &scenery->style, &scenery->corners);
        chunk->mesh_serial++;
    }
    if (!chunk->mesh.indices) {
        memory_free(chunk->light);
        chunk->light = NULL;
    } else if (chunk->stale_light || !chunk->light) {
        chunk->light = memory_resize(chunk->light, sizeof(BlockLight));
        block_light_fill(chunk->light, chunk->at, task->shades);
        chunk->light_serial++;
    }
    chunk->built = true;
    chunk->stale_mesh = chunk->stale_light = false;
}

static void build_work(BlockScenery *scenery) {
    Task *tasks = NULL;
    array_each (chunk, scenery->work) {
        Task task = {scenery, *chunk};
        const BlockShade **shade = task.shades;
        IntBox around = box_grow((IntBox){task.chunk->at, task.chunk->at}, 1);
        box_each (at, around) {
            const SceneryChunk *next = chunk_at(scenery, at);
            *shade++ = next ? &next->shade : NULL;
        }
        arrput(tasks, task);
    }
    jobs_for(array_count(tasks), build_chunk, tasks);
    arrfree(tasks);
    array_clear(scenery->work);
}

static int nearest_first(const void *a, const void *b) {
    double gap = (*(SceneryChunk *const *)a)->distance - (*(SceneryChunk *const *)b)->distance;
    return (gap > 0) - (gap < 0);
}

static void find_near(BlockScenery *scenery, Vec3 eye, double reach) {
    array_clear(scenery->near);
    array_each (chunk, scenery->chunks) {
        Vec3 low = block_chunk_origin((*chunk)->at);
        (*chunk)->distance =
            vec3_distance_to_box(eye, low, vec3_along(low, vec3(1, 1, 1), BLOCK_CHUNK_SIDE));
        if ((*chunk)->distance <= reach)
            arrput(scenery->near, *chunk);
    }
    if (scenery->near)
        qsort(scenery->near, arrlenu(scenery->near), sizeof *scenery->near, nearest_first);
}

double scenery_update(BlockScenery *scenery, Vec3 eye, double reach, double seconds) {
    double deadline = clock_seconds() + seconds;
    take_in_changes(scenery);
    update_shades(scenery);
    find_near(scenery, eye, reach);
    array_each (chunk, scenery->near)
        if ((*chunk)->built && (*chunk)->stale_mesh)
            arrput(scenery->work, *chunk);
    build_work(scenery);
    array_each (chunk, scenery->near) {
        if (!(*chunk)->built || (*chunk)->stale_light)
            arrput(scenery->work, *chunk);
        if (array_count(scenery->work) < CHUNKS_A_ROUND * jobs_thread_count())
            continue;
        build_work(scenery);
        if (clock_seconds() > deadline)
            break;
    }
    build_work(scenery);

    int built = 0;
    array_clear(scenery->shown);
    array_each (chunk, scenery->near) {
        built += (*chunk)->built;
        if ((*chunk)->light)
            arrput(scenery->shown, *chunk);
    }
    return built == array_count(scenery->near) ? 1 : (double)built / array_count(scenery->near);
}

const SceneryChunk *const *scenery_chunks(const BlockScenery *scenery, int *count) {
    *count = array_count(scenery->shown);
    return (const SceneryChunk *const *)scenery->shown;
}

// Over a floor that is the top of its chunk there may be no chunk, and the floor's window serves.
Color scenery_light_at(BlockScenery *scenery, Vec3 point) {
    Int3 at = int3_shift(blocks_cell_at(point), BLOCK_CHUNK_BITS);
    for (int below = 0; below < 2; below++, at.y--) {
        const SceneryChunk *chunk = chunk_at(scenery, at);
        if (chunk && chunk->light)
            return block_light_at(chunk->light,
                                  vec3_add(vec3_sub(point, block_chunk_origin(at)), vec3(1, 1, 1)));
    }
    return (Color){0, 0, 0, 1};
}
