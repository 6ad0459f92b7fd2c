// The samples' signs become one long string of bits, in which a step along an axis is a shift. A
// few passes of bit operations then find every crossed edge and cell, with no branch for empty
// space.
#include "base/containers.h"
#include "base/lanes.h"
#include "field/mesher.h"

enum {
    PADDED_WORDS = MESH_WORDS + CHUNK_PLANE / 64 + 2, // a shift reads past the end
    BATCH = 128,                                      // vertices placed together
};

static const int STRIDE[3] = {1, CHUNK_SIDE, CHUNK_PLANE};

// Written one by one: the compiler would pack neighbours into a word first, which takes longer.
typedef volatile uint16_t Unpacked;

static _Thread_local struct {
    uint64_t solid[PADDED_WORDS], faces[PADDED_WORDS];
    MeshScope crossed;
    uint16_t listed[CHUNK_VOLUME + SIMD_SLACK]; // the crossed cells
    uint64_t starts[3][MESH_WORDS];   // a bit for each of those: a crossed edge starts there
    uint16_t vertex_in[CHUNK_VOLUME]; // by cell; only those just listed mean anything
} work;

// A word of the bits `step` further on. The step is never a multiple of 64.
static inline uint64_t ahead(const uint64_t *bits, int word, int step) {
    return bits[word + step / 64] >> step % 64 | bits[word + step / 64 + 1] << (64 - step % 64);
}

static bool find_solid(const int16_t *distances) {
    uint64_t any = 0, all = UINT64_MAX;
    for (int word = 0; word < MESH_WORDS; word++, distances += 64) {
        uint64_t bits = sign_bits(distances) | (uint64_t)sign_bits(distances + 32) << 32;
        uint64_t real = word < CHUNK_VOLUME / 64 ? UINT64_MAX : ~(UINT64_MAX << CHUNK_VOLUME % 64);
        work.solid[word] = bits;
        any |= bits & real;
        all &= bits | ~real;
    }
    return any && ~all;
}

// A cell is crossed if any of seven edges that link its corners is: three in each of its two faces
// across z, and one between them.
static void find_crossings(const MeshScope *restrict scope) {
    const uint64_t *solid = work.solid;
    for (int word = 0; word < MESH_WORDS; word++) {
        uint64_t next_row = ahead(solid, word, CHUNK_SIDE);
        uint64_t x = solid[word] ^ ahead(solid, word, 1), y = solid[word] ^ next_row;
        work.faces[word] = x | y | (next_row ^ ahead(solid, word, CHUNK_SIDE + 1));
        work.crossed.edges[0][word] = x & scope->edges[0][word];
        work.crossed.edges[1][word] = y & scope->edges[1][word];
    }
    for (int word = 0; word < MESH_WORDS; word++) {
        uint64_t z = solid[word] ^ ahead(solid, word, CHUNK_PLANE);
        work.crossed.edges[2][word] = z & scope->edges[2][word];
        work.crossed.cells[word] =
            (work.faces[word] | ahead(work.faces, word, CHUNK_PLANE) | z) & scope->cells[word];
    }
}

// Lists the crossed cells. It writes eight at a time, wanted or not, which costs less than the
// mispredicted branch that stopping exactly would. Their paint is fetched meanwhile.
static int list_cells(const uint16_t *paint) {
    uint16_t *end = work.listed;
    for (int word = 0; word < MESH_WORDS; word++, paint += 64) {
        uint64_t rest = work.crossed.cells[word];
        Unpacked *out = end;
        end += __builtin_popcountll(rest);
        if (rest) {
            __builtin_prefetch(paint);
            __builtin_prefetch(paint + 32);
        }
        for (; rest; out += 8) {
#pragma GCC unroll 8
            for (int i = 0; i < 8; i++, rest &= rest - 1)
                out[i] = (uint16_t)(word * 64 + lowest_bit(rest));
        }
    }
    memset(end, 0, sizeof *end * LANES);
    return (int)(end - work.listed);
}

// Numbers the listed cells' vertices and marks the crossed edges, each of which starts at one of
// those cells. Gives how many edges there are.
static int mark_edges(int cell_count) {
    int count = 0;
    for (int first = 0; first < cell_count; first += 64) {
        uint64_t starts[3] = {0};
        for (ptrdiff_t i = int_min(first + 64, cell_count) - 1; i >= first; i--) {
            size_t cell = work.listed[i];
            work.vertex_in[cell] = (uint16_t)i;
#pragma GCC unroll 3
            for (int axis = 0; axis < 3; axis++)
                starts[axis] +=
                    starts[axis] + (work.crossed.edges[axis][cell / 64] >> cell % 64 & 1);
        }
        for (int axis = 0; axis < 3; axis++) {
            work.starts[axis][first / 64] = starts[axis];
            count += __builtin_popcountll(starts[axis]);
        }
    }
    return count;
}

// Vertices on their way, as an array for each part.
typedef struct Batch {
    int32_t corner_pairs[4][BATCH];              // two samples along x in each
    float centres[3][BATCH], rises[3][4][BATCH]; // along each of the cell's edges
    uint32_t xy[BATCH], z[BATCH], normal[BATCH], nearest[BATCH];
} Batch;

// The mean of the points where the surface crosses the cell's edges.
static inline void find_centre(Batch *batch, int i) {
    Floats samples[8];
    Ints solid[8];
#pragma GCC unroll 8
    for (int n = 0; n < 8; n++) {
        Uints pair = LANES_AT(Uints, batch->corner_pairs[n / 2][i]);
        Ints high = (Ints)(n & 1 ? pair : pair << 16);
        samples[n] = floats_of(high >> 16);
        solid[n] = high >> 31;
    }
    Floats along[3] = {0};
    Ints across[3] = {0}, crossings = {0}; // counted downward, since a true mask is -1
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        int u = (axis + 1) % 3, v = (axis + 2) % 3;
        Ints crossed[4];
#pragma GCC unroll 4
        for (int edge = 0; edge < 4; edge++) {
            int from = (edge & 1) << u | (edge >> 1) << v, to = from | 1 << axis;
            crossed[edge] = solid[from] ^ solid[to];
            Floats rise = samples[to] - samples[from];
            FLOATS_AT(batch->rises[axis][edge][i]) = rise;
            along[axis] -= floats_where(crossed[edge], samples[from] / rise);
        }
        Ints far_u = crossed[1] + crossed[3];
        across[u] += far_u;
        across[v] += crossed[2] + crossed[3];
        crossings += far_u + crossed[0] + crossed[2];
    }
    Floats share = 1 / floats_max(floats_of(-crossings), floats_all(1));
    for (int axis = 0; axis < 3; axis++)
        FLOATS_AT(batch->centres[axis][i]) = (along[axis] - floats_of(across[axis])) * share;
}

// The trilinear function's gradient at the vertex, as three signed bytes.
static inline Uints find_normal(const Batch *batch, int i) {
    Floats slope[3];
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        const float(*rises)[BATCH] = batch->rises[axis];
        Floats u = FLOATS_AT(batch->centres[(axis + 1) % 3][i]),
               v = FLOATS_AT(batch->centres[(axis + 2) % 3][i]);
        slope[axis] =
            floats_lerp(floats_lerp(FLOATS_AT(rises[0][i]), FLOATS_AT(rises[1][i]), u),
                        floats_lerp(FLOATS_AT(rises[2][i]), FLOATS_AT(rises[3][i]), u), v);
    }
    Floats square = slope[0] * slope[0] + slope[1] * slope[1] + slope[2] * slope[2];
    Floats scale = 127.9F / floats_sqrt(square + 1e-6F);
    Uints bytes = {0};
    for (int axis = 0; axis < 3; axis++)
        bytes |= ((Uints)ints_of(slope[axis] * scale) & 0xFF) << (8 * axis);
    return bytes;
}

static inline void pack_position(Batch *batch, int i, Ints cell, int side) {
    // Floats divide these small whole numbers exactly, and vectors cannot divide integers.
    Floats index = floats_of(cell), width = floats_all((float)side);
    Floats row = floats_of(ints_of((index + 0.5F) * (1 / (float)side)));
    Floats layer = floats_of(ints_of((row + 0.5F) * (1 / (float)side)));
    Floats whole[3] = {index - row * width, row - layer * width, layer};
    Uints position[3];
    for (int axis = 0, stride = 1; axis < 3; axis++, stride *= side) {
        Floats centre = FLOATS_AT(batch->centres[axis][i]);
        Ints part = ints_of(floats_min(centre * CELL_UNITS + 0.5F, floats_all(CELL_UNITS - 1)));
        position[axis] = (Uints)(ints_of((whole[axis] + 1) * CELL_UNITS) + part);
        cell += (centre > 0.5F) & stride;
    }
    LANES_AT(Uints, batch->xy[i]) = position[0] | position[1] << 16;
    LANES_AT(Uints, batch->z[i]) = position[2];
    LANES_AT(Ints, batch->nearest[i]) = cell;
}

// Three short loops run faster than one long one, whose turns the processor could not overlap.
static inline void solve_batch(Batch *batch, const uint16_t *cells, int size, int side) {
    for (int i = 0; i < size; i += LANES)
        find_centre(batch, i);
    for (int i = 0; i < size; i += LANES)
        LANES_AT(Uints, batch->normal[i]) = find_normal(batch, i);
    for (int i = 0; i < size; i += LANES)
        pack_position(batch, i, __builtin_convertvector(LANES_AT(Shorts, cells[i]), Ints), side);
}

void KERNEL(mesh_place_vertices)(const Samples *samples, int side, const uint16_t *cells, int count,
                                 GroundVertex *out) {
    _Alignas(64) Batch batch;
    for (; count > 0; count -= BATCH, cells += BATCH, out += BATCH) {
        int size = int_min(count, BATCH);
        for (int i = 0; i < (size + LANES - 1) / LANES * LANES; i++) {
            const int16_t *first = &samples->distance[cells[i]];
            for (int pair = 0; pair < 4; pair++)
                memcpy(&batch.corner_pairs[pair][i],
                       &first[(pair & 1) * side + pair / 2 * side * side], sizeof(int32_t));
        }
        solve_batch(&batch, cells, size, side);
        for (int i = 0; i < size; i++) {
            memcpy(out[i].position, &batch.xy[i], sizeof batch.xy[i]);
            out[i].position[2] = (uint16_t)batch.z[i];
            out[i].paint = samples->paint[batch.nearest[i]];
            memcpy(out[i].normal, &batch.normal[i], sizeof out[i].normal);
        }
    }
}

// Two triangles round the crossed edge that starts at a vertex's cell, facing its air end. Cells
// that are neighbours along x are neighbours in the list too.
static inline void join_quad(const int16_t *distances, int axis, size_t vertex, Unpacked *out) {
    size_t cell = work.listed[vertex];
    const uint16_t *here = &work.vertex_in[cell];
    size_t back_u = axis == 2 ? vertex - 1 : here[-STRIDE[(axis + 1) % 3]];
    size_t back_v = axis == 1 ? vertex - 1 : here[-STRIDE[(axis + 2) % 3]];
    size_t across = axis == 0 ? here[-CHUNK_SIDE - CHUNK_PLANE] : (axis == 1 ? back_u : back_v) - 1;
    size_t swap = (size_t)((ptrdiff_t)distances[cell] >> 16) & (back_u ^ back_v);
    out[0] = out[3] = (uint16_t)across;
    out[1] = (uint16_t)(back_u ^ swap);
    out[2] = out[4] = (uint16_t)vertex;
    out[5] = (uint16_t)(back_v ^ swap);
}

static inline uint16_t *join_quads(const int16_t *distances, int axis, int vertices,
                                   uint16_t *out) {
    for (int first = 0; first < vertices; first += 64)
        for (uint64_t rest = work.starts[axis][first / 64]; rest; rest &= rest - 1, out += 6)
            join_quad(distances, axis, (size_t)first + (size_t)lowest_bit(rest), out);
    return out;
}

ChunkMesh KERNEL(mesh_chunk)(const Samples *samples, const MeshScope *scope) {
    ChunkMesh mesh = {0};
    if (!find_solid(samples->distance))
        return mesh;
    find_crossings(scope);
    int cell_count = list_cells(samples->paint);
    mesh.index_count = 6 * mark_edges(cell_count);
    if (mesh.index_count == 0)
        return mesh;

    mesh.vertex_count = cell_count;
    mesh.vertices = memory_resize(NULL, sizeof(GroundVertex) * (size_t)mesh.vertex_count +
                                            sizeof(uint16_t) * (size_t)mesh.index_count);
    mesh.indices = (uint16_t *)(mesh.vertices + mesh.vertex_count);
    KERNEL(mesh_place_vertices)(samples, CHUNK_SIDE, work.listed, mesh.vertex_count, mesh.vertices);
    uint16_t *indices = mesh.indices;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++)
        indices = join_quads(samples->distance, axis, cell_count, indices);
    return mesh;
}
