// Light spreads from a lamp one octant at a time. A cell takes it from the three that are nearer
// the lamp, each by its share of the way there, so shadows cost one visit to a cell.
#include "field/block_light.h"

#include "base/containers.h"
#include "field/cell.h"

#include <string.h>

enum {
    SIDE = BLOCK_CHUNK_SIDE,
    SPREAD_SIDE = LAMP_MOST_REACH + 2,
    MOST_LAMPS = 96, // of a chunk; any more are thinned to this
    FEW_LAMPS = 12,
    DAYLIGHT_STEPS = 8, // cells that it spreads from the open sky
};

static const double WEAR_THAT_LEAKS = 0.35, LEAST_REACH = 4, REACH_PER_GLOW = 10;
static const float BRIGHTNESS = 4.2F, FALL_OFF = 0.14F;

static bool stops_light(const BlockStyle *style, Block block) {
    BlockForm form = block_form(style, block);
    return form == FORM_WHOLE ||
           (form == FORM_CHIPPED && block_wear(style, block) < WEAR_THAT_LEAKS);
}

static void thin_lamps(BlockLamp *lamps) {
    int count = array_count(lamps);
    if (count <= MOST_LAMPS)
        return;
    for (int i = 0; i < MOST_LAMPS; i++)
        lamps[i] = lamps[i * count / MOST_LAMPS];
    arrsetlen(lamps, MOST_LAMPS);
}

// Once there are many, as over a lake of lava, one that is next to its like adds to that.
static void add_lamp(BlockShade *shade, BlockLamp lamp) {
    int count = array_count(shade->lamps);
    for (int i = count - 1; count > FEW_LAMPS && i >= int_max(count - MOST_LAMPS, 0); i--) {
        BlockLamp *other = &shade->lamps[i];
        if (other->face == lamp.face && other->glow.r == lamp.glow.r &&
            other->glow.a == lamp.glow.a &&
            box_contains(box_grow((IntBox){other->cell, other->cell}, 1), lamp.cell)) {
            other->share += lamp.share;
            return;
        }
    }
    arrput(shade->lamps, lamp);
}

// A lamp that is a solid block shines from the open cells beside it, so that one set in a wall
// lights the wall too.
static void add_lamps(BlockShade *shade, const BlockGrid *grid, const BlockStyle *style,
                      Int3 cell) {
    Block block = blocks_get(grid, cell);
    BlockLamp lamps[6] = {{cell, -1, block_glow(style, block)}};
    int count = !stops_light(style, block);
    for (int face = 0; face < 6 && stops_light(style, block); face++) {
        Int3 next = cell;
        next.at[face / 2] += face % 2 ? 1 : -1;
        if (!stops_light(style, blocks_get(grid, next)))
            lamps[count++] = (BlockLamp){next, face, lamps[0].glow};
    }
    for (int i = 0; i < count; i++) {
        lamps[i].share = 1 / (float)count;
        add_lamp(shade, lamps[i]);
    }
}

bool block_shade_update(BlockShade *shade, const BlockGrid *grid, Int3 chunk,
                        const BlockStyle *style) {
    BlockShade now = {0};
    IntBox cells = box_grow(block_window(chunk), -1);
    const BlockChunk *blocks = blocks_chunk_of(grid, cells.low);
    for (int i = 0; blocks && i < BLOCK_CHUNK_VOLUME; i++) {
        Block block = blocks->blocks[i];
        if (!block.type)
            continue;
        now.dark[i / SIDE] |= (uint16_t)(stops_light(style, block) << i % SIDE);
        // A block that is never drawn may still shine, which lets a maker place bare lights.
        Int3 cell = int3_add(cells.low, int3(i % SIDE, i / SIDE % SIDE, i / SIDE / SIDE));
        if (block_glow(style, block).a > 0)
            add_lamps(&now, grid, style, cell);
    }
    thin_lamps(now.lamps);
    bool same =
        !memcmp(now.dark, shade->dark, sizeof now.dark) &&
        arrlen(now.lamps) == arrlen(shade->lamps) &&
        (!now.lamps || !memcmp(now.lamps, shade->lamps, sizeof(BlockLamp) * arrlenu(now.lamps)));
    arrfree(shade->lamps);
    *shade = now;
    return !same;
}

// Cells here count from the first of the 27 chunks.
typedef struct Lighter {
    uint64_t dark[3 * SIDE][3 * SIDE];   // by z and y, with a bit for each x
    uint64_t day[2][3 * SIDE][3 * SIDE]; // likewise: where daylight has got to, and gets to next
    float sums[WINDOW_VOLUME][3];
} Lighter;

static const IntBox WINDOW = {{{SIDE - 1, SIDE - 1, SIDE - 1}}, {{2 * SIDE, 2 * SIDE, 2 * SIDE}}};

typedef struct Octant {
    Int3 lamp, way, size;
    float reach, color[3];
    // By steps from the lamp, plus one: how much of its light gets past each cell.
    float passed[SPREAD_SIDE][SPREAD_SIDE][SPREAD_SIDE];
} Octant;

// Says whether any light got through the row.
static bool spread_row(Lighter *lighter, Octant *octant, int y, int z) {
    Int3 cell = int3(0, octant->lamp.y + y * octant->way.y, octant->lamp.z + z * octant->way.z);
    uint64_t dark = lighter->dark[cell.z][cell.y];
    float *row = &octant->passed[z + 1][y + 1][1];
    const float *below = &octant->passed[z + 1][y][1], *behind = &octant->passed[z][y + 1][1];
    // Octants share the planes through the lamp, and only the positive one adds light there.
    bool adds = (y > 0 || octant->way.y > 0) && (z > 0 || octant->way.z > 0), any = false;
    for (int x = 0; x <= octant->size.x; x++) {
        cell.x = octant->lamp.x + x * octant->way.x;
        float share = 1;
        if (x + y + z > 0)
            share = dark >> cell.x & 1
                        ? 0
                        : (row[x - 1] * (float)x + below[x] * (float)y + behind[x] * (float)z) /
                              (float)(x + y + z);
        row[x] = share;
        any |= share > 0;
        if (share <= 0 || !adds || (x == 0 && octant->way.x < 0) || !box_contains(WINDOW, cell))
            continue;
        float distance = sqrtf((float)(x * x + y * y + z * z));
        float near = fmaxf(1 - distance / octant->reach, 0);
        float *sum = lighter->sums[block_window_index(int3_sub(cell, WINDOW.low))];
        for (int channel = 0; channel < 3; channel++)
            sum[channel] +=
                octant->color[channel] * share * near * near / (1 + FALL_OFF * distance * distance);
    }
    return any;
}

static void spread_lamp(Lighter *lighter, Octant *octant, Int3 lamp, Color glow, float share) {
    double reach = maths_min(LEAST_REACH + REACH_PER_GLOW * glow.a, LAMP_MOST_REACH);
    if (vec3_distance_to_box(vec3_of_int3(lamp), vec3_of_int3(WINDOW.low),
                             vec3_of_int3(WINDOW.high)) >= reach)
        return;
    float strength = glow.a * share * BRIGHTNESS;
    octant->lamp = lamp;
    octant->reach = (float)reach;
    memcpy(octant->color, (float[]){glow.r * strength, glow.g * strength, glow.b * strength},
           sizeof octant->color);
    for (int n = 0; n < 8; n++) {
        for (int axis = 0; axis < 3; axis++) {
            bool onward = n >> axis & 1;
            octant->way.at[axis] = onward ? 1 : -1;
            octant->size.at[axis] =
                int_min((int)reach, onward ? WINDOW.high.at[axis] - lamp.at[axis]
                                           : lamp.at[axis] - WINDOW.low.at[axis]);
        }
        bool any = octant->size.x >= 0 && octant->size.y >= 0;
        for (int y = 0; any && y <= octant->size.y; y++) {
            any = false;
            for (int z = 0; z <= octant->size.z; z++)
                any |= spread_row(lighter, octant, y, z);
        }
    }
}

// Many lamps together level off, and keep their hue.
static void pack_cell(uint8_t *out, const float *sum) {
    float most = fmaxf(sum[0], fmaxf(sum[1], sum[2]));
    for (int channel = 0; channel < 3 && most > 0; channel++)
        out[channel] = (uint8_t)(255 * sqrtf(sum[channel] / (most + BLOCK_LIGHT_MOST)) + 0.5F);
    out[3] = UINT8_MAX;
}

// It falls straight down, and then spreads a cell at a time, a whole row at once.
static void fill_daylight(Lighter *lighter, uint8_t *daylight) {
    for (int z = 0; z < 3 * SIDE; z++) {
        uint64_t open = UINT64_MAX;
        for (int y = 3 * SIDE - 1; y >= 0; y--)
            lighter->day[0][z][y] = open &= ~lighter->dark[z][y];
    }
    for (int step = 0; step < DAYLIGHT_STEPS; step++) {
        uint64_t(*now)[3 * SIDE] = lighter->day[step % 2],
                           (*next)[3 * SIDE] = lighter->day[1 - step % 2];
        uint8_t *out = daylight;
        for (int z = WINDOW.low.z; z <= WINDOW.high.z; z++)
            for (int y = WINDOW.low.y; y <= WINDOW.high.y; y++)
                for (int x = WINDOW.low.x; x <= WINDOW.high.x; x++)
                    *out++ += (uint8_t)((now[z][y] >> x & 1) * (UINT8_MAX / DAYLIGHT_STEPS));
        for (int z = 1; z < 3 * SIDE - 1; z++)
            for (int y = 1; y < 3 * SIDE - 1; y++)
                next[z][y] = (now[z][y] | now[z][y] << 1 | now[z][y] >> 1 | now[z - 1][y] |
                              now[z + 1][y] | now[z][y - 1] | now[z][y + 1]) &
                             ~lighter->dark[z][y];
    }
}

void block_light_fill(BlockLight *light, Int3 chunk, const BlockShade *const shades[27]) {
    Lighter *lighter = MEMORY_NEW(Lighter, 1);
    for (int n = 0; n < 27; n++)
        for (int row = 0; shades[n] && row < SIDE * SIDE; row++)
            lighter->dark[n / 9 * SIDE + row / SIDE][n / 3 % 3 * SIDE + row % SIDE] |=
                (uint64_t)shades[n]->dark[row] << n % 3 * SIDE;
    Octant octant = {0};
    Int3 first = int3_scale(chunk, SIDE, -SIDE);
    for (int n = 0; n < 27; n++)
        if (shades[n])
            array_each (lamp, shades[n]->lamps)
                spread_lamp(lighter, &octant, int3_sub(lamp->cell, first), lamp->glow, lamp->share);
    memset(light, 0, sizeof *light);
    int index = 0;
    box_each (cell, WINDOW) {
        if (!(lighter->dark[cell.z][cell.y] >> cell.x & 1))
            pack_cell(light->at[index], lighter->sums[index]);
        index++;
    }
    fill_daylight(lighter, light->daylight);
    memory_free(lighter);
}

Color block_light_at(const BlockLight *light, Vec3 place) {
    double last = WINDOW_SIDE - 1.001, blend[4];
    place = vec3_min(vec3_max(vec3_sub(place, vec3(0.5, 0.5, 0.5)), vec3(0, 0, 0)),
                     vec3(last, last, last));
    Int3 whole = int3_floor(place);
    for (int channel = 0; channel < 4; channel++) {
        Cell cell;
        for (int n = 0; n < 8; n++)
            cell.corners[n] =
                light->at[block_window_index(whole) + cell_corner_offset(n, WINDOW_SIDE)][channel];
        blend[channel] = cell_value(&cell, vec3_sub(place, vec3_of_int3(whole)));
    }
    double scale = BLOCK_LIGHT_MOST / maths_max(blend[3] * blend[3], 1);
    return (Color){(float)(blend[0] * blend[0] * scale), (float)(blend[1] * blend[1] * scale),
                   (float)(blend[2] * blend[2] * scale), 1};
}
