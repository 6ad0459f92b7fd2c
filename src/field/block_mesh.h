// The surface of a chunk of blocks: the one that field/mesher.h would find on a lattice of
// `subdivisions` samples to a block, in far fewer triangles. On that lattice a vertex depends only
// on which of eight blocks are there, so the mesher places all 256 once, and faces that lie flat or
// along one straight edge are joined. Any thread may mesh.
#pragma once

#include "field/block_look.h"

// The mesher's vertex for each set of the eight blocks at a corner; bit x + 2y + 4z is one block.
typedef struct BlockCorners {
    Vec3 shifts[256]; // from the corner
    int8_t normals[256][4];
    double band; // how far from an edge a face starts to curve
} BlockCorners;

void block_corners_place(BlockCorners *corners, const BlockStyle *style);

typedef struct BlockVertex {
    float position[3]; // from block_chunk_origin
    float texel[2];    // 1 is the width of the image
    int8_t normal[4];  // times 127
} BlockVertex;

typedef enum BlockPass { BLOCKS_OPAQUE, BLOCKS_CUT_OUT, BLOCKS_BLENDED } BlockPass;

typedef struct BlockFinish {
    struct RomImage *image;
    Color color; // stands in for the image; its alpha is the opacity
    Color glow;
    int64_t pass; // a BlockPass, wide enough to leave no padding
} BlockFinish;

typedef struct BlockBatch {
    BlockFinish finish;
    int first_index, index_count;
} BlockBatch;

// Triangles turn anticlockwise seen from the air. All three are stb_ds arrays.
typedef struct BlockMesh {
    BlockVertex *vertices;
    uint32_t *indices;
    BlockBatch *batches;
    IntBox cells; // of the grid, that have faces
} BlockMesh;

BlockMesh block_mesh(const BlockGrid *grid, Int3 chunk, const BlockStyle *style,
                     const BlockCorners *corners);
void block_mesh_free(BlockMesh *mesh);
