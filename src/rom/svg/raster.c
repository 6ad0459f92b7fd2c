// Coverage is exact along each of several lines through a row of pixels.
#include "rom/svg/raster.h"

#include "rom/svg/stroke.h"

#include <stdlib.h>
#include <string.h>

enum { LINES_A_ROW = 16, MOST_SHEETS = 4 };

static const double TOLERANCE_PIXELS = 0.05;

// Premultiplied.
typedef float Pixel __attribute__((vector_size(16), aligned(4)));

typedef struct Edge {
    int first_line, end_line;
    double x, slope; // at the line in hand, and from one line to the next
    int winding;
} Edge;

// The pixels of part of the picture.
typedef struct Sheet {
    Pixel *pixels;
    int left, top, width, height;
} Sheet;

typedef struct Raster {
    Affine view;
    Sheet sheet;
    int sheets; // translucent groups, one inside another
    Contours contours;
    Edge *edges, *active; // stb_ds arrays
    float *rises;         // of coverage, from each pixel of a row to the next
    double work_left;
} Raster;

typedef struct Ink {
    const SvgPaint *paint;
    float opacity;
    Affine space; // from pixels to its gradient's
    bool even_odd;
} Ink;

bool svg_frame(const Svg *svg, const char *name, SvgFrame *frame, Error *error) {
    *frame = (SvgFrame){name ? svg_pick(svg, name, error) : svg->root, svg->page, svg->size};
    if (!frame->node)
        return false;
    if ((name && !frame->node->is_layer) || svg->size.x <= 0 || svg->size.y <= 0) {
        Box2 box = svg_painted_bounds(frame->node, svg->page, 0.5);
        if (box2_is_empty(box))
            return error_set(error, ERROR_CONTENT, svg->file, frame->node->xml->line,
                             "\"%s\" has no shapes to draw", frame->node->id);
        frame->size = box2_size(box);
        frame->view.origin = vec2_sub(frame->view.origin, box.low);
    }
    frame->size =
        vec2(maths_max(ceil(frame->size.x - 0.01), 1), maths_max(ceil(frame->size.y - 0.01), 1));
    return true;
}

static void add_edge(Raster *raster, Vec2 from, Vec2 to) {
    const Sheet *sheet = &raster->sheet;
    Vec2 top = from.y < to.y ? from : to, bottom = from.y < to.y ? to : from;
    double lines = sheet->height * LINES_A_ROW;
    double start = (top.y - sheet->top) * LINES_A_ROW - 0.5;
    double end = (bottom.y - sheet->top) * LINES_A_ROW - 0.5;
    Edge edge = {(int)maths_clamp(ceil(start), 0, lines), (int)maths_clamp(ceil(end), 0, lines),
                 .winding = from.y < to.y ? 1 : -1};
    if (edge.first_line >= edge.end_line)
        return;
    edge.slope = (bottom.x - top.x) / (end - start);
    edge.x = top.x - sheet->left + edge.slope * (edge.first_line - start);
    arrput(raster->edges, edge);
}

static int compare_edges(const void *a, const void *b) {
    const Edge *left = a, *right = b;
    return left->first_line != right->first_line ? left->first_line - right->first_line
                                                 : (left->x > right->x) - (left->x < right->x);
}

// Returns the span of pixels touched, joined with `span`.
static Range cover_line(Raster *raster, int line, bool even_odd, Range span) {
    Edge *active = raster->active;
    int kept = 0, winding = 0;
    for (int i = 0; i < array_count(active); i++) {
        Edge edge = active[i];
        if (edge.end_line <= line)
            continue;
        int at = kept++;
        for (; at > 0 && active[at - 1].x > edge.x; at--)
            active[at] = active[at - 1];
        active[at] = edge;
        raster->work_left -= kept - at;
    }
    arrsetlen(raster->active, (size_t)kept);
    array_each (edge, raster->active) {
        bool was_inside = winding != 0;
        winding = even_odd ? !winding : winding + edge->winding;
        if (was_inside != (winding != 0)) {
            double x = maths_clamp(edge->x, 0, raster->sheet.width);
            float rise = (was_inside ? -1.0F : 1.0F) / LINES_A_ROW, past = (float)(x - (int)x);
            raster->rises[(int)x] += rise * (1 - past);
            raster->rises[(int)x + 1] += rise * past;
            span = (Range){maths_min(span.low, x), maths_max(span.high, x)};
        }
        edge->x += edge->slope;
    }
    return span;
}

static Pixel premultiply(SrgbColor color) {
    return (Pixel){color.r, color.g, color.b, 1} * color.a;
}

static void paint_row(Raster *raster, const Ink *ink, int row, Range span) {
    const Sheet *sheet = &raster->sheet;
    const SvgGradient *gradient = ink->paint->gradient;
    Pixel *pixels = sheet->pixels + (size_t)row * (size_t)sheet->width;
    Pixel color = premultiply(ink->paint->color);
    float cover = 0;
    for (int x = (int)span.low; x <= (int)span.high + 1; x++) {
        cover += raster->rises[x];
        raster->rises[x] = 0;
        if (x >= sheet->width || cover < 1e-3F)
            continue;
        if (gradient) {
            Vec2 at = affine_point(ink->space, vec2(sheet->left + x + 0.5, sheet->top + row + 0.5));
            color = premultiply(
                svg_gradient_color(gradient, gradient->radial ? vec2_length(at) : at.x));
        }
        Pixel over = color * (cover * ink->opacity);
        pixels[x] = over + pixels[x] * (1 - over[3]);
    }
}

static void paint_contours(Raster *raster, const SvgNode *geo, Ink ink) {
    const Contours *contours = &raster->contours;
    array_clear(raster->edges);
    array_clear(raster->active);
    array_each (run, contours->runs)
        for (int i = 0; i < run->count; i++)
            add_edge(raster, contour_point(contours, run, i), contour_point(contours, run, i + 1));
    int count = array_count(raster->edges), next = 0;
    if (count == 0)
        return;
    qsort(raster->edges, (size_t)count, sizeof(Edge), compare_edges);
    ink.opacity *= (float)ink.paint->opacity;
    if (ink.paint->gradient)
        ink.space = affine_multiply(svg_gradient_space(ink.paint->gradient, geo),
                                    affine_inverse(affine_multiply(raster->view, geo->transform)));
    for (int row = raster->edges->first_line / LINES_A_ROW;
         row < raster->sheet.height && raster->work_left > 0 &&
         (next < count || array_count(raster->active) > 0);
         row++) {
        Range span = {raster->sheet.width, 0};
        for (int line = row * LINES_A_ROW; line < (row + 1) * LINES_A_ROW; line++) {
            for (; next < count && raster->edges[next].first_line == line; next++)
                arrput(raster->active, raster->edges[next]);
            span = cover_line(raster, line, ink.even_odd, span);
        }
        paint_row(raster, &ink, row, span);
        raster->work_left -= maths_max(span.high - span.low, 1);
    }
}

static void draw_node(Raster *raster, const SvgNode *node, float opacity);

static void draw_contents(Raster *raster, const SvgNode *node, float opacity) {
    const SvgStyle *style = node->style;
    svg_each_child (child, node)
        if (!child->hidden)
            draw_node(raster, child, opacity);
    if (node->path.count == 0 || style->invisible)
        return;
    if (svg_paint_shows(&style->fill)) {
        svg_fill_contours(node, raster->view, TOLERANCE_PIXELS, &raster->contours);
        paint_contours(raster, node, (Ink){&style->fill, opacity, .even_odd = style->even_odd});
    }
    if (svg_has_stroke(style)) {
        svg_stroke_contours(node, raster->view, TOLERANCE_PIXELS, &raster->contours);
        paint_contours(raster, node, (Ink){&style->stroke, opacity});
    }
}

static Sheet sheet_within(const Sheet *outer, Box2 box) {
    int right = outer->left + outer->width, bottom = outer->top + outer->height;
    Sheet sheet = {.left = (int)maths_clamp(floor(box.low.x), outer->left, right),
                   .top = (int)maths_clamp(floor(box.low.y), outer->top, bottom)};
    sheet.width = (int)maths_clamp(ceil(box.high.x), sheet.left, right) - sheet.left;
    sheet.height = (int)maths_clamp(ceil(box.high.y), sheet.top, bottom) - sheet.top;
    sheet.pixels = MEMORY_NEW(Pixel, sheet.width * sheet.height + 1);
    return sheet;
}

// Where parts of something translucent overlap, the one below must not show through.
static void draw_node(Raster *raster, const SvgNode *node, float opacity) {
    if (raster->work_left <= 0)
        return;
    opacity *= (float)node->opacity;
    bool has_parts =
        node->is_group || (svg_paint_shows(&node->style->fill) && svg_has_stroke(node->style));
    if (opacity == 1 || !has_parts || raster->sheets == MOST_SHEETS) {
        draw_contents(raster, node, opacity);
        return;
    }
    Sheet under = raster->sheet,
          over = sheet_within(&under, svg_painted_bounds(node, raster->view, 2));
    raster->sheet = over;
    raster->sheets++;
    raster->work_left -= over.width * over.height;
    draw_contents(raster, node, 1);
    raster->sheets--;
    raster->sheet = under;
    for (int y = 0; y < over.height; y++) {
        Pixel *row =
            &under.pixels[(over.top - under.top + y) * under.width + over.left - under.left];
        for (int x = 0; x < over.width; x++) {
            Pixel color = over.pixels[y * over.width + x] * opacity;
            row[x] = color + row[x] * (1 - color[3]);
        }
    }
    memory_free(over.pixels);
}

bool svg_rasterize(const SvgFrame *frame, uint8_t *pixels) {
    int width = (int)frame->size.x, height = (int)frame->size.y;
    Raster raster = {frame->view,
                     {MEMORY_NEW(Pixel, width * height), 0, 0, width, height},
                     .rises = MEMORY_NEW(float, width + 2),
                     .work_left = SVG_MAX_PAINTED_MILLIONS * 1e6};
    draw_node(&raster, frame->node, 1);
    int count = width * height;
    EACH_OF (pixel, raster.sheet.pixels, count) {
        float alpha = (*pixel)[3];
        Pixel straight = *pixel * (alpha > 0 ? 1 / alpha : 0);
        straight[3] = alpha;
        for (int i = 0; i < 4; i++)
            *pixels++ = (uint8_t)(maths_clamp(straight[i], 0, 1) * 255 + 0.5);
    }
    memory_free(raster.sheet.pixels);
    memory_free(raster.rises);
    contours_free(&raster.contours);
    arrfree(raster.edges);
    arrfree(raster.active);
    return raster.work_left > 0;
}
