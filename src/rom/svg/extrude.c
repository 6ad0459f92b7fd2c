#include "rom/svg/extrude.h"

#include "rom/svg/stroke.h"
#include "rom/svg/trapezoids.h"

// The thickness of the lowest paint, and how far curves may stray, as shares of the whole.
static const double THINNEST = 0.75, TOLERANCE = 0.004;
static const float SHINE = 0.3F;

typedef struct Extruder {
    Affine view;
    double tolerance, depth;
    int coats, done;
    Contours contours;
    Trapezoid *pieces; // stb_ds array
    MeshBuilder mesh;
} Extruder;

// The corners turn anticlockwise, seen from where the normal points.
static void add_quad(Extruder *extruder, const Vec3 corners[4], Vec3 normal, SrgbColor color) {
    uint32_t first = (uint32_t)array_count(extruder->mesh.vertices);
    EACH_OF (at, corners, 4)
        arrput(extruder->mesh.vertices,
               ((MeshVertex){{(float)at->x, (float)at->y, (float)at->z},
                             {(float)normal.x, (float)normal.y, (float)normal.z},
                             {(float)color_to_linear(color.r), (float)color_to_linear(color.g),
                              (float)color_to_linear(color.b)},
                             SHINE}));
    static const uint32_t TRIANGLES[] = {0, 1, 2, 0, 2, 3};
    EACH_OF (corner, TRIANGLES, COUNT_OF(TRIANGLES))
        arrput(extruder->mesh.indices, first + *corner);
}

static void add_coat(Extruder *extruder, bool even_odd, SrgbColor color) {
    double half = extruder->depth / 2 *
                  maths_lerp(1, THINNEST, 1 - (double)++extruder->done / extruder->coats);
    array_clear(extruder->pieces);
    contours_trapezoids(&extruder->contours, even_odd, NULL, &extruder->pieces);
    array_each (piece, extruder->pieces) {
        Vec3 front[4], back[4];
        for (int i = 0; i < 4; i++) {
            front[i] = vec3(piece->corners[i].x, piece->corners[i].y, half);
            back[3 - i] = vec3(front[i].x, front[i].y, -half);
        }
        add_quad(extruder, front, vec3(0, 0, 1), color);
        add_quad(extruder, back, vec3(0, 0, -1), color);
        for (int i = 0; i < 4; i += 2) {
            Vec2 out = vec2_quarter(vec2_unit(vec2_sub(piece->corners[i], piece->corners[i + 1])));
            add_quad(extruder, (Vec3[]){front[i], back[3 - i], back[2 - i], front[i + 1]},
                     vec3_of_vec2(out), color);
        }
    }
}

// With no `extruder` it only counts.
static int add_coats(Extruder *extruder, const SvgNode *node) {
    const SvgStyle *style = node->style;
    bool shows = node->path.count > 0 && !style->invisible;
    bool fills = shows && svg_paint_shows(&style->fill), strokes = shows && svg_has_stroke(style);
    if (extruder && fills) {
        svg_fill_contours(node, extruder->view, extruder->tolerance, &extruder->contours);
        add_coat(extruder, style->even_odd, style->fill.color);
    }
    if (extruder && strokes) {
        svg_stroke_contours(node, extruder->view, extruder->tolerance, &extruder->contours);
        add_coat(extruder, false, style->stroke.color);
    }
    int count = fills + strokes;
    svg_each_child (child, node)
        count += child->hidden ? 0 : add_coats(extruder, child);
    return count;
}

static void check_coats(Problems *problems, const Svg *svg, const SvgNode *node, double *work) {
    svg_check_tangle(problems, svg, node, true, work);
    svg_each_child (child, node)
        if (!child->hidden)
            check_coats(problems, svg, child, work);
}

bool svg_can_extrude(const Svg *svg, const SvgNode *node, Error *error) {
    Problems problems = {0};
    check_coats(&problems, svg, node, &(double){0});
    bool ok = problems_pass(&problems, error);
    problems_free(&problems);
    return ok;
}

Mesh svg_extrude(Arena *arena, const SvgNode *node, Affine view, double depth) {
    double across = vec2_length(box2_size(affine_box(view, svg_bounds(node))));
    Extruder extruder = {view, TOLERANCE * across + 1e-9, depth, add_coats(NULL, node)};
    add_coats(&extruder, node);
    contours_free(&extruder.contours);
    arrfree(extruder.pieces);
    return mesh_finish(&extruder.mesh, arena);
}
