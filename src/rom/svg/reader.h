// What the parts of the SVG reader share. For use inside this folder.
#pragma once

#include "rom/svg/svg.h"

enum { SVG_MAX_RULES = 1000 };

// One selector of a style sheet: a tag, a .class or an #id.
typedef struct StyleRule {
    const char *selector, *declarations;
} StyleRule;

typedef struct NamedElement {
    const XmlElement *xml;
    const SvgGradient *gradient; // once it has been read
} NamedElement;

typedef struct Reader {
    Arena *arena;
    const char *file;
    Error *error;
    Vec2 viewport; // what percentages are of
    struct {
        char *key;
        NamedElement value;
    } * named;
    StyleRule *rules; // stb_ds arrays
    PathStep *steps;
    // What has been read so far, counting clones and style rules again at each use.
    int node_count, step_count;
    size_t text_size;
} Reader;

// Only a node's first fault is kept, unless a worse one follows.
void reader_fault(Reader *reader, SvgNode *node, ProblemLevel level, const char *format, ...)
    PRINTF_LIKE(4, 5);
// `link` is "#id" or "url(#id)". NULL if nothing has that id.
NamedElement *reader_follow(Reader *reader, const char *link);
const char *reader_link_of(const XmlElement *xml);
// A number with any unit, in user units. A percentage is of `whole`. `text` may be NULL.
double reader_length(const char *text, double whole, double fallback);
// False if it makes no sense.
bool reader_transform(const char *text, Affine *transform);

const SvgGradient *reader_gradient(Reader *reader, NamedElement *element);
void reader_add_sheet(Reader *reader, const char *sheet);
// Sets the node's style, its opacity and whether it is hidden. `inherited` is NULL at the top.
void reader_style(Reader *reader, SvgNode *node, const SvgStyle *inherited);
SrgbColor reader_stop_color(Reader *reader, const XmlElement *stop);
