#include "render/patches.h"

#include "base/containers.h"

enum {
    SIDE = 3, // patches along a chunk
    PLACES = SIDE * SIDE * SIDE,
    BINS = 2 * PLACES,
    CLUSTERS = 12,        // along a chunk, with room to spare
    FINEST_COARSENED = 1, // of the levels
    FINEST_WHOLE = 4,
    PATCH_UNITS = (CHUNK_CELLS + 4) * CELL_UNITS / SIDE,
};

static int bin_of(const TerrainChunk *chunk, int index) {
    const uint16_t *position = chunk->mesh.vertices[chunk->mesh.indices[index]].position;
    int bin = index >= chunk->open_index_count;
    for (int axis = 2; axis >= 0; axis--)
        bin = bin * SIDE + int_min(position[axis] / PATCH_UNITS, SIDE - 1);
    return bin;
}

static Vec3 normal_of(const Vec3 *points, const uint16_t *corners) {
    Vec3 a = points[corners[0]];
    Vec3 normal = vec3_cross(vec3_sub(points[corners[1]], a), vec3_sub(points[corners[2]], a));
    return vec3_unit_or(normal, vec3(0, 0, 0));
}

static void measure(Patch *patch, const Vec3 *points, const uint16_t *indices, Vec3 *normals) {
    indices += patch->first;
    patch->low = patch->high = points[indices[0]];
    double top = 0, bottom = INFINITY;
    for (int i = 0; i < patch->count; i++) {
        Vec3 point = points[indices[i]];
        for (int axis = 0; axis < 3; axis++) {
            patch->low.at[axis] = maths_min(patch->low.at[axis], point.at[axis]);
            patch->high.at[axis] = maths_max(patch->high.at[axis], point.at[axis]);
        }
        top = maths_max(top, vec3_dot(point, point));
        bottom = maths_min(bottom, vec3_dot(point, point));
    }
    patch->top = sqrt(top);
    patch->bottom = sqrt(bottom);

    for (int i = 0; i < patch->count; i += 3) {
        normals[i / 3] = normal_of(points, indices + i);
        patch->facing = vec3_add(patch->facing, normals[i / 3]);
    }
    patch->facing = vec3_unit(patch->facing);
    double least = 1;
    EACH_OF (normal, normals, patch->count / 3)
        least = maths_min(least, vec3_dot(*normal, patch->facing));
    patch->spread = least > 0 ? sqrt(1 - least * least) : 2;
}

static Vec3 *points_of(const TerrainChunk *chunk, double voxel) {
    Vec3 *points = MEMORY_NEW(Vec3, chunk->mesh.vertex_count);
    for (int i = 0; i < chunk->mesh.vertex_count; i++)
        points[i] = vec3_scale(chunk_place_of(chunk->key, &chunk->mesh.vertices[i]), voxel);
    return points;
}

// Leaves 0 for each vertex that the patch's triangles go all the way round.
static void find_outline(const uint16_t *indices, int count, uint32_t *unmatched) {
    for (int i = 0; i < count; i++)
        unmatched[indices[i]] = 0;
    for (int i = 0; i < count; i++) {
        uint32_t next = indices[i % 3 == 2 ? i - 2 : i + 1], last = indices[i % 3 ? i - 1 : i + 2];
        unmatched[indices[i]] +=
            next * next * 2654435761U + next - last * last * 2654435761U - last;
    }
}

// Within its outline, the vertices of each cluster of cells are merged into the first of them.
static void coarsen(Patch *patch, const ChunkMesh *mesh, const Vec3 *points, uint16_t *indices,
                    uint32_t *unmatched) {
    const uint16_t *fine = indices + patch->first;
    int leaders[CLUSTERS * CLUSTERS * CLUSTERS] = {0};
    find_outline(fine, patch->count, unmatched);
    uint16_t *out = indices + patch->coarse_first;
    for (int i = 0; i < patch->count; i++) {
        const GroundVertex *vertex = &mesh->vertices[fine[i]];
        int cluster = 0;
        for (int axis = 0; axis < 3; axis++)
            cluster = cluster * CLUSTERS +
                      vertex->position[axis] / (COARSE_CELLS * CELL_UNITS) % CLUSTERS;
        if (!unmatched[fine[i]] && !leaders[cluster])
            leaders[cluster] = fine[i] + 1;
        int merged = unmatched[fine[i]] ? fine[i] : leaders[cluster] - 1;
        Vec3 normal = vec3(vertex->normal[0], vertex->normal[1], vertex->normal[2]);
        double stray = vec3_dot(vec3_sub(points[merged], points[fine[i]]), normal) / 127;
        patch->error = maths_max(patch->error, fabs(stray));
        uint16_t *corners = out + patch->coarse_count;
        corners[i % 3] = (uint16_t)merged;
        if (i % 3 == 2 && corners[0] != corners[1] && corners[1] != corners[2] &&
            corners[2] != corners[0])
            patch->coarse_count += 3;
    }
}

Patch *patches_of_chunk(const TerrainChunk *chunk, double voxel, uint16_t *indices) {
    const ChunkMesh *mesh = &chunk->mesh;
    int counts[BINS] = {0}, next[BINS] = {0};
    for (int i = 0; i < mesh->index_count; i += 3)
        counts[bin_of(chunk, i)] += 3;
    Patch *patches = NULL;
    for (int bin = 0, first = 0; bin < BINS; first += counts[bin++]) {
        next[bin] = first;
        if (counts[bin] > 0)
            arrput(patches, ((Patch){first, counts[bin], .open = bin < PLACES}));
    }
    for (int i = 0; i < mesh->index_count; i += 3) {
        int *at = &next[bin_of(chunk, i)];
        for (int corner = 0; corner < 3; corner++)
            indices[(*at)++] = mesh->indices[i + corner];
    }

    if (chunk->key.level >= FINEST_WHOLE && chunk->open_index_count > 0)
        arrput(patches, ((Patch){0, chunk->open_index_count, .open = true, .whole = true}));
    Vec3 *points = points_of(chunk, voxel), *normals = MEMORY_NEW(Vec3, mesh->index_count / 3);
    uint32_t *unmatched = MEMORY_NEW(uint32_t, mesh->vertex_count);
    int end = mesh->index_count;
    array_each (patch, patches) {
        measure(patch, points, indices, normals);
        patch->dry = true;
        EACH_OF (index, indices + patch->first, patch->count)
            patch->dry &= (mesh->vertices[*index].paint & PAINT_DRY) != 0;
        patch->coarse_first = end;
        if (patch->open && chunk->key.level >= FINEST_COARSENED)
            coarsen(patch, mesh, points, indices, unmatched);
        end += patch->coarse_count;
    }
    memory_free(unmatched);
    memory_free(normals);
    memory_free(points);
    return patches;
}

bool patch_faces_away(const Patch *patch, Vec3 eye) {
    Vec3 middle = vec3_lerp(patch->low, patch->high, 0.5), sight = vec3_sub(middle, eye);
    return vec3_dot(sight, patch->facing) >
           patch->spread * vec3_length(sight) + vec3_distance(middle, patch->high);
}
