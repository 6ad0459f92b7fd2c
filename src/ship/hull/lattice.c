#include "ship/hull/lattice.h"

#include "base/containers.h"

#include <string.h>

// How far a corner moves along each axis that pulls it. The first puts the twelve corners round a
// stack of three by three on one circle, and the second rounds its ends. Corners that pull toward
// each other share the step between them, which makes a staircase one flat slope.
#define EDGE_CUT 0.382F
#define CORNER_CUT 0.55F
#define SHARED_CUT 0.25F

void lattice_begin(Lattice *lattice, IntBox cells) {
    lattice->left = cells.low.x - 1;
    lattice->bottom = cells.low.y - 1;
    lattice->width = int_max(cells.high.x - cells.low.x, 0) + 3;
    lattice->height = int_max(cells.high.y - cells.low.y, 0) + 3;
    size_t count = (size_t)lattice->width * (size_t)lattice->height;
    arrsetlen(lattice->columns, count);
    arrsetlen(lattice->posts, count);
    memset(lattice->columns, 0, count * sizeof(Column));
    memset(lattice->posts, 0, count * sizeof(Post));
    array_clear(lattice->corners);
}

void lattice_free(Lattice *lattice) {
    arrfree(lattice->columns);
    arrfree(lattice->posts);
    arrfree(lattice->corners);
}

static void lower_toward(Column *column, const Column *neighbour) {
    if (neighbour->top > 0 && !column->fixed && column->top > neighbour->top + 1)
        column->top = (uint8_t)(neighbour->top + 1);
}

// Deep parts slope down to shallow ones, and not the other way about, so that no core is buried.
static void blend_steps(Lattice *lattice) {
    int row = lattice->width, last = row * lattice->height - 1;
    for (int i = row; i <= last; i++) {
        Column *forward = &lattice->columns[i];
        lower_toward(forward, forward - 1);
        lower_toward(forward, forward - row);
    }
    for (int i = last - row; i >= 0; i--) {
        Column *backward = &lattice->columns[i];
        lower_toward(backward, backward + 1);
        lower_toward(backward, backward + row);
    }
}

// Whether the level edge between two columns has some of its four cubes, but not all.
static int is_on_surface(int a, int b, int level) {
    return int_max(a, b) > level && int_min(a, b) <= level + 1;
}

static void raise_post(Lattice *lattice, int x, int y) {
    int index = y * lattice->width + x;
    const Column *above = &lattice->columns[index], *below = above - lattice->width;
    int ne = above[0].top, nw = above[-1].top, se = below[0].top, sw = below[-1].top;
    int most = int_max(int_max(ne, nw), int_max(se, sw));
    int least = int_min(int_min(ne, nw), int_min(se, sw)), low = int_max(least - 1, 0);
    lattice->posts[index] =
        (Post){array_count(lattice->corners) - low, (uint8_t)low, (uint8_t)most};
    for (int level = low; level < most; level++) {
        Corner corner = {
            .at = {(float)(x + lattice->left), (float)(y + lattice->bottom), (float)level + 0.5F},
            .pull = {(int16_t)(is_on_surface(ne, se, level) - is_on_surface(nw, sw, level)),
                     (int16_t)(is_on_surface(ne, nw, level) - is_on_surface(se, sw, level)),
                     (int16_t)((level + 1 < most) - (level >= least))},
        };
        arrput(lattice->corners, corner);
    }
}

static bool is_opposed(const Lattice *lattice, int post, int level, int axis) {
    int pull = lattice_corner(lattice, post, level)->pull[axis];
    if (axis == 2)
        level += pull;
    else
        post += axis == 0 ? pull : pull * lattice->width;
    return level < 0 || lattice_corner(lattice, post, level)->pull[axis] == -pull;
}

static void move_corner(Lattice *lattice, int post, int level) {
    Corner *corner = lattice_corner(lattice, post, level);
    bool tip = corner->pull[0] && corner->pull[1] && corner->pull[2] < 0;
    float cut = tip ? CORNER_CUT : EDGE_CUT;
    for (int axis = 0; axis < 3; axis++)
        if (corner->pull[axis])
            corner->at[axis] += (float)corner->pull[axis] *
                                (is_opposed(lattice, post, level, axis) ? SHARED_CUT : cut);
}

static void normalize(float v[3]) {
    float length = sqrtf(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]);
    float scale = length > 1e-6F ? 1 / length : 0;
    v[0] *= scale;
    v[1] *= scale;
    v[2] = length > 1e-6F ? v[2] * scale : 1;
}

static void add_normal(Facet facet, bool central) {
    float a[3], b[3];
    for (int i = 0; i < 3; i++) {
        a[i] = facet.corners[2]->at[i] - facet.corners[0]->at[i];
        b[i] = facet.corners[3]->at[i] - facet.corners[1]->at[i];
    }
    if (central)
        a[2] = b[2] = 1;
    float normal[3] = {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2],
                       a[0] * b[1] - a[1] * b[0]};
    normalize(normal);
    for (int corner = central ? 2 : 0; corner < 4; corner++)
        for (int i = 0; i < 3; i++)
            facet.corners[corner]->normal[i] += normal[i];
}

static void add_normals(Lattice *lattice, int column) {
    add_normal(lattice_front(lattice, column), false);
    for (int side = 0; side < 4; side++) {
        Flank flank = lattice_flank(lattice, side);
        for (int layer = lattice->columns[column + flank.beyond].top;
             layer < lattice->columns[column].top; layer++)
            add_normal(lattice_side(lattice, column, flank, layer), layer == 0);
    }
}

void lattice_shape(Lattice *lattice) {
    int count = lattice->width * lattice->height;
    blend_steps(lattice);
    for (int y = 1; y < lattice->height; y++)
        for (int x = 1; x < lattice->width; x++)
            raise_post(lattice, x, y);
    for (int post = 0; post < count; post++)
        for (int level = lattice->posts[post].low; level < lattice->posts[post].end; level++)
            move_corner(lattice, post, level);
    for (int column = 0; column < count; column++)
        if (lattice->columns[column].top > 0)
            add_normals(lattice, column);
    array_each (corner, lattice->corners)
        normalize(corner->normal);
}
