#include "render/patches.h"

#include "base/containers.h"

#include <string.h>

enum {
    SIDE = 3, // patches along a chunk
    PLACES = SIDE * SIDE * SIDE,
    BINS = 2 * PLACES,
    CLUSTERS = 12,    // along a chunk, with room to spare
    FINEST_WHOLE = 2, // of the levels
    PATCH_UNITS = (CHUNK_CELLS + 4) * CELL_UNITS / SIDE,
};

// Cells. A vertex that would move more stays, so that one cave's mouth does not keep a patch fine.
static const double MOST_STRAY = 0.5;

// What is worked out once for a vertex, however many triangles it is in.
typedef struct Point {
    double square;      // of its distance from the frame's origin, in metres
    uint32_t unmatched; // see find_outline
    int merged;         // the vertex that stands for it in the patch in hand, or -1
    int place;          // among the patches
} Point;

static Point *points_of(const TerrainChunk *chunk, double voxel) {
    Point *points = memory_resize(NULL, sizeof(Point) * (size_t)chunk->mesh.vertex_count);
    for (int i = 0; i < chunk->mesh.vertex_count; i++) {
        const GroundVertex *vertex = &chunk->mesh.vertices[i];
        Vec3 metres = vec3_scale(chunk_place_of(chunk->key, vertex), voxel);
        int place = 0;
#pragma GCC unroll 3
        for (int axis = 2; axis >= 0; axis--)
            place = place * SIDE + int_min(vertex->position[axis] / PATCH_UNITS, SIDE - 1);
        points[i] = (Point){vec3_dot(metres, metres), .place = place};
    }
    return points;
}

static int bin_of(const TerrainChunk *chunk, const Point *points, int index) {
    return points[chunk->mesh.indices[index]].place + (index >= chunk->open_index_count) * PLACES;
}

static inline Vec3 between(const GroundVertex *from, const GroundVertex *to) {
    return vec3_of_int3(int3_sub(vertex_position(to), vertex_position(from)));
}

static void find_facing(Patch *patch, const GroundVertex *vertices, const uint16_t *corners,
                        Vec3 *normals) {
    EACH_OF (normal, normals, patch->count / 3) {
        const GroundVertex *first = &vertices[corners[0]];
        *normal = vec3_unit_or(vec3_cross(between(first, &vertices[corners[1]]),
                                          between(first, &vertices[corners[2]])),
                               vec3(0, 0, 0));
        patch->facing = vec3_add(patch->facing, *normal);
        corners += 3;
    }
    patch->facing = vec3_unit(patch->facing);
    double least = 1;
    EACH_OF (normal, normals, patch->count / 3)
        least = maths_min(least, vec3_dot(*normal, patch->facing));
    patch->spread = least > 0 ? sqrt(1 - least * least) : 2;
}

static void measure(Patch *patch, const TerrainChunk *chunk, double voxel, const Point *points,
                    const uint16_t *indices) {
    // A position and its paint, taken as one vector. SSE2 can order only signed ones.
    typedef int16_t Parts __attribute__((vector_size(8)));
    Parts low = (Parts){0} + INT16_MAX, high = (Parts){0} + INT16_MIN, own;
    double top = 0, bottom = INFINITY;
    EACH_OF (index, indices, patch->count) {
        memcpy(&own, &chunk->mesh.vertices[*index], sizeof own);
        own ^= INT16_MIN;
        low ^= (low ^ own) & (own < low);
        high ^= (high ^ own) & (own > high);
        top = maths_max(top, points[*index].square);
        bottom = maths_min(bottom, points[*index].square);
    }
    Int3 least = int3_scale(int3(low[0], low[1], low[2]), 1, -INT16_MIN);
    Int3 most = int3_scale(int3(high[0], high[1], high[2]), 1, -INT16_MIN);
    patch->low = vec3_scale(chunk_vertex_place(chunk->key, least), voxel);
    patch->high = vec3_scale(chunk_vertex_place(chunk->key, most), voxel);
    patch->top = sqrt(top);
    patch->bottom = sqrt(bottom);
    _Static_assert(PAINT_DRY == 0x8000, "the least paint is dry only if all are");
    patch->dry = low[3] >= 0;
}

// Leaves 0 for each vertex that the patch's triangles go all the way round.
static void find_outline(const uint16_t *indices, int count, Point *points) {
    EACH_OF (index, indices, count) {
        points[*index].unmatched = 0;
        points[*index].merged = -1;
    }
    for (const uint16_t *corners = indices; corners < indices + count; corners += 3) {
        uint32_t marks[3];
        for (int i = 0; i < 3; i++)
            marks[i] = (uint32_t)corners[i] * corners[i] * 2654435761U + corners[i];
#pragma GCC unroll 3
        for (int i = 0; i < 3; i++)
            points[corners[i]].unmatched += marks[(i + 1) % 3] - marks[(i + 2) % 3];
    }
}

// Gives the first vertex of its cluster of cells, and notes in the patch how far that strays.
static int merge(Patch *patch, const GroundVertex *vertices, int index, int *leaders) {
    const GroundVertex *vertex = &vertices[index];
    int cluster = 0;
    for (int axis = 0; axis < 3; axis++)
        cluster = cluster * CLUSTERS +
                  (vertex->position[axis] / (COARSE_CELLS * CELL_UNITS) >> patch->whole) % CLUSTERS;
    leaders[cluster] = leaders[cluster] ? leaders[cluster] : index + 1;
    Vec3 normal = vec3(vertex->normal[0], vertex->normal[1], vertex->normal[2]);
    double stray = vec3_dot(between(vertex, &vertices[leaders[cluster] - 1]), normal);
    if (fabs(stray) > MOST_STRAY * CELL_UNITS * 127 * (1 + patch->whole))
        return index;
    patch->error = maths_max(patch->error, fabs(stray));
    return leaders[cluster] - 1;
}

// Merges the vertices within its outline.
static void coarsen(Patch *patch, const TerrainChunk *chunk, double voxel, Point *points,
                    uint16_t *indices) {
    const uint16_t *fine = indices + patch->first;
    int leaders[CLUSTERS * CLUSTERS * CLUSTERS] = {0};
    find_outline(fine, patch->count, points);
    for (const uint16_t *end = fine + patch->count; fine < end; fine += 3) {
        uint16_t *corners = indices + patch->coarse_first + patch->coarse_count;
        for (int i = 0; i < 3; i++) {
            Point *point = &points[fine[i]];
            if (point->merged < 0)
                point->merged = point->unmatched
                                    ? fine[i]
                                    : merge(patch, chunk->mesh.vertices, fine[i], leaders);
            corners[i] = (uint16_t)point->merged;
        }
        if (corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0])
            patch->coarse_count += 3;
    }
    patch->error *= voxel * (1 << chunk->key.level) / CELL_UNITS / 127;
}

Patch *patches_of_chunk(const TerrainChunk *chunk, double voxel, uint16_t *indices) {
    const ChunkMesh *mesh = &chunk->mesh;
    Point *points = points_of(chunk, voxel);
    int counts[BINS] = {0}, next[BINS] = {0};
    for (int i = 0; i < mesh->index_count; i += 3)
        counts[bin_of(chunk, points, i)] += 3;
    Patch *patches = NULL;
    for (int bin = 0, first = 0; bin < BINS; first += counts[bin++]) {
        next[bin] = first;
        if (counts[bin] > 0)
            arrput(patches, ((Patch){first, counts[bin], .open = bin < PLACES}));
    }
    for (int i = 0; i < mesh->index_count; i += 3) {
        int *at = &next[bin_of(chunk, points, i)];
        memcpy(&indices[*at], &mesh->indices[i], 3 * sizeof *indices);
        *at += 3;
    }

    if (chunk->key.level >= FINEST_WHOLE && chunk->open_index_count > 0)
        arrput(patches, ((Patch){0, chunk->open_index_count, .open = true, .whole = true}));
    Vec3 *normals = memory_resize(NULL, sizeof(Vec3) * (size_t)chunk->open_index_count / 3);
    int end = mesh->index_count;
    array_each (patch, patches) {
        measure(patch, chunk, voxel, points, indices + patch->first);
        // A cave's walls nearly always face all ways.
        patch->spread = 2;
        patch->coarse_first = end;
        if (patch->open) {
            find_facing(patch, mesh->vertices, indices + patch->first, normals);
            coarsen(patch, chunk, voxel, points, indices);
        }
        end += patch->coarse_count;
    }
    memory_free(normals);
    memory_free(points);
    return patches;
}

bool patch_faces_away(const Patch *patch, Vec3 eye) {
    Vec3 middle = vec3_lerp(patch->low, patch->high, 0.5), sight = vec3_sub(middle, eye);
    return vec3_dot(sight, patch->facing) >
           patch->spread * vec3_length(sight) + vec3_distance(middle, patch->high);
}
