// A drawing is read, checked, painted and extruded.
#include "fuzz/readers.h"

#include "host/image.h"
#include "rom/svg/extrude.h"
#include "rom/svg/raster.h"
#include "rom/svg/stroke.h"

// These keep each try quick.
enum { MOST_PIXELS = 32, MOST_ENDS_PAINTED = 400, MOST_ENDS_EXTRUDED = 40 };

static void paint(const Svg *svg, const char *name) {
    SvgFrame frame;
    Error error;
    if (!svg_frame(svg, name, &frame, &error) ||
        !image_fits(frame.size.x, frame.size.y, "a.svg", &error))
        return;
    double scale = maths_min(1, MOST_PIXELS / maths_max(frame.size.x, frame.size.y));
    frame.view = affine_multiply((Affine){{scale, 0}, {0, scale}}, frame.view);
    frame.size = vec2(maths_min(frame.size.x, MOST_PIXELS), maths_min(frame.size.y, MOST_PIXELS));
    uint8_t pixels[4 * MOST_PIXELS * MOST_PIXELS];
    svg_rasterize(&frame, pixels);
}

static void extrude(Arena *arena, const SvgNode *node) {
    Vec2 size = box2_size(svg_painted_bounds(node, AFFINE_IDENTITY, 0.5));
    if (size.x > 0 && size.y > 0) {
        Mesh mesh = svg_extrude(arena, node, (Affine){{1 / size.x, 0}, {0, -1 / size.y}}, 1);
        require_drawable(&mesh);
    }
}

static void read_svg(Span input) {
    Arena arena = {0};
    Problems problems = {0};
    const Svg *svg = svg_parse(&arena, input, "a.svg", &(Error){0});
    if (svg) {
        svg_check(&problems, svg, svg->root);
        const SvgNode *last = svg->root;
        double dash_ends = 0;
        svg_each_within (node, svg->root) {
            last = node->path.count ? node : last;
            dash_ends += svg_dash_ends(node);
        }
        if (dash_ends <= MOST_ENDS_PAINTED)
            paint(svg, input.size % 2 ? last->id : NULL);
        if (dash_ends <= MOST_ENDS_EXTRUDED)
            extrude(&arena, last);
    }
    problems_free(&problems);
    arena_free(&arena);
}

static void sow_svg(const char *folder) {
    sow_files(folder, "tests/fuzz/seeds/*.svg", false);
    sow_files(folder, "tests/data/*/*.svg", false);
    sow_files(folder, "roms/*/images/emblem.svg", false);
    sow_files(folder, "examples/*/images/*.svg", false);
}

const Reader SVG_READER = {"svg", read_svg, sow_svg};
