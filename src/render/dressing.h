// What a chunk of ground needs before it can be drawn: its patches, and the climate's coats. The
// job that meshes the chunk works it out, which leaves the main thread only the upload.
#pragma once

#include "render/patches.h"
#include "space/climate.h"

typedef struct CoatedVertex {
    GroundVertex ground;
    int16_t coats[4];
} CoatedVertex;

struct Dressing {
    CoatedVertex *vertices; // as many as its mesh has
    uint16_t *indices;
    int index_count;
    Patch *patches; // stb_ds array
};

// For terrain_dress. The climate must outlive the terrain; with NULL, the ground has no coats.
Dresser dresser_for(const Climate *climate);
