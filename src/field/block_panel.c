#include "field/block_panel.h"

#include "base/containers.h"
#include "field/cell.h"
#include "field/mesher.h"

#include <string.h>

// Panels meet in T's, where rounding would open pinholes. They overlap by this much instead.
static const double OVERLAP = 0.001;

enum { CORNER_COUNT = 256, CORNERS_A_ROW = 16, TRIAL_SIDE = 2 * CORNERS_A_ROW };

// The way that a corner goes when every face at it moves outward by one.
static Vec3 mitre(int corner) {
    Vec3 way;
    for (int axis = 0; axis < 3; axis++) {
        int low = __builtin_popcount((unsigned)corner & CORNER_LOW_HALF[axis]);
        way.at[axis] = int_clamp(2 * low - __builtin_popcount((unsigned)corner), -1, 1);
    }
    return way;
}

void block_corners_place(BlockCorners *corners, const BlockStyle *style) {
    Samples *samples = MEMORY_NEW(Samples, 1);
    uint16_t cells[CORNER_COUNT + SIMD_SLACK] = {0};
    int air = int_clamp((int)(style->iso_level * CELL_UNITS), 1, CELL_UNITS - 1);
    for (int corner = 0; corner < CORNER_COUNT; corner++) {
        cells[corner] =
            (uint16_t)(corner / CORNERS_A_ROW * 2 * TRIAL_SIDE + corner % CORNERS_A_ROW * 2);
        for (int n = 0; n < 8; n++)
            samples->distance[cells[corner] + cell_corner_offset(n, TRIAL_SIDE)] =
                (int16_t)(corner >> n & 1 ? air - CELL_UNITS : air);
    }
    GroundVertex vertices[CORNER_COUNT];
    mesh_place_vertices(samples, TRIAL_SIDE, cells, CORNER_COUNT, vertices);
    memory_free(samples);

    double sample = 1.0 / style->subdivisions;
    corners->band = style->subdivisions == 1 ? 1 : maths_min(sample + fabs(style->swell), 0.5);
    for (int corner = 0; corner < CORNER_COUNT; corner++) {
        Vec3 shift;
        for (int axis = 0; axis < 3; axis++)
            shift.at[axis] =
                (double)(vertices[corner].position[axis] % CELL_UNITS) / CELL_UNITS - 0.5;
        corners->shifts[corner] =
            vec3_along(vec3_scale(shift, sample), mitre(corner), style->swell);
        memcpy(corners->normals[corner], vertices[corner].normal, sizeof *corners->normals);
    }
}

// One of the lines that divide a panel along u or v.
typedef struct Line {
    double at;
    int end;    // 0 or 1: the one that it is nearer
    bool inner; // it is where the curve at that end stops
} Line;

// `side` is 0 for u and 1 for v. An end needs a second line only if the surface bends there.
static int divide(const BlockPanel *panel, int side, double band, Line lines[4]) {
    int count = 0, axis = (panel->axis + 1 + side) % 3;
    double size = panel->size[side];
    bool bends[2];
    for (int end = 0; end < 2; end++) {
        uint8_t a = side ? panel->corners[end][0] : panel->corners[0][end];
        uint8_t b = side ? panel->corners[end][1] : panel->corners[1][end];
        bends[end] = panel->curved && size >= 2 * band &&
                     !(corner_runs_along(a, axis) && corner_runs_along(b, axis));
    }
    lines[count++] = (Line){0, 0, false};
    if (bends[0])
        lines[count++] = (Line){band, 0, true};
    if (bends[1] && !(bends[0] && size == 2 * band))
        lines[count++] = (Line){size - band, 1, true};
    lines[count++] = (Line){size, 1, false};
    return count;
}

static void set_normal(BlockVertex *vertex, Vec3 normal) {
    for (int axis = 0; axis < 3; axis++)
        vertex->normal[axis] = (int8_t)(normal.at[axis] * 127);
}

static void set_position(BlockVertex *vertex, const BlockPanel *panel, Vec3 place) {
    Vec3 centre = vec3_add(vec3_of_int3(panel->first), vec3(0.5, 0.5, 0.5));
    // A plant keeps its roots in the ground.
    centre.y -= panel->cross ? 0.5 : 0;
    place = vec3_lerp(place, centre, 2 * panel->shrink);
    for (int axis = 0; axis < 3; axis++)
        vertex->position[axis] = (float)place.at[axis];
}

// Images stand upright on walls, and none is mirrored.
static void set_texel(BlockVertex *vertex, const BlockPanel *panel, Vec3 place, double scale) {
    double way = panel->way;
    double across = panel->axis == 0 ? -way * place.z : panel->axis == 1 ? place.x : way * place.x;
    vertex->texel[0] = (float)(across * scale);
    vertex->texel[1] = (float)((panel->axis == 1 ? way * place.z : -place.y) * scale);
}

static BlockVertex make_vertex(const BlockPanel *panel, const Line lines[2], Int3 chunk,
                               const BlockStyle *style, const BlockCorners *corners) {
    BlockVertex vertex = {0};
    Vec3 place = vec3_of_int3(panel->first), shift = {0};
    uint8_t corner = panel->corners[lines[1].end][lines[0].end];
    place.at[panel->axis] += panel->way > 0;
    for (int side = 0; side < 2; side++) {
        int axis = (panel->axis + 1 + side) % 3;
        place.at[axis] += lines[side].at;
        if (lines[side].inner)
            corner = corner_beyond(corner, axis, lines[side].end == 0);
        else if (panel->finish.pass == BLOCKS_OPAQUE)
            shift.at[axis] = lines[side].end ? OVERLAP : -OVERLAP;
    }
    // Where blocks touch only at an edge, the mesher's normal may belong to the other one.
    if (panel->curved && corners->normals[corner][panel->axis] * panel->way > 0)
        memcpy(vertex.normal, corners->normals[corner], sizeof vertex.normal);
    else
        vertex.normal[panel->axis] = (int8_t)(127 * panel->way);
    shift = panel->curved ? vec3_add(shift, corners->shifts[corner]) : shift;
    set_position(&vertex, panel, vec3_add(place, shift));
    set_texel(&vertex, panel, vec3_along(place, vec3_of_int3(chunk), BLOCK_CHUNK_SIDE),
              panel->axis == 1 ? style->top_scale : style->side_scale);
    return vertex;
}

static void join(BlockMesh *mesh, const uint32_t quad[4]) {
    memcpy(arraddnptr(mesh->indices, 6),
           (uint32_t[]){quad[0], quad[1], quad[2], quad[0], quad[2], quad[3]}, 6 * sizeof *quad);
}

static Vec3 position_of(const BlockVertex *vertex) {
    return vec3(vertex->position[0], vertex->position[1], vertex->position[2]);
}

// With vertices of its own, that all have `normal`.
static void add_facet(BlockMesh *mesh, BlockVertex quad[4], Vec3 normal) {
    uint32_t first = (uint32_t)arrlen(mesh->vertices);
    for (int i = 0; i < 4; i++) {
        set_normal(&quad[i], normal);
        arrput(mesh->vertices, quad[i]);
    }
    join(mesh, (uint32_t[]){first, first + 1, first + 2, first + 3});
}

// Both planes are lit as the ground under them is.
static void add_cross(BlockMesh *mesh, const BlockPanel *panel) {
    static const double INSET = 0.146; // makes each plane one block wide
    for (int plane = 0; plane < 2; plane++) {
        BlockVertex quad[4];
        for (int i = 0; i < 4; i++) {
            bool right = i == 1 || i == 2, top = i >= 2;
            double x = right ? 1 - INSET : INSET;
            quad[i] = (BlockVertex){.texel = {right, !top}};
            set_position(&quad[i], panel,
                         vec3_add(vec3_of_int3(panel->first), vec3(x, top, plane ? x : 1 - x)));
        }
        add_facet(mesh, quad, vec3(0, 1, 0));
    }
}

void block_panel_add(BlockMesh *mesh, const BlockPanel *panel, Int3 chunk, const BlockStyle *style,
                     const BlockCorners *corners) {
    if (panel->cross) {
        add_cross(mesh, panel);
        return;
    }
    Line us[4], vs[4];
    int wide = divide(panel, 0, corners->band, us), high = divide(panel, 1, corners->band, vs);
    int count = wide * high;
    BlockVertex net[16];
    for (int i = 0; i < count; i++)
        net[i] = make_vertex(panel, (Line[]){us[i % wide], vs[i / wide]}, chunk, style, corners);
    uint32_t first = style->faceted ? 0 : (uint32_t)arrlen(mesh->vertices);
    if (!style->faceted)
        memcpy(arraddnptr(mesh->vertices, count), net, sizeof *net * (size_t)count);
    uint32_t row = (uint32_t)wide, second = panel->way > 0 ? 1 : row;
    for (int i = 0; i < wide * (high - 1); i++) {
        if (i % wide == wide - 1)
            continue;
        uint32_t at = first + (uint32_t)i;
        uint32_t quad[4] = {at, at + second, at + row + 1, at + row + 1 - second};
        if (!style->faceted) {
            join(mesh, quad);
            continue;
        }
        BlockVertex own[4] = {net[quad[0]], net[quad[1]], net[quad[2]], net[quad[3]]};
        add_facet(mesh, own,
                  vec3_unit(vec3_cross(vec3_sub(position_of(&own[2]), position_of(&own[0])),
                                       vec3_sub(position_of(&own[3]), position_of(&own[1])))));
    }
}
