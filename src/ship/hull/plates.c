#include "ship/hull/plates.h"

#define PANEL_CONTRAST 0.085F

typedef enum Halves { HALF_FRONT = 1, HALF_BACK = 2, HALF_BOTH = 3 } Halves;

// Each plate is a slightly different shade, which shows the panels without any more triangles.
static Finish panel_finish(Finish finish, const Lattice *lattice, int column, int face) {
    uint32_t x = (uint32_t)(column % lattice->width + lattice->left);
    uint32_t y = (uint32_t)(column / lattice->width + lattice->bottom);
    uint32_t bits = x * 0x9E3779B1U + y * 0x85EBCA77U + (uint32_t)face * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    return finish_shaded(finish, 1 - PANEL_CONTRAST * (float)(bits >> 30) / 3);
}

// A bent facet is split along the diagonal that stands out, whichever way the ship is turned.
static int first_corner(Facet facet) {
    Corner *const *c = facet.corners;
    float bulge = 0;
    for (int i = 0; i < 3; i++)
        bulge += (c[0]->at[i] + c[2]->at[i] - c[1]->at[i] - c[3]->at[i]) *
                 (c[0]->normal[i] + c[1]->normal[i] + c[2]->normal[i] + c[3]->normal[i]);
    return bulge < 0;
}

static void add_facet(Sheet *sheet, Facet facet, Halves halves, Finish finish) {
    int start = first_corner(facet);
    for (int back = !(halves & HALF_FRONT); back < 2; back++) {
        int first = array_count(sheet->vertices);
        MeshVertex *vertices = arraddnptr(sheet->vertices, 4);
        for (int i = 0; i < 4; i++) {
            const Corner *corner = facet.corners[(start + i) % 4];
            vertices[i] = sheet_vertex(sheet, corner->at, corner->normal, back ? -1 : 1, finish);
        }
        sheet_add_quad(sheet, first, back);
    }
}

static void add_central(Sheet *sheet, Facet facet, Finish finish) {
    int first = array_count(sheet->vertices);
    for (int i = 0; i < 4; i++) {
        const Corner *corner = facet.corners[i];
        arrput(sheet->vertices,
               sheet_vertex(sheet, corner->at, corner->normal, i < 2 ? -1 : 1, finish));
    }
    sheet_add_quad(sheet, first, false);
}

static void add_skin(Sheet *sheet, const Lattice *lattice, int column, Halves halves,
                     Finish finish) {
    add_facet(sheet, lattice_front(lattice, column), halves,
              panel_finish(finish, lattice, column, 0));
    for (int side = 0; side < 4; side++) {
        Flank flank = lattice_flank(lattice, side);
        for (int layer = lattice->columns[column + flank.beyond].top;
             layer < lattice->columns[column].top; layer++) {
            Facet facet = lattice_side(lattice, column, flank, layer);
            Finish panel = panel_finish(finish, lattice, column, 1 + side + 4 * layer);
            if (layer > 0)
                add_facet(sheet, facet, halves, panel);
            else if (halves == HALF_BOTH)
                add_central(sheet, facet, panel);
        }
    }
}

// A closed wedge through the ship, under a front face whose corners turn anticlockwise.
static void add_wedge(Sheet *sheet, const Corner face[3], Finish finish) {
    int front = array_count(sheet->vertices), back = front + 3;
    for (int i = 0; i < 6; i++)
        arrput(sheet->vertices,
               sheet_vertex(sheet, face[i % 3].at, face[i % 3].normal, i < 3 ? 1 : -1, finish));
    sheet_add_triangle(sheet, front, front + 1, front + 2);
    sheet_add_triangle(sheet, back, back + 2, back + 1);
    for (int i = 0; i < 3; i++) {
        int next = (i + 1) % 3;
        sheet_add_triangle(sheet, back + i, back + next, front + next);
        sheet_add_triangle(sheet, back + i, front + next, front + i);
    }
}

static Corner halfway(const Corner *a, const Corner *b) {
    Corner middle = {0};
    for (int i = 0; i < 3; i++) {
        middle.at[i] = (a->at[i] + b->at[i]) / 2;
        middle.normal[i] = (a->normal[i] + b->normal[i]) / 2;
    }
    return middle;
}

// Where two columns meet only along an edge, its corners cannot move to fill the notches on both
// sides. Each column adds its half of the two fillets as wedges instead.
static void add_gussets(Sheet *sheet, const Lattice *lattice, int column, Finish finish) {
    const Column *own = &lattice->columns[column];
    for (int side = 0; side < 4; side++) {
        Flank before = lattice_flank(lattice, side), after = lattice_flank(lattice, (side + 1) % 4);
        if (own[before.beyond].top > 0 || own[after.beyond].top > 0)
            continue;
        int level = int_min(own->top, own[before.beyond + after.beyond].top) - 1;
        if (level < 0)
            continue;
        int post = column + before.to;
        Corner edge = *lattice_corner(lattice, post, level);
        const Corner *left = lattice_corner(lattice, post - after.beyond, level);
        const Corner *right = lattice_corner(lattice, post - before.beyond, level);
        Corner left_end = halfway(left, lattice_corner(lattice, post + before.beyond, level));
        Corner right_end = halfway(right, lattice_corner(lattice, post + after.beyond, level));
        add_wedge(sheet, (Corner[]){edge, *left, left_end}, finish);
        add_wedge(sheet, (Corner[]){edge, right_end, *right}, finish);
    }
}

void plates_add_skin(Sheet *sheet, const Lattice *lattice, int column, Finish finish) {
    add_skin(sheet, lattice, column, HALF_BOTH, finish);
    add_gussets(sheet, lattice, column, finish);
}

// A post's corners below `end`, from the back to the front. Buried corners are left out, as they
// are by every other cap on that post. Returns how many there are.
static int add_post(Sheet *sheet, const Lattice *lattice, int post, int end, const float normal[3],
                    Finish finish) {
    int low = lattice->posts[post].low, half = end - low, count = 2 * half;
    MeshVertex *vertices = arraddnptr(sheet->vertices, count);
    for (int i = 0; i < half; i++) {
        const float *at = lattice_corner(lattice, post, low + i)->at;
        vertices[half + i] = sheet_vertex(sheet, at, normal, 1, finish);
        vertices[half - 1 - i] = sheet_vertex(sheet, at, normal, -1, finish);
    }
    return count;
}

// Zips two posts together, always stepping along the one that lags.
static void add_cap(Sheet *sheet, const Lattice *lattice, int column, Flank flank, int end,
                    Finish finish) {
    const float normal[3] = {flank.normal[0], flank.normal[1], 0};
    int left = array_count(sheet->vertices);
    int right = left + add_post(sheet, lattice, column + flank.from, end, normal, finish);
    int last_left = right - 1;
    int last_right = last_left + add_post(sheet, lattice, column + flank.to, end, normal, finish);
    const MeshVertex *vertices = sheet->vertices;
    while (left < last_left || right < last_right) {
        if (left == last_left || (right < last_right && vertices[right + 1].position[2] <=
                                                            vertices[left + 1].position[2])) {
            sheet_add_triangle(sheet, left, right, right + 1);
            right++;
        } else {
            sheet_add_triangle(sheet, left, right, left + 1);
            left++;
        }
    }
}

void plates_add_caps(Sheet *sheet, const Lattice *lattice, int column, Finish finish) {
    const Column *own = &lattice->columns[column];
    for (int side = 0; side < 4; side++) {
        Flank flank = lattice_flank(lattice, side);
        const Column *other = own + flank.beyond;
        if (other->top > 0 && other->owner != own->owner)
            add_cap(sheet, lattice, column, flank, int_min(own->top, other->top), finish);
    }
}

void plates_add_back(Sheet *sheet, const Lattice *lattice, int column, Finish finish, Finish cut) {
    static const float FORWARD[3] = {0, 0, 1};
    add_skin(sheet, lattice, column, HALF_BACK, finish);
    int first = array_count(sheet->vertices);
    for (int side = 0; side < 4; side++) {
        int post = column + lattice_flank(lattice, side).from;
        const float *at = lattice_corner(lattice, post, lattice->posts[post].low)->at;
        arrput(sheet->vertices,
               sheet_vertex(sheet, (float[]){at[0], at[1], -0.5F}, FORWARD, 1, cut));
    }
    sheet_add_quad(sheet, first, false);
}
