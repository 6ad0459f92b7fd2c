// The mesh is filled into a grid. The box round that is cut, again and again, where it best parts
// solid from air, and then the pieces that waste least by it are joined again.
#include "rom/mesh_boxes.h"

enum { SIDE = 32, PADDED = SIDE + 2, MOST_PIECES = 64 };
enum { UNKNOWN, SURFACE, OUTSIDE };

// Joining two boxes is worth this share of their volume in air, even when there are few.
static const double FREE_WASTE = 0.04;

typedef struct Cells {
    uint8_t at[PADDED][PADDED][PADDED];
} Cells;

typedef struct Piece {
    IntBox box;
    int solid;
    int slices[3][SIDE]; // solid cells, along each axis
} Piece;

static uint8_t *cell_at(Cells *cells, Int3 p) {
    return &cells->at[p.z + 1][p.y + 1][p.x + 1];
}

MeshBox mesh_bounds(const Mesh *mesh) {
    MeshBox box = {mesh_position(mesh->vertices), mesh_position(mesh->vertices)};
    EACH_OF (vertex, mesh->vertices, mesh->vertex_count)
        box = (MeshBox){vec3_min(box.low, mesh_position(vertex)),
                        vec3_max(box.high, mesh_position(vertex))};
    return box;
}

static void mark_triangle(Cells *cells, const Mesh *mesh, const uint32_t *corners) {
    Vec3 at[3];
    for (int i = 0; i < 3; i++)
        at[i] = vec3_scale(
            vec3_add(mesh_position(&mesh->vertices[corners[i]]), vec3(0.5, 0.5, 0.5)), SIDE);
    Vec3 u = vec3_sub(at[1], at[0]), v = vec3_sub(at[2], at[0]);
    // A face that lies between two cells belongs to the one behind it.
    Vec3 start = vec3_along(at[0], vec3_unit_or(vec3_cross(u, v), (Vec3){0}), -0.01);
    int steps = (int)(2 * maths_max(vec3_length(u), vec3_length(v))) + 1;
    for (int i = 0; i < steps; i++)
        for (int j = 0; i + j < steps; j++) {
            Int3 p = int3_floor(
                vec3_along(vec3_along(start, u, (i + 0.33) / steps), v, (j + 0.33) / steps));
            for (int axis = 0; axis < 3; axis++)
                p.at[axis] = int_clamp(p.at[axis], 0, SIDE - 1);
            *cell_at(cells, p) = SURFACE;
        }
}

static void flood_outside(Cells *cells) {
    IntBox all = {int3(-1, -1, -1), int3(SIDE, SIDE, SIDE)};
    Int3 *waiting = NULL;
    arrput(waiting, all.low);
    while (array_count(waiting) > 0) {
        Int3 from = arrpop(waiting);
        for (int i = 0; i < 6; i++) {
            Int3 p = from;
            p.at[i / 2] += i % 2 ? 1 : -1;
            if (box_contains(all, p) && *cell_at(cells, p) == UNKNOWN) {
                *cell_at(cells, p) = OUTSIDE;
                arrput(waiting, p);
            }
        }
    }
    arrfree(waiting);
}

static int volume(IntBox box) {
    Int3 size = int3_scale(int3_sub(box.high, box.low), 1, 1);
    return size.x * size.y * size.z;
}

// Shrunk to the solid cells within `box`.
static Piece piece_of(Cells *cells, IntBox box) {
    Piece piece = {BOX_EMPTY};
    box_each (p, box) {
        if (*cell_at(cells, p) == OUTSIDE)
            continue;
        piece.box = box_union(piece.box, (IntBox){p, p});
        piece.solid++;
        for (int axis = 0; axis < 3; axis++)
            piece.slices[axis][p.at[axis]]++;
    }
    return piece;
}

static void cut(Cells *cells, Piece *piece, Piece *other) {
    IntBox box = piece->box, best[2] = {box, box};
    double purest = -1;
    for (int axis = 0; axis < 3; axis++) {
        double before = 0;
        for (int last = box.low.at[axis]; last < box.high.at[axis]; last++) {
            IntBox low = box, high = box;
            low.high.at[axis] = last;
            high.low.at[axis] = last + 1;
            before += piece->slices[axis][last];
            double after = piece->solid - before;
            double purity = before * before / volume(low) + after * after / volume(high);
            if (purity > purest) {
                purest = purity;
                best[0] = low;
                best[1] = high;
            }
        }
    }
    *piece = piece_of(cells, best[0]);
    *other = piece_of(cells, best[1]);
}

static int cut_all(Cells *cells, Piece *pieces) {
    int count = 1;
    pieces[0] = piece_of(cells, (IntBox){int3(0, 0, 0), int3(SIDE - 1, SIDE - 1, SIDE - 1)});
    while (count < MOST_PIECES) {
        Piece *worst = pieces;
        EACH_OF (piece, pieces, count)
            if (volume(piece->box) - piece->solid > volume(worst->box) - worst->solid)
                worst = piece;
        if (volume(worst->box) == worst->solid)
            break;
        cut(cells, worst, &pieces[count++]);
    }
    return count;
}

// Says whether two were worth joining.
static bool join_two(Piece *pieces, int count) {
    int least = INT32_MAX, a = 0, b = 0;
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++) {
            IntBox shared = box_intersect(pieces[i].box, pieces[j].box);
            int waste = volume(box_union(pieces[i].box, pieces[j].box)) - volume(pieces[i].box) -
                        volume(pieces[j].box) + (box_is_empty(shared) ? 0 : volume(shared));
            if (waste < least) {
                least = waste;
                a = i;
                b = j;
            }
        }
    IntBox joined = box_union(pieces[a].box, pieces[b].box);
    if (count <= MESH_MOST_BOXES && least > FREE_WASTE * volume(joined))
        return false;
    pieces[a].box = joined;
    pieces[b] = pieces[count - 1];
    return true;
}

MeshBoxes mesh_boxes(Arena *arena, const Mesh *mesh) {
    Cells *cells = MEMORY_NEW(Cells, 1);
    Piece *pieces = MEMORY_NEW(Piece, MOST_PIECES);
    for (int i = 0; i < mesh->index_count; i += 3)
        mark_triangle(cells, mesh, &mesh->indices[i]);
    flood_outside(cells);
    int count = cut_all(cells, pieces);
    while (count > 1 && join_two(pieces, count))
        count--;
    MeshBoxes boxes = {ARENA_NEW(arena, MeshBox, count), count};
    Vec3 corner = vec3(-0.5, -0.5, -0.5);
    for (int i = 0; i < count; i++)
        boxes.items[i] = (MeshBox){
            vec3_along(corner, vec3_of_int3(pieces[i].box.low), 1.0 / SIDE),
            vec3_along(corner, vec3_of_int3(int3_scale(pieces[i].box.high, 1, 1)), 1.0 / SIDE)};
    memory_free(pieces);
    memory_free(cells);
    return boxes;
}
