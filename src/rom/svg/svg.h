// An SVG file as a tree of groups and shapes ("geos"), with styles inherited, transforms joined and
// each `use` copied in. It lives in the arena that it was read into. Coordinates are user units,
// x right and y down. See docs/reference/drawings.md.
#pragma once

#include "base/color.h"
#include "host/xml.h"
#include "rom/problems.h"
#include "rom/svg/path.h"

enum {
    SVG_MAX_MB = 64,
    SVG_MAX_NODES = 500000,          // once every `use` is copied
    SVG_MAX_STEPS = PATH_MOST_STEPS, // of paths and dashes, likewise
    SVG_MAX_DASHES = 8,
    SVG_MAX_COORDINATE = 100000000,
};

typedef struct SvgStop {
    float offset;
    SrgbColor color;
} SvgStop;

typedef enum SvgSpread { SPREAD_PAD, SPREAD_REPEAT, SPREAD_REFLECT } SvgSpread;

typedef struct SvgGradient {
    bool radial;
    bool fits_shape; // its units are shares of the shape's box
    SvgSpread spread;
    Affine place; // from the space where it runs from 0 to 1: along x, or out from the origin
    LIST(SvgStop) stops;
} SvgGradient;

typedef struct SvgPaint {
    SrgbColor color; // its alpha is 0 for none; a gradient's is its average
    const SvgGradient *gradient;
    double opacity;
} SvgPaint;

typedef enum SvgJoin { JOIN_MITER, JOIN_ROUND, JOIN_BEVEL } SvgJoin;
typedef enum SvgCap { CAP_BUTT, CAP_ROUND, CAP_SQUARE } SvgCap;

// All that is inherited.
typedef struct SvgStyle {
    SvgPaint fill, stroke;
    SrgbColor current;
    bool even_odd, invisible;
    double width, miter_limit;
    SvgJoin join;
    SvgCap cap;
    double dashes[SVG_MAX_DASHES], dash_offset;
    int dash_count;
} SvgStyle;

typedef struct SvgNode SvgNode;

struct SvgNode {
    const XmlElement *xml;
    const char *id;    // or ""
    const char *label; // Inkscape's, or else the id
    bool is_group, is_layer, hidden;
    double opacity;   // its own
    Affine transform; // from its own units to the file's
    const SvgStyle *style;
    SvgPath path; // empty unless it is a geo
    // Why it, or something about it, cannot be used, with the remedy; or NULL.
    const char *fault;
    ProblemLevel fault_level;
    const SvgNode *parent, *first, *next;
};

typedef struct Svg {
    const char *file;
    const SvgNode *root;
    Vec2 size;   // of the page, in pixels; zero if the file gives none
    Affine page; // from user units to those pixels
} Svg;

#define svg_each_child(child, node) \
    for (const SvgNode *child = (node)->first; child; child = child->next)
// The node and all inside it, in the order that they are drawn.
#define svg_each_within(each, node) \
    for (const SvgNode *each = (node); each; each = svg_next_within(each, node))

// `file` names it in errors. An element that cannot be used is no failure: see svg_check.
const Svg *svg_parse(Arena *arena, Span text, const char *file, Error *error);

// Splits "file.svg#name". Any other link is all file, with a NULL name.
const char *svg_link_file(Arena *arena, const char *link, const char **name);

const SvgNode *svg_next_within(const SvgNode *node, const SvgNode *top);
// By id, or failing that by label. NULL if there is none.
const SvgNode *svg_find(const SvgNode *top, const char *name);
// What `file.svg#name` shows: that element or, of a doodad, its `visual`. A miss is an error.
const SvgNode *svg_pick(const Svg *svg, const char *name, Error *error);
// Whether a list with spaces between, such as a `class`, has that word. The list may be NULL.
bool svg_has_word(const char *words, const char *word);
// Round its geos, hidden ones too, without their strokes.
Box2 svg_bounds(const SvgNode *node);
// The same through `view`, with `reach` times the width of each stroke round it.
Box2 svg_painted_bounds(const SvgNode *top, Affine view, double reach);

// Adds a problem that gives the element's line, and starts with its tag and id.
void svg_report(Problems *problems, ProblemLevel level, const Svg *svg, const SvgNode *node,
                const char *format, ...) PRINTF_LIKE(5, 6);
// Reports the faults within a node.
void svg_check(Problems *problems, const Svg *svg, const SvgNode *node);

static inline bool svg_paint_shows(const SvgPaint *paint) {
    return paint->color.a > 0 && paint->opacity > 0;
}

static inline bool svg_has_stroke(const SvgStyle *style) {
    return svg_paint_shows(&style->stroke) && style->width > 0;
}

// From a geo's own units to the space where its gradient runs from 0 to 1.
Affine svg_gradient_space(const SvgGradient *gradient, const SvgNode *geo);
SrgbColor svg_gradient_color(const SvgGradient *gradient, double along);
