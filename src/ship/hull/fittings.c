#include "ship/hull/fittings.h"

#include "rom/shape.h"

#define WHITE .color = {0.87F, 0.85F, 0.8F, 1}
#define ORANGE .color = {0.9F, 0.17F, 0.025F, 1}
#define SLATE .color = {0.035F, 0.042F, 0.07F, 1}
#define GLASS .color = {0.02F, 0.12F, 0.2F, 1}, .shine = 0.9
#define GREEN .color = {0.1F, 0.9F, 0.3F, 1}, .glow = 0.7
#define SOLID(which, width, height, depth, x, y, z) \
    .kind = SHAPE_##which, .size = {{width, height, depth}}, .at = {{x, y, z}}, .taper = 1

static const Shape HATCH[] = {
    {SOLID(BOX, 0.8, 0.94, 0.36, 0, 0, 0), .round = 0.08, ORANGE},
    {SOLID(BOX, 0.66, 0.8, 0.44, 0, 0, 0), .round = 0.06, WHITE},
    {SOLID(SPHERE, 0.3, 0.3, 0.1, 0, 0.16, 0.22), GLASS},
    {SOLID(BOX, 0.26, 0.05, 0.08, 0, -0.16, 0.23), SLATE},
    {SOLID(BOX, 0.2, 0.04, 0.06, 0, 0.435, 0.18), GREEN},
};

static const Shape CREW[] = {
    {SOLID(BOX, 0.085, 0.24, 0.1, 0.055, 0.12, 0), .pair = true, WHITE, .glow = 0.08},
    {SOLID(BOX, 0.22, 0.26, 0.15, 0, 0.35, 0), .round = 0.04, ORANGE, .glow = 0.1},
    {SOLID(BOX, 0.06, 0.22, 0.08, 0.145, 0.35, 0), .turn = {{0, 0, 12}}, .pair = true, WHITE,
     .glow = 0.08},
    {SOLID(SPHERE, 0.23, 0.22, 0.22, 0, 0.58, 0), WHITE, .glow = 0.08},
    {SOLID(SPHERE, 0.17, 0.12, 0.14, 0, 0.585, 0.06), GLASS},
};

void fittings_add_hatch(Sheet *sheet, Pose pose) {
    Arena scratch = {0};
    Mesh mesh = shape_mesh(&scratch, HATCH, COUNT_OF(HATCH), false);
    sheet_add_mesh(sheet, &mesh, pose, sheet->cell_metres);
    arena_free(&scratch);
}

Mesh fittings_crew(Arena *arena) {
    return shape_mesh(arena, CREW, COUNT_OF(CREW), false);
}
