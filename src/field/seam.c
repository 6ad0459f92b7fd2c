#include "field/seam.h"

#include "base/containers.h"
#include "field/cell.h"
#include "field/mesher.h"

// Of the chunks that share an edge, the finest owns it; among equals, the one highest along v, then
// along u. `side` says which of this chunk's faces the edge lies on, if any.
static bool owns_edges(Seams seams, Int3 side, int u, int v) {
    IntBox sharing = box_union((IntBox){side, side}, (IntBox){0});
    box_each (offset, sharing) {
        bool higher = offset.at[v] > 0 || (offset.at[v] == 0 && offset.at[u] > 0);
        if (seams.finer & seam_bit(offset) || (higher && !(seams.coarser & seam_bit(offset))))
            return false;
    }
    return true;
}

// For each axis, picks one of three runs by that axis's offset: -1, 0 or 1.
static IntBox box_by_offset(Int3 offset, const int runs[3][2]) {
    IntBox box;
    for (int axis = 0; axis < 3; axis++) {
        box.low.at[axis] = runs[offset.at[axis] + 1][0];
        box.high.at[axis] = runs[offset.at[axis] + 1][1];
    }
    return box;
}

static void find_scope(Seams seams, MeshScope *scope) {
    static const int EDGES[3][2] = {{0, 0}, {1, CHUNK_CELLS - 1}, {CHUNK_CELLS, CHUNK_CELLS}};
    *scope = (MeshScope){0};
    int last = seams.coarser ? CHUNK_CELLS : CHUNK_CELLS - 1;
    mesh_scope_add(scope->cells, (IntBox){int3(-1, -1, -1), int3(last, last, last)});
    for (int axis = 0; axis < 3; axis++) {
        box_each (side, SEAM_NEIGHBOURS) {
            if (side.at[axis] != 0 || !owns_edges(seams, side, (axis + 1) % 3, (axis + 2) % 3))
                continue;
            IntBox edges = box_by_offset(side, EDGES);
            edges.low.at[axis] = 0;
            mesh_scope_add(scope->edges[axis], edges);
        }
    }
}

// The next level's samples over a chunk and its border. Here both are placed as if the chunk were
// at the origin.
static const Grid FINE = {{{-1, -1, -1}}, CHUNK_SIDE};
static const Grid COARSE = {{{-1, -1, -1}}, CHUNK_CELLS / 2 + 3};

static void take_coarse_samples(Seams seams, const Samples *coarse, Samples *fine) {
    static const int TOUCHING[3][2] = {{-1, 0}, {0, CHUNK_CELLS}, {CHUNK_CELLS, CHUNK_CELLS + 1}};
    box_each (offset, SEAM_NEIGHBOURS) {
        if (!(seams.coarser & seam_bit(offset)))
            continue;
        IntBox touching = box_by_offset(offset, TOUCHING);
        box_each (point, touching) {
            // An even coordinate is on a coarse point and an odd one is midway between two.
            const int16_t *first = &coarse->distance[grid_index(COARSE, int3_shift(point, 1))];
            int x = point.x & 1, y = (point.y & 1) * COARSE.side;
            const int16_t *second = first + (point.z & 1) * COARSE.side * COARSE.side;
            int sum = first[0] + first[x] + first[y] + first[x + y] + second[0] + second[x] +
                      second[y] + second[x + y];
            // Their mean, doubled because the fine cells are half the size.
            fine->distance[grid_index(FINE, point)] = sample_clamp(sum >> 2);
        }
    }
}

// Moves each vertex that lies in a coarser chunk onto that chunk's own vertex there.
static void take_coarse_vertices(Seams seams, const Samples *coarse, ChunkMesh *mesh) {
    uint16_t *cells = NULL, *moved = NULL;
    for (int i = 0; i < mesh->vertex_count; i++) {
        const uint16_t *at = mesh->vertices[i].position;
        Int3 cell =
            int3_scale(int3(at[0] / CELL_UNITS, at[1] / CELL_UNITS, at[2] / CELL_UNITS), 1, -2);
        if (seams.coarser & seam_bit(int3_shift(cell, CHUNK_BITS))) {
            arrput(cells, (uint16_t)grid_index(COARSE, int3_shift(cell, 1)));
            arrput(moved, (uint16_t)i);
        }
    }
    for (int i = 0; i < SIMD_SLACK; i++)
        arrput(cells, 0);
    GroundVertex *placed = MEMORY_NEW(GroundVertex, array_count(moved));
    mesh_place_vertices(coarse, COARSE.side, cells, array_count(moved), placed);
    for (int i = 0; i < array_count(moved); i++) {
        for (int axis = 0; axis < 3; axis++)
            placed[i].position[axis] = (uint16_t)((placed[i].position[axis] - CELL_UNITS) * 2);
        mesh->vertices[moved[i]] = placed[i];
    }
    memory_free(placed);
    arrfree(cells);
    arrfree(moved);
}

ChunkMesh seam_mesh(Ground *ground, ChunkKey key, Seams seams, const Samples *samples) {
    static _Thread_local Samples coarse, matched;
    static _Thread_local MeshScope scope;
    if (!seams.coarser && !seams.finer)
        return mesh_chunk(samples, NULL);
    find_scope(seams, &scope);
    if (!seams.coarser)
        return mesh_chunk(samples, &scope);

    Grid around = {int3_scale(key.at, CHUNK_CELLS / 2, -1), COARSE.side, key.level + 1};
    ground_fill(ground, around, &coarse);
    matched = *samples;
    take_coarse_samples(seams, &coarse, &matched);
    ChunkMesh mesh = mesh_chunk(&matched, &scope);
    take_coarse_vertices(seams, &coarse, &mesh);
    return mesh;
}
