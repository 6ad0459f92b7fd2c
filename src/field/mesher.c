#include "field/mesher.h"

#include "base/memory.h"

void mesh_scope_add(uint64_t *bits, IntBox box) {
    Grid grid = chunk_grid((ChunkKey){0});
    uint64_t run = (UINT64_C(1) << (box.high.x - box.low.x + 1)) - 1;
    box.high.x = box.low.x;
    box_each (row, box) {
        int word = grid_index(grid, row) / 64, shift = grid_index(grid, row) % 64;
        bits[word] |= run << shift;
        if (shift && run >> (64 - shift))
            bits[word + 1] |= run >> (64 - shift);
    }
}

static const MeshScope *usual_scope(void) {
    static _Thread_local MeshScope scope;
    if (!scope.cells[0]) {
        Int3 last = int3(CHUNK_CELLS - 1, CHUNK_CELLS - 1, CHUNK_CELLS - 1);
        mesh_scope_add(scope.cells, (IntBox){int3(-1, -1, -1), last});
        for (int axis = 0; axis < 3; axis++)
            mesh_scope_add(scope.edges[axis], (IntBox){int3(0, 0, 0), last});
    }
    return &scope;
}

ChunkMesh mesh_chunk(const Samples *samples, const MeshScope *scope) {
    return KERNEL_CALL(mesh_chunk)(samples, scope ? scope : usual_scope());
}

void mesh_place_vertices(const Samples *samples, int side, const uint16_t *cells, int count,
                         GroundVertex *out) {
    KERNEL_CALL(mesh_place_vertices)(samples, side, cells, count, out);
}

void mesh_free(ChunkMesh *mesh) {
    memory_free(mesh->vertices);
    *mesh = (ChunkMesh){0};
}
