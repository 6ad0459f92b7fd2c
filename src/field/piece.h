// One chunk of a Terrain, and the making of it.
#pragma once

#include "field/seam.h"
#include "field/terrain.h"
#include "host/jobs.h"

typedef struct Piece {
    Job job;
    Ground *ground;
    const Dresser *dresser;
    Seams seams;
    TerrainChunk chunk; // its mesh may be empty
} Piece;

// A piece with no mesh yet.
Piece *piece_create(Ground *ground, const Dresser *dresser, ChunkKey key, Seams seams);
// Its job, if it had one, must be done.
void piece_destroy(Piece *piece);
// Leaves the meshing to a job.
void piece_submit(Piece *piece);
// Meshes it here and now, from the ground's cache where that has the level.
void piece_build(Piece *piece);
