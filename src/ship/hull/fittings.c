#include "ship/hull/fittings.h"

#include "rom/shape.h"

#define WHITE .color = {0.87F, 0.85F, 0.8F, 1}
#define ORANGE .color = {0.9F, 0.17F, 0.025F, 1}
#define SLATE .color = {0.035F, 0.042F, 0.07F, 1}
#define GLASS .color = {0.02F, 0.12F, 0.2F, 1}, .shine = 0.9
#define GREEN .color = {0.1F, 0.9F, 0.3F, 1}, .glow = 0.7

static const Shape HATCH[] = {
    {SOLID(BOX, 0.8, 0.94, 0.36, 0, 0, 0), .round = 0.08, ORANGE},
    {SOLID(BOX, 0.66, 0.8, 0.44, 0, 0, 0), .round = 0.06, WHITE},
    {SOLID(SPHERE, 0.3, 0.3, 0.1, 0, 0.16, 0.22), GLASS},
    {SOLID(BOX, 0.26, 0.05, 0.08, 0, -0.16, 0.23), SLATE},
    {SOLID(BOX, 0.2, 0.04, 0.06, 0, 0.435, 0.18), GREEN},
};

#define SOOT .color = {0.012F, 0.01F, 0.009F, 1}
#define EMBER .color = {1, 0.1F, 0.01F, 1}, .glow = 0.45
#define SHARD(width, height, z, degrees) \
    SOLID(BOX, width, height, 0.01, 0, 0, z), .turn = {{0, 0, degrees}}

#define BLOT(width, height, x, y) SOLID(SPHERE, width, height, 0.02, x, y, 0)

static const Shape SCORCH[] = {
    {BLOT(0.62, 0.48, 0, 0), SOOT},         {BLOT(0.3, 0.36, 0.22, 0.16), SOOT},
    {BLOT(0.26, 0.2, -0.27, -0.16), SOOT},  {BLOT(0.1, 0.1, -0.2, 0.34), SOOT},
    {BLOT(0.08, 0.08, 0.34, -0.26), SOOT},  {SHARD(0.42, 0.045, 0.015, 35), EMBER},
    {SHARD(0.24, 0.04, 0.015, 105), EMBER},
};

static const Shape HOLE[] = {
    {SHARD(0.98, 0.1, 0, 10), SOOT},     {SHARD(0.92, 0.12, 0, 112), SOOT},
    {SHARD(0.6, 0.52, 0.01, 0), EMBER},  {SHARD(0.66, 0.42, 0.01, 55), EMBER},
    {SHARD(0.7, 0.3, 0.01, 130), EMBER}, {SHARD(0.53, 0.45, 0.02, 0), SOOT},
    {SHARD(0.59, 0.35, 0.02, 55), SOOT}, {SHARD(0.63, 0.23, 0.02, 130), SOOT},
};

void fittings_add_hatch(Sheet *sheet, Pose pose) {
    Arena scratch = {0};
    Mesh mesh = shape_mesh(&scratch, HATCH, COUNT_OF(HATCH), false);
    sheet_add_mesh(sheet, &mesh, pose, sheet->cell_metres);
    arena_free(&scratch);
}

Mesh fittings_scar(Arena *arena, bool holed) {
    return holed ? shape_mesh(arena, HOLE, COUNT_OF(HOLE), false)
                 : shape_mesh(arena, SCORCH, COUNT_OF(SCORCH), false);
}
