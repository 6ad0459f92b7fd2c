#include "render/vectors.h"

#include "base/color.h"
#include "rom/svg/trapezoids.h"

#include <string.h>

// Past a turn of about this cosine, a mitre would be a spike, so the corner is cut.
static const double SHARPEST_MITRE = -0.5;
// A fill's half width, if it glows: see vector.glsl.
static const float GLOWING_FILL = -1;

static VectorVertex ink_of(SrgbColor color, double half_width) {
    return (VectorVertex){.half_width = (float)half_width,
                          .color = {color_to_byte(color.r), color_to_byte(color.g),
                                    color_to_byte(color.b), color_to_byte(color.a)}};
}

static uint32_t add_vertex(VectorMesh *mesh, VectorVertex ink, Vec2 at, Vec2 out, float side) {
    ink.x = (float)at.x;
    ink.y = (float)at.y;
    ink.out_x = (float)out.x;
    ink.out_y = (float)out.y;
    ink.side = side;
    mesh->serial = 0;
    arrput(mesh->vertices, ink);
    return (uint32_t)array_count(mesh->vertices) - 1;
}

static void add_quad(VectorMesh *mesh, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    uint32_t *index = arraddnptr(mesh->indices, 6);
    memcpy(index, (uint32_t[]){a, b, c, a, c, d}, 6 * sizeof *index);
}

// A pair of vertices across a stroke, joined to the last pair unless it is the first.
static void add_rung(VectorMesh *mesh, VectorVertex ink, Vec2 at, Vec2 across, Vec2 along,
                     bool first) {
    uint32_t left = add_vertex(mesh, ink, at, vec2_add(along, across), 1);
    add_vertex(mesh, ink, at, vec2_sub(along, across), -1);
    if (!first)
        add_quad(mesh, left - 2, left - 1, left + 1, left);
}

// The ends reach on by half the width, so that a stroke of no length is a dot.
static void add_strip(VectorMesh *mesh, VectorVertex ink, const Vec2 *points, int count,
                      bool closed) {
    Vec2 before = vec2_unit(closed ? vec2_sub(points[0], points[count - 1])
                                   : vec2_sub(points[count > 1], points[0]));
    int last = closed ? count : int_max(count - 1, 1);
    for (int i = 0; i <= last; i++) {
        Vec2 at = points[i % count];
        Vec2 after = closed || i < last ? vec2_unit(vec2_sub(points[(i + 1) % count], at)) : before;
        double cosine = vec2_dot(before, after), end = closed ? 0 : (i == last) - (i == 0);
        if (cosine > SHARPEST_MITRE) {
            Vec2 mitre = vec2_scale(vec2_quarter(vec2_add(before, after)), 1 / (1 + cosine));
            add_rung(mesh, ink, at, mitre, vec2_scale(after, end / 2), i == 0);
        } else {
            add_rung(mesh, ink, at, vec2_quarter(before), vec2_scale(before, 0.5), i == 0);
            add_rung(mesh, ink, at, vec2_quarter(after), vec2_scale(after, -0.5), true);
        }
        before = after;
    }
}

void vector_add_lines(VectorMesh *mesh, const Contours *lines, double width, SrgbColor color) {
    array_each (run, lines->runs)
        add_strip(mesh, ink_of(color, width / 2 + 1e-6), lines->points + run->first, run->count,
                  run->closed && run->count > 2);
}

void vector_add_line(VectorMesh *mesh, Vec2 from, Vec2 to, double width, SrgbColor color) {
    add_strip(mesh, ink_of(color, width / 2 + 1e-6), (Vec2[]){from, to}, 2, false);
}

// Each side that is on the outline gets a fringe that fades out over a pixel.
bool vector_add_fill(VectorMesh *mesh, const Contours *contours, bool even_odd, SrgbColor color,
                     bool is_stroke) {
    VectorVertex ink = ink_of(color, is_stroke ? GLOWING_FILL : 0);
    Trapezoid *pieces = NULL;
    bool whole = contours_trapezoids(contours, even_odd, is_stroke ? &mesh->work : NULL, &pieces);
    if (!whole)
        array_clear(pieces);
    array_each (piece, pieces) {
        uint32_t first = (uint32_t)array_count(mesh->vertices);
        const Vec2 *corners = piece->corners;
        for (int i = 0; i < 4; i++)
            add_vertex(mesh, ink, corners[i], vec2(0, 0), 0);
        add_quad(mesh, first, first + 1, first + 2, first + 3);
        for (uint32_t i = 0; i < 4; i += 2) {
            Vec2 out = vec2_quarter(vec2_unit(vec2_sub(corners[i], corners[i + 1])));
            uint32_t outer = add_vertex(mesh, ink, corners[i], out, 1);
            add_vertex(mesh, ink, corners[i + 1], out, 1);
            add_quad(mesh, first + i, first + i + 1, outer + 1, outer);
        }
    }
    arrfree(pieces);
    return whole;
}

void vector_clear(VectorMesh *mesh) {
    mesh->work = 0;
    array_clear(mesh->vertices);
    array_clear(mesh->indices);
    mesh->serial = 0;
}

void vector_free(VectorMesh *mesh) {
    arrfree(mesh->vertices);
    arrfree(mesh->indices);
    mesh->serial = 0;
}
