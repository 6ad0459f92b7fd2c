// Finds the faces that show, and joins them into the largest panels that keep the surface's shape.
#include "field/block_panel.h"

#include "base/containers.h"
#include "field/cell.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = BLOCK_CHUNK_SIDE };

static const int STRIDE[3] = {1, WINDOW_SIDE, WINDOW_SIDE *WINDOW_SIDE};

// Cells are named by their index in the window.
typedef struct Mesher {
    const BlockStyle *style;
    const BlockChunk *chunk;
    uint8_t forms[WINDOW_VOLUME];
    uint16_t types[WINDOW_VOLUME];
    BlockPanel *panels;
} Mesher;

// The faces of one layer of cells that look one way and are not in a panel yet.
typedef struct Layer {
    int axis, way, u, v; // u and v are the other two axes
    int depth;
    uint32_t rows[SIDE]; // by v, with a bit for each u
} Layer;

static int window_index(Int3 own) {
    return block_window_index(int3_scale(own, 1, 1));
}

static Block block_at(const Mesher *mesher, Int3 own) {
    return mesher->chunk->blocks[blocks_index(own)];
}

// The whole blocks round the low corner of a cell.
static uint8_t corner_at(const Mesher *mesher, int cell) {
    const uint8_t *first = &mesher->forms[cell - STRIDE[0] - STRIDE[1] - STRIDE[2]];
    int corner = 0;
#pragma GCC unroll 8
    for (int n = 0; n < 8; n++)
        corner |= (first[cell_corner_offset(n, WINDOW_SIDE)] == FORM_WHOLE) << n;
    return (uint8_t)corner;
}

static BlockFinish finish_of(const BlockStyle *style, Block block, BlockSide side) {
    const BlockLook *look = block_look(style, block);
    BlockFinish finish = {look->images[side], look->color, block_glow(style, block)};
    finish.color.a = block_opacity(style, block);
    finish.pass = finish.color.a < 1 ? BLOCKS_BLENDED
                  : look->cross      ? BLOCKS_CUT_OUT
                                     : BLOCKS_OPAQUE;
    return finish;
}

static BlockPanel one_face(const Mesher *mesher, Int3 own, int axis, int way) {
    Block block = block_at(mesher, own);
    BlockSide side = axis != 1 ? BLOCK_SIDE : way > 0 ? BLOCK_TOP : BLOCK_BOTTOM;
    BlockFinish finish = finish_of(mesher->style, block, side);
    double size =
        (1 - mesher->style->gap) * (1 - 2 * BLOCK_MOST_SHRINK * block_wear(mesher->style, block));
    return (BlockPanel){finish,
                        own,
                        axis,
                        way,
                        {1, 1},
                        .curved = !mesher->style->cubes && finish.pass == BLOCKS_OPAQUE,
                        .shrink = (1 - size) / 2};
}

// A damaged block stands apart from its neighbours, with all six faces.
static void add_lone_block(Mesher *mesher, Int3 own) {
    for (int face = 0; face < 6; face++) {
        BlockPanel panel = one_face(mesher, own, face / 2, face % 2 ? 1 : -1);
        for (int n = 0; n < 4; n++) {
            int bit = (panel.way < 0) << panel.axis | !(n & 1) << (panel.axis + 1) % 3 |
                      !(n & 2) << (panel.axis + 2) % 3;
            panel.corners[n / 2][n % 2] = (uint8_t)(1 << bit);
        }
        arrput(mesher->panels, panel);
    }
}

static void add_cross(Mesher *mesher, Int3 own) {
    BlockPanel panel = one_face(mesher, own, 0, 1);
    panel.cross = true;
    arrput(mesher->panels, panel);
}

static Int3 layer_cell(const Layer *layer, int u, int v) {
    Int3 own;
    own.at[layer->axis] = layer->depth;
    own.at[layer->u] = u;
    own.at[layer->v] = v;
    return own;
}

// Round the low corner of a face.
static uint8_t layer_corner(const Mesher *mesher, const Layer *layer, int u, int v) {
    return corner_at(mesher, window_index(layer_cell(layer, u, v)) +
                                 (layer->way > 0 ? STRIDE[layer->axis] : 0));
}

static bool is_open_and_alike(const Mesher *mesher, const Layer *layer, const BlockPanel *panel,
                              int u, int v) {
    if (u >= SIDE || v >= SIDE || !(layer->rows[v] >> u & 1))
        return false;
    Block a = block_at(mesher, panel->first), b = block_at(mesher, layer_cell(layer, u, v));
    return a.type == b.type && a.opacity == b.opacity && !memcmp(a.glow, b.glow, sizeof a.glow);
}

static bool runs_along(const Mesher *mesher, const Layer *layer, const BlockPanel *panel, int u,
                       int v, int axis) {
    return !panel->curved || corner_runs_along(layer_corner(mesher, layer, u, v), axis);
}

static bool takes_row(const Mesher *mesher, const Layer *layer, const BlockPanel *panel, int v) {
    int first = panel->first.at[layer->u], end = first + panel->size[0];
    for (int u = first; u < end; u++)
        if (!is_open_and_alike(mesher, layer, panel, u, v) ||
            !runs_along(mesher, layer, panel, u, v, layer->v) ||
            (u > first && !runs_along(mesher, layer, panel, u, v + 1, layer->u)))
            return false;
    return runs_along(mesher, layer, panel, end, v, layer->v);
}

static void grow_panel(Mesher *mesher, Layer *layer, int u, int v) {
    BlockPanel panel = one_face(mesher, layer_cell(layer, u, v), layer->axis, layer->way);
    int *size = panel.size;
    while (is_open_and_alike(mesher, layer, &panel, u + size[0], v) &&
           runs_along(mesher, layer, &panel, u + size[0], v, layer->u) &&
           runs_along(mesher, layer, &panel, u + size[0], v + 1, layer->u))
        size[0]++;
    while (takes_row(mesher, layer, &panel, v + size[1]))
        size[1]++;
    for (int row = v; row < v + size[1]; row++)
        layer->rows[row] &= ~(((1U << size[0]) - 1) << u);
    for (int n = 0; n < 4; n++)
        panel.corners[n / 2][n % 2] =
            layer_corner(mesher, layer, u + n % 2 * size[0], v + n / 2 * size[1]);
    arrput(mesher->panels, panel);
}

// Clear blocks of one type have no faces between them.
static bool face_shows(const Mesher *mesher, int cell, int next) {
    return mesher->forms[next] != FORM_WHOLE &&
           (mesher->forms[next] != FORM_CLEAR || mesher->types[next] != mesher->types[cell]);
}

static bool is_buried(const Mesher *mesher, int cell) {
    for (int axis = 0; axis < 3; axis++)
        if (face_shows(mesher, cell, cell - STRIDE[axis]) ||
            face_shows(mesher, cell, cell + STRIDE[axis]))
            return false;
    return true;
}

// By axis, way and depth.
typedef Layer Layers[3][2][SIDE];

static void sort_faces(Mesher *mesher, Layers layers, IntBox *shown) {
    IntBox all = {.high = int3(SIDE - 1, SIDE - 1, SIDE - 1)};
    box_each (own, all) {
        int cell = window_index(own);
        BlockForm form = mesher->forms[cell];
        if (form == FORM_NONE)
            continue;
        bool apart = form == FORM_CROSS || block_at(mesher, own).damage > 0 ||
                     (mesher->style->gap > 0 && !is_buried(mesher, cell));
        bool shows = apart;
        if (apart)
            (form == FORM_CROSS ? add_cross : add_lone_block)(mesher, own);
        for (int face = 0; face < 6 && !apart; face++) {
            int axis = face / 2;
            if (!face_shows(mesher, cell, cell + (face % 2 ? 1 : -1) * STRIDE[axis]))
                continue;
            layers[axis][face % 2][own.at[axis]].rows[own.at[(axis + 2) % 3]] |=
                1U << own.at[(axis + 1) % 3];
            shows = true;
        }
        if (shows)
            *shown = box_union(*shown, (IntBox){own, own});
    }
}

static void find_panels(Mesher *mesher, IntBox *shown) {
    Layers layers = {0};
    sort_faces(mesher, layers, shown);
    for (int i = 0; i < 6 * SIDE; i++) {
        int axis = i / SIDE / 2, high = i / SIDE % 2;
        Layer *layer = &layers[axis][high][i % SIDE];
        layer->axis = axis;
        layer->way = high ? 1 : -1;
        layer->u = (axis + 1) % 3;
        layer->v = (axis + 2) % 3;
        layer->depth = i % SIDE;
        for (int v = 0; v < SIDE; v++)
            while (layer->rows[v])
                grow_panel(mesher, layer, __builtin_ctz(layer->rows[v]), v);
    }
}

static int compare_finishes(const void *a, const void *b) {
    return memcmp(
        a, b,
        sizeof(
            BlockFinish)); // NOLINT(bugprone-suspicious-memory-comparison,cert-*): any order does
}

BlockMesh block_mesh(const BlockGrid *grid, Int3 chunk, const BlockStyle *style,
                     const BlockCorners *corners) {
    BlockMesh mesh = {.cells = BOX_EMPTY};
    Int3 first = int3_scale(chunk, SIDE, 0);
    Mesher mesher = {style, blocks_chunk_of(grid, first)};
    if (!mesher.chunk || mesher.chunk->count == 0)
        return mesh;
    IntBox window = block_window(chunk);
    int index = 0;
    box_each (cell, window) {
        Block block = blocks_get(grid, cell);
        mesher.types[index] = block.type;
        mesher.forms[index++] = (uint8_t)block_form(style, block);
    }
    find_panels(&mesher, &mesh.cells);
    if (!mesher.panels)
        return mesh;
    mesh.cells = (IntBox){int3_add(mesh.cells.low, first), int3_add(mesh.cells.high, first)};
    qsort(mesher.panels, arrlenu(mesher.panels), sizeof(BlockPanel), compare_finishes);
    array_each (panel, mesher.panels) {
        if (!mesh.batches || compare_finishes(&arrlast(mesh.batches).finish, &panel->finish))
            arrput(mesh.batches, ((BlockBatch){panel->finish, array_count(mesh.indices)}));
        block_panel_add(&mesh, panel, chunk, style, corners);
        BlockBatch *batch = &arrlast(mesh.batches);
        batch->index_count = array_count(mesh.indices) - batch->first_index;
    }
    arrfree(mesher.panels);
    return mesh;
}

void block_mesh_free(BlockMesh *mesh) {
    arrfree(mesh->vertices);
    arrfree(mesh->indices);
    arrfree(mesh->batches);
}
